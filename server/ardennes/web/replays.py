"""Opening a game's record for replay."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from ardennes.formats.game_record import BadRecord
from ardennes.hosting import limits, queues
from ardennes.hosting.games import record_files
from ardennes.hosting.lobby import seats
from ardennes.hosting.lobby.seats import Chair
from ardennes.web.bodies import body_of
from ardennes.web.context import host_of
from ardennes.web.pages import templates


async def replay(request: Request) -> Response:
    """The body of a POST is the record itself, gzipped or not."""
    if request.method != "POST":
        context = {"days": record_files.REPLAY_SECONDS // (24 * 3600)}
        return templates.TemplateResponse(request, "replay.html", context)
    limits.spend("replays")
    data, storage = await body_of(request, limits.MOST_UPLOAD_BYTES), limits.Meter("storage")
    async with queues.UPLOADS.turn("", Chair.WATCH):
        storage.require_some_left()
        try:
            prepared = await host_of(request).record_checker.prepare(data)
        except BadRecord as error:
            raise HTTPException(400, f"{error}.") from None
        storage.charge(prepared.log_bytes / limits.MEGABYTE)
    game_id = await record_files.shelve(host_of(request).database, prepared)
    return RedirectResponse(seats.page_path(game_id, Chair.WATCH), 303)


ROUTES = [Route("/replay", replay, methods=["GET", "POST"])]
