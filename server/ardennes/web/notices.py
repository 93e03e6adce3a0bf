"""The page on which a visitor chooses how to be told, and the links in their emails."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from ardennes.formats.contacts import Contact, Email, Push, Webhook, push_id
from ardennes.hosting import limits
from ardennes.hosting.declined import Declined
from ardennes.hosting.notices import addresses, channels, contacts, mail, push
from ardennes.hosting.notices.failures import DeadAddress, NotSent
from ardennes.web.accounts.forms import Form, go, posted
from ardennes.web.accounts.signed_in import device_of, guest_of, is_fresh
from ardennes.web.api import json_response
from ardennes.web.assets import asset
from ardennes.web.bodies import json_of
from ardennes.web.context import host_of
from ardennes.web.pages import templates
from ardennes.web.visitor import account_of, identity_of
from ardennes.wording.notices import TEST

_Key = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_=-]{1,100}\Z")]


class _Keys(Struct):
    p256dh: _Key
    auth: _Key


class _Subscription(Struct):
    """As a browser's `PushSubscription` writes itself."""

    endpoint: str
    keys: _Keys


async def settings_page(request: Request) -> Response:
    own = await contacts.of(host_of(request).database, identity_of(request))
    context = {
        "here": own.pop(push_id(guest_of(request)), None),
        "email": own.pop("email", None),
        "webhook": own.pop("webhook", None),
        "elsewhere": own.values(),
        "signed_in": bool(account_of(request)),
        "is_fresh": is_fresh(request),
        "describe": contacts.describe,
        "sends_mail": mail.is_offered(),
        "form": getattr(request.state, "form", {}),
        "error": getattr(request.state, "error", ""),
        "tested": request.query_params.get("tested"),
    }
    return templates.TemplateResponse(request, "notices.html", context)


async def change_settings(request: Request, form: Form) -> Response:
    """`contact` names the one that the form is about."""
    database, identity, id_ = host_of(request).database, identity_of(request), form["contact"]
    contact = (await contacts.of(database, identity)).get(id_)
    match form["action"], id_:
        case "add", "email":
            await addresses.give(database, identity, form["address"], recovers=is_fresh(request))
        case "add", "webhook":
            added = Webhook(form["address"].strip(), _site(request))
            await contacts.add_webhook(database, identity, added)
        case "remove", _ if contact:
            await database.contacts.remove(identity, contact)
        case "remove", _:
            pass  # it was sent twice
        case "resume", "email" if isinstance(contact, Email):
            await database.contacts.amend(identity, contact, replace(contact, is_subscribed=True))
        case "recover", "email" if isinstance(contact, Email):
            if not is_fresh(request):
                raise Declined("Sign in again first, to show that this is your account")
            await database.contacts.amend(identity, contact, replace(contact, recovers=True))
        case "test", _:
            await _test(request, contact)
            return go(f"/notices?tested={id_}")
        case _:
            raise Declined("That cannot be done to any of your contacts. It may have been removed")
    return go("/notices")


async def _test(request: Request, contact: Contact | None) -> None:
    if not contact or not contacts.takes_notices(contact):
        raise Declined("Notices are not being sent there")
    limits.spend("contacts")
    database = host_of(request).database
    try:
        await channels.send(database, contact, channels.Message(TEST))
    except DeadAddress as error:
        await database.contacts.remove(identity_of(request), contact)
        raise Declined(f"{error}, so it has been removed") from None
    except NotSent as error:
        raise Declined(f"The test could not be sent. {error}") from None


async def push_subscription(request: Request) -> Response:
    """This browser's: the key to make one with, giving it, and taking it back."""
    database, identity, browser = host_of(request).database, identity_of(request), guest_of(request)
    if request.method == "PUT":
        given = await json_of(request, _Subscription)
        keys, label = given.keys, device_of(request)
        added = Push(given.endpoint, keys.p256dh, keys.auth, _site(request), label, browser)
        await contacts.add_push(database, identity, added)
    elif request.method == "DELETE":
        if contact := (await database.contacts.of(identity)).get(push_id(browser)):
            await database.contacts.remove(identity, contact)
    else:
        return json_response({"key": await push.public_key(database)})
    return json_response({})


async def confirm(request: Request) -> Response:
    """Looking changes nothing, since mail filters open links. It works on any device."""
    database = host_of(request).database
    if not (found := await addresses.to_confirm(database, **request.path_params)):
        raise HTTPException(404, "That link has expired, or a later one has taken its place.")
    identity, email = found
    if request.method == "POST":
        await database.contacts.amend(identity, email, replace(email, is_confirmed=True))
        return go(request.url.path)
    return templates.TemplateResponse(request, "notices-link.html", {"confirming": email})


async def unsubscribe(request: Request) -> Response:
    """A mail program's one click is a POST with no cookie, and must not be redirected."""
    database = host_of(request).database
    if not (found := await database.contacts.by_token(request.path_params["token"])):
        raise HTTPException(404, "That address has been removed, and no notices are sent to it.")
    identity, email = found
    if request.method == "POST":
        email = replace(email, is_subscribed=False)
        await database.contacts.amend(identity, found[1], email)
    return templates.TemplateResponse(request, "notices-link.html", {"leaving": email})


async def service_worker(_request: Request) -> Response:
    """From the root, since a service worker serves only the pages below its own address."""
    return FileResponse(asset("static") / "service-worker.js")


def _site(request: Request) -> str:
    return str(request.base_url).rstrip("/")[:300]


_BOTH = ["GET", "POST"]
ROUTES = [
    Route("/notices", posted(change_settings, settings_page), methods=_BOTH),
    Route("/notices/confirm/{token}/{code}", confirm, methods=_BOTH),
    Route("/notices/unsubscribe/{token}", unsubscribe, methods=_BOTH),
    Route("/api/notices/push", push_subscription, methods=["GET", "PUT", "DELETE"]),
    Route("/service-worker.js", service_worker),
]
