"""What is made from a game's log: its history, whole or by pages, its record and its review."""

import re
from contextlib import AbstractAsyncContextManager

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ardennes.formats.hosted import Stage
from ardennes.hosting import limits
from ardennes.hosting.games import record_files, reviews
from ardennes.hosting.history import whole_files
from ardennes.hosting.history.looking_back import paged_history
from ardennes.hosting.history.pages import PagedHistory
from ardennes.hosting.history.reading import Log
from ardennes.hosting.history.updates import Viewer
from ardennes.hosting.lobby.seats import Chair
from ardennes.rules.terms import Audience
from ardennes.web.context import host_of, seat_of
from ardennes.web.gzipped import gzipped_json


async def game_history(request: Request) -> Response:
    return gzipped_json(request, await whole_files.history(*await _viewer_of(request)))


async def history_outline(request: Request) -> Response:
    async with await _pages_of(request) as history:
        return gzipped_json(request, history.outline)


async def history_page(request: Request) -> Response:
    number = request.path_params["number"]
    async with await _pages_of(request) as history:
        if not re.fullmatch(r"[1-9][0-9]{0,8}", number) or int(number) > history.length:
            raise HTTPException(404, f"The updates are numbered from 1 to {history.length}.")
        return gzipped_json(request, history.page_with(int(number)))


async def past_weather(request: Request) -> Response:
    async with await _pages_of(request) as history:
        return gzipped_json(request, history.weather)


async def game_record(request: Request) -> Response:
    room, chair = await seat_of(request)
    limits.spend("downloads")
    log = Log.of(host_of(request).database, room)
    empty = record_files.empty_record(room.journal.hosted, log.game.truth.setup, chair)
    response = gzipped_json(request, await whole_files.record(log, empty, chair))
    response.headers["Content-Disposition"] = f'attachment; filename="ardennes-{room.id}.json"'
    return response


async def game_review(request: Request) -> Response:
    room, chair = await seat_of(request)
    if room.journal.hosted.progress.stage is not Stage.OVER:
        raise HTTPException(403, "The review opens when the game is over.")
    limits.spend("downloads")
    review = await reviews.review_json(host_of(request).database, room, chair)
    return Response(review, media_type="application/json")


async def _pages_of(request: Request) -> AbstractAsyncContextManager[PagedHistory]:
    return paged_history(*await _viewer_of(request))


async def _viewer_of(request: Request) -> tuple[Log, Viewer, Chair]:
    """The chair's own point of view. Once the game is over, `?as=` may name any, or all."""
    room, chair = await seat_of(request)
    progress = room.journal.hosted.progress
    unseated = {Chair.WATCH: Audience.SPECTATOR, Chair.TABLE: progress.side or "all"}
    own = unseated.get(chair) or chair.sides[0]
    who = request.query_params.get("as", str(own))
    if who not in (*Audience, "all"):
        raise HTTPException(400, "`as` must be us, german, spectator or all.")
    if who != own and progress.stage is not Stage.OVER:
        raise HTTPException(403, "Other views open when the game is over.")
    limits.spend("downloads")
    return Log.of(host_of(request).database, room), "all" if who == "all" else Audience(who), chair


ROUTES = [
    Route("/api/games/{game}/{chair}/history", game_history),
    Route("/api/games/{game}/{chair}/history/outline", history_outline),
    Route("/api/games/{game}/{chair}/history/weather", past_weather),
    Route("/api/games/{game}/{chair}/history/at/{number}", history_page),
    Route("/api/games/{game}/{chair}/record", game_record),
    Route("/api/games/{game}/{chair}/review", game_review),
]
