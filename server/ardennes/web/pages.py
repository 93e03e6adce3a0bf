"""The pages, and the forms on them."""

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.templating import Jinja2Templates

from ardennes.engine.dice import commitment
from ardennes.hosting.accounts import shunning
from ardennes.hosting.declined import Declined
from ardennes.hosting.editor import publishing
from ardennes.hosting.games import changes
from ardennes.hosting.lobby import creation, leaving, rematches, seats
from ardennes.hosting.lobby.listings import lobby, with_ratings
from ardennes.hosting.lobby.paging import Span
from ardennes.hosting.lobby.seats import Chair
from ardennes.hosting.results.rated_games import RATABLE
from ardennes.hosting.sockets.table_messages import Entropy, PlayerName
from ardennes.rules.model.scenario import Options
from ardennes.rules.terms import Side
from ardennes.web.assets import asset
from ardennes.web.bodies import fields_of, form_of, typed_form
from ardennes.web.context import create_game, host_of, room_of, seat_of, shown_name
from ardennes.web.guards import COOKIE, cookie_of
from ardennes.web.visitor import account_of, identity_of

templates = Jinja2Templates(asset("templates"))
templates.env.globals.update(invite_path=seats.invite_path, empty_side=seats.empty_side, sides=Side)
templates.env.trim_blocks = templates.env.lstrip_blocks = True

_FLAGS = ("public", "challenge", "assistance", "rated")


def compile_templates() -> None:
    """At start-up, since each would hold the event loop for its first visitor."""
    for name in templates.env.list_templates():
        templates.get_template(name)


class _Joining(msgspec.Struct):
    name: PlayerName | None = None
    entropy: Entropy = ""


async def lobby_page(request: Request) -> Response:
    host = host_of(request)
    lists = await lobby(host.database, cookie_of(request))
    chosen = request.query_params.get("scenario", "")
    context = {
        "scenarios": await publishing.on_offer(host.database, host.scenarios, chosen),
        "lobby": lists,
        "pressing": Span().of(lists.own.unfinished),
        "changes": await host.database.results.changes(g.hosted for g in lists.own.finished.rows),
        "ratable": RATABLE if account_of(request) else (),
    }
    return templates.TemplateResponse(request, "lobby.html", context)


async def create_from_form(request: Request) -> Response:
    form = await fields_of(request)
    ticket = form.pop("ticket", "")
    ticked = {name: form.pop(name, None) is not None for name in Options.__struct_fields__}
    flags = {name: form.pop(name, None) is not None for name in _FLAGS}
    wanted = typed_form(form | flags | {"options": ticked}, creation.NewGame)
    hosted = await create_game(request, wanted, ticket)
    chairs = seats.chairs_of(hosted, cookie_of(request))
    return _go(hosted.id, chairs[0] if chairs else Chair.WATCH)


async def game_page(request: Request) -> Response:
    """The page holds no position: that comes down the socket."""
    room, chair = await seat_of(request)
    context = {"hosted": room.journal.hosted, "chair": chair}
    return templates.TemplateResponse(request, "game.html", context)


async def find_chair(request: Request) -> Response:
    room = await room_of(request)
    chairs = seats.chairs_of(room.journal.hosted, cookie_of(request))
    return _go(room.id, chairs[0] if chairs else Chair.WATCH)


async def resume(request: Request) -> Response:
    """Admit this device by the private link, and take the token out of the address bar."""
    room, token, cookie = await room_of(request), request.path_params["token"], cookie_of(request)
    chair = seats.chair_for_token(room.journal.hosted, token)
    if chair is None:
        raise HTTPException(403, "That private link is wrong, or its owner has replaced it.")
    if request.method == "GET" and not seats.may_sit(room.journal.hosted, chair, cookie):
        if account_of(request) or request.cookies.get(COOKIE) == cookie:
            await room.journal.change(changes.resume(token, cookie))
        else:
            # It may be only a chat program's link preview, so nothing is stored until it opens
            # the socket. The guards send whatever cookie the scope ends up with.
            request.scope["player"] = seats.bearer_cookie(token)
    return _go(room.id, chair)


async def invitation(request: Request) -> Response:
    """Looking uses nothing up, so a chat app's link preview does no harm. Joining is a POST."""
    room, token, cookie = await room_of(request), request.path_params["token"], cookie_of(request)
    hosted = room.journal.hosted
    if not seats.is_invitation(hosted, token):
        raise HTTPException(404, "There is no such invitation.")
    side, own = seats.empty_side(hosted), seats.chairs_of(hosted, cookie)
    if side is None:
        if own:
            return _go(room.id, own[-1])
        raise HTTPException(410, "This invitation has been used: someone has taken the seat.")
    await shunning.require_welcome(host_of(request).database, hosted, identity_of(request))
    earlier = await rematches.earlier_self(host_of(request).database, hosted, cookie)
    name = earlier.name if earlier else ""
    if request.method != "POST":
        context = {
            "hosted": hosted,
            "side": side,
            "own": own,
            "name": name,
            "scenario": room.journal.game.truth.scenario,
            "commitment": commitment(hosted.key),
            "rating": (await with_ratings(host_of(request).database, [hosted]))[0].rating,
            "may_join": not hosted.rated or (account_of(request) and not own),
        }
        return templates.TemplateResponse(request, "invitation.html", context)
    joining = await joining_of(request)
    name = await shown_name(request, name if joining.name is None else joining.name)
    newcomer = creation.new_person(cookie, name, earlier)
    try:
        await room.journal.change(changes.join(token, newcomer, joining.entropy))
    except Declined:
        if not seats.may_sit(room.journal.hosted, Chair(side), cookie):  # else it was sent twice
            raise
    return _go(room.id, Chair(side))


async def delete_game(request: Request) -> Response:
    room, chair = await seat_of(request)
    if not seats.may_delete(room.journal.hosted, chair, cookie_of(request)):
        raise HTTPException(403, "Only its players, or an exhibition's maker, can delete a game.")
    await leaving.leave(host_of(request), room.journal, chair)
    return RedirectResponse("/", 303)


async def joining_of(request: Request) -> _Joining:
    return await form_of(request, _Joining, with_blanks=True)


def _go(game_id: str, chair: Chair) -> Response:
    return RedirectResponse(seats.page_path(game_id, chair), 303)
