"""The host's pages, for the accounts that `ardennes admin grant` has named."""

from urllib.parse import quote, urlencode, urlsplit

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ardennes.formats.accounts import Account, Admission
from ardennes.formats.hosted import HostedGame, Stage
from ardennes.hosting.accounts import admission, held_games
from ardennes.hosting.admin import moderation, space
from ardennes.hosting.declined import Declined
from ardennes.hosting.lobby import seats
from ardennes.rules.terms import Side
from ardennes.web.accounts import signed_in
from ardennes.web.accounts.forms import Form, go, render
from ardennes.web.context import host_of

ACCOUNTS_SHOWN, GAMES_SHOWN = 50, 100
_IRREVOCABLE = ("reset-password", "delete-account")


def _require_role(request: Request) -> Account:
    account = signed_in.own_account(request)
    if not account.is_admin:
        raise HTTPException(403, "That page is the host's.")
    return account


async def page(request: Request, said: str = "", link: str = "") -> Response:
    _require_role(request)
    database, wanted = host_of(request).database, request.query_params.get("find", "").casefold()
    everyone = await moderation.accounts(database)
    return render(
        request,
        "admin",
        said=said,
        link=link,
        admission=await admission.current(database),
        invitations=await admission.invitations(database),
        count=len(everyone),
        accounts=[one for one in everyone if wanted in one.name.casefold()][:ACCOUNTS_SHOWN],
    )


async def act(request: Request, form: Form) -> Response:
    _require_role(request)
    host = host_of(request)
    match form["do"]:
        case "admission" if form["admission"] in tuple(Admission):
            await admission.change(host.database, Admission(form["admission"]))
            return await page(request, f"Admission is now {form['admission']}.")
        case "invite":
            path = await admission.invite(host.database, form["note"])
            return await page(request, link=str(request.base_url).rstrip("/") + path)
        case "withdraw":
            await admission.withdraw(host.database, form["id"])
            return await page(request, "The invitation is withdrawn.")
        case "find-game":
            game_id = _game_id_in(form["game"])
            await moderation.require_game(host.database, game_id)
            return go(f"/admin/games/{quote(game_id)}")
    raise HTTPException(400, "The form does not say what to do.")


def _game_id_in(typed: str) -> str:
    """An id, or any of the game's addresses."""
    try:
        parts = urlsplit(typed.strip()).path.strip("/").split("/")
    except ValueError:
        return "?"
    return parts[min(1, len(parts) - 1)] or "?"


async def space_page(request: Request) -> Response:
    _require_role(request)
    found = await space.measure(host_of(request).database)
    return render(request, "admin-space", space=found, megabytes=space.megabytes)


async def account_page(request: Request, said: str = "") -> Response:
    _require_role(request)
    database = host_of(request).database
    account = await moderation.account_named(database, request.path_params["name"])
    games = await held_games.listed(database, account.id)
    shown = {"games": games[:GAMES_SHOWN], "count": len(games)}
    fresh = signed_in.is_fresh(request)
    return render(request, "admin-account", subject=account, said=said, is_fresh=fresh, **shown)


async def act_on_account(request: Request, form: Form) -> Response:
    _require_role(request)
    host = host_of(request)
    if form["do"] not in ("ban", "unban", *_IRREVOCABLE):
        raise HTTPException(400, "The form does not say what to do.")
    account = await moderation.account_named(host.database, request.path_params["name"])
    if account.is_admin:
        raise Declined("Only `ardennes admin` can do that to one of the host's accounts")
    if form["do"] in _IRREVOCABLE:
        signed_in.proved_account(request)
    said = await moderation.ON_ACCOUNTS[form["do"]](host, account)
    if form["do"] == "delete-account":
        return go(f"/admin?{urlencode({'done': form['do']})}")
    return await account_page(request, said)


async def game_page(request: Request, said: str = "") -> Response:
    own, database = _require_role(request), host_of(request).database
    game_id = request.path_params["id"]
    lines = await moderation.chat_of(database, game_id)
    hosted = await database.games.find(game_id)
    sides = _sides_played(hosted, own.secret, request.scope["player"])
    if sides:  # the spectators' and the other team's talk would give secrets away
        lines = {
            mark: line
            for mark, line in lines.items()
            if line.speaker.side in (sides if line.team else tuple(Side))
        }
    return render(
        request,
        "admin-game",
        said=said,
        id=game_id,
        hosted=hosted,
        is_own=bool(sides),
        lines=lines,
        authors=await database.accounts.among({line.author for line in lines.values()}),
    )


def _sides_played(hosted: HostedGame | None, *cookies: str) -> set[Side]:
    """None once the game is over."""
    if hosted is None or hosted.progress.stage is Stage.OVER:
        return set()
    chairs = (chair for cookie in cookies for chair in seats.chairs_of(hosted, cookie))
    return {side for chair in chairs for side in chair.sides}


async def act_on_game(request: Request, form: Form) -> Response:
    _require_role(request)
    host, game_id = host_of(request), request.path_params["id"]
    match form["do"]:
        case "remove-line":
            return await game_page(request, await moderation.remove_line(host, game_id, form["id"]))
        case "remove-game":
            await moderation.remove_game(host, game_id)
            return go("/admin?done=remove-game")
    raise HTTPException(400, "The form does not say what to do.")
