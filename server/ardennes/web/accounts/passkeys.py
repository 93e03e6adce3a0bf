"""The routes that a page's script calls to sign up or in with a passkey, or to add one."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from ardennes.hosting import limits
from ardennes.hosting.accounts import passkeys, registration, sessions
from ardennes.hosting.declined import Declined
from ardennes.web.accounts import entering, signed_in
from ardennes.web.accounts.forms import next_path
from ardennes.web.api import json_response
from ardennes.web.bodies import json_of
from ardennes.web.context import host_of

MOST_BYTES = 32 * 1024


class _Step(msgspec.Struct):
    """Without a `credential` it is the first step, which is answered with the browser's options."""

    name: str = ""
    invitation: str = ""
    next: str = ""
    credential: str = ""


async def sign_up(request: Request) -> Response:
    database, (step, asker) = host_of(request).database, await _read(request, "up")
    if not step.credential:
        account = await entering.proposed_account(request, step.name, step.invitation)
        return _options(await passkeys.begin_making(database, asker, account))
    account = passkeys.with_passkey(*await passkeys.finish_making(database, asker, step.credential))
    await registration.register(database, account, step.invitation)
    return _go(await entering.welcome(request, account, next_path({"next": step.next})))


async def sign_in(request: Request) -> Response:
    database, (step, asker) = host_of(request).database, await _read(request, "in")
    if not step.credential:
        return _options(await passkeys.begin_proving(database, asker))
    account = await passkeys.finish_proving(database, asker, step.credential)
    return _go(await entering.enter(request, account, next_path({"next": step.next})))


async def add(request: Request) -> Response:
    account = signed_in.proved_account(request)
    database, (step, asker) = host_of(request).database, await _read(request, "add")
    if not step.credential:
        return _options(await passkeys.begin_making(database, asker, account))
    meant_for, passkey = await passkeys.finish_making(database, asker, step.credential)
    if meant_for.id != account.id:
        raise Declined("That passkey was made for another account")
    await sessions.amend(database, account.id, lambda now: passkeys.with_passkey(now, passkey))
    return _go("/account?done=add-passkey")


async def _read(request: Request, purpose: str) -> tuple[_Step, passkeys.Asker]:
    limits.spend("signins")
    step = await json_of(request, _Step, MOST_BYTES)
    browser, url = f"{purpose}:{signed_in.guest_of(request)}", request.url
    # The guards have held it to our own host. Behind a proxy, only it is sure to have the scheme.
    origin = request.headers.get("origin", f"{url.scheme}://{url.netloc}")
    return step, passkeys.Asker(browser, url.hostname or "", origin, signed_in.device_of(request))


def _options(options: str) -> Response:
    return Response(options, media_type="application/json")


def _go(path: str) -> Response:
    return json_response({"path": path})
