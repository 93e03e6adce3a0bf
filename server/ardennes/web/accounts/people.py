"""The page for muting and blocking, which guests have too."""

import hmac
from typing import NamedTuple
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ardennes.formats.accounts import Shunned
from ardennes.hosting import limits
from ardennes.hosting.accounts import names, shunning, speaking
from ardennes.hosting.declined import Declined
from ardennes.web.accounts.forms import Form, go, render
from ardennes.web.context import host_of
from ardennes.web.guards import cookie_of
from ardennes.web.visitor import identity_of


class _Other(NamedTuple):
    identity: str
    name: str
    shunned: Shunned | None
    is_in_game: bool


async def page(request: Request) -> Response:
    return render(request, "people", people=await _people(request), game=_game_id(request))


async def act(request: Request, form: Form) -> Response:
    database, identity = host_of(request).database, identity_of(request)
    limits.spend("mutes")
    if form["do"] not in ("mute", "block", "pardon"):
        raise HTTPException(400, "The form does not say what to do.")
    if form["name"]:
        account = await names.find(database, form["name"])
        if account is None:
            raise Declined("No account has that name")
        other, name = account.id, account.name
    elif found := (await _people(request)).get(form["who"]):
        other, name = found.identity, found.name
    elif form["do"] == "pardon":  # it was sent twice
        return _back(request)
    else:
        raise Declined("That person is no longer here")
    if form["do"] == "pardon":
        await shunning.pardon(database, identity, other)
    else:
        await shunning.shun(database, identity, other, name, block=form["do"] == "block")
    return _back(request)


def _back(request: Request) -> Response:
    game_id = _game_id(request)
    return go(f"/people?{urlencode({'game': game_id})}" if game_id else "/people")


def _game_id(request: Request) -> str:
    return request.query_params.get("game", "")


async def _people(request: Request) -> dict[str, _Other]:
    """By handles that mean nothing to anyone else, since a guest's identity is never shown."""
    database, cookie, game_id = host_of(request).database, cookie_of(request), _game_id(request)
    hosted = await database.games.find(game_id)
    met = await speaking.others(database, hosted, cookie) if hosted else {}
    listed = await shunning.listed(database, identity_of(request))
    named = met | {who: shunned.name for who, shunned in listed.items() if who not in met}
    return {
        hmac.digest(cookie.encode(), who.encode(), "sha256").hex()[:24]: _Other(
            who, name, listed.get(who), who in met
        )
        for who, name in named.items()
    }
