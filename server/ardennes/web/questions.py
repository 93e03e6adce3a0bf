"""Two of the socket's questions, asked by HTTP."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ardennes.hosting import questions, queues
from ardennes.hosting.games.room import Room
from ardennes.hosting.lobby.seats import Chair
from ardennes.hosting.sockets.messages import Ask, AskColumn, AskOverlay
from ardennes.rules.model.orders import MoveColumn
from ardennes.rules.terms import Audience
from ardennes.web.api import json_response
from ardennes.web.bodies import json_of
from ardennes.web.context import seat_of


async def overlay(request: Request) -> Response:
    room, chair = await _player_of(request)
    kind, origin = request.path_params["kind"], request.query_params.get("hex")
    try:
        return await _ask(room, chair, AskOverlay(kind, origin, id="http"))
    except questions.NoSuchOverlay as error:
        raise HTTPException(404, str(error)) from None
    except questions.NoSuchHex as error:
        raise HTTPException(400, str(error)) from None


async def column(request: Request) -> Response:
    room, chair = await _player_of(request)
    order = await json_of(request, MoveColumn)
    return await _ask(room, chair, AskColumn(order.units, order.waypoints, id="http"))


async def _player_of(request: Request) -> tuple[Room, Chair]:
    room, chair = await seat_of(request)
    if chair is Chair.WATCH:
        raise HTTPException(403, "Spectators only watch.")
    return room, chair


async def _ask(room: Room, chair: Chair, question: Ask) -> Response:
    """A request has no curtain, so a hot-seat table asks as the side whose turn it is."""
    game = room.journal.game
    who = Audience(game.truth.to_act if chair is Chair.TABLE else chair.sides[0])
    hosted = room.journal.hosted
    seat = hosted.seat_by_id(who if chair is Chair.TABLE else chair)
    asked = questions.Asking(hosted, game, who, question, seat)
    async with queues.QUESTIONS.turn(room.id, chair) as run:
        return json_response(await run(lambda: questions.answer(asked)))


ROUTES = [
    Route("/api/games/{game}/{chair}/overlay/{kind}", overlay),
    Route("/api/games/{game}/{chair}/column", column, methods=["POST"]),
]
