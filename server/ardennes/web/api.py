"""The routes that answer in JSON."""

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from ardennes.hosting.lobby import seats
from ardennes.hosting.lobby.creation import NewGame
from ardennes.hosting.lobby.seats import Chair
from ardennes.web.bodies import json_of
from ardennes.web.context import create_game, host_of
from ardennes.web.guards import cookie_of
from ardennes.web.gzipped import gzipped_json


def json_response(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


async def new_game(request: Request) -> Response:
    wanted = await json_of(request, NewGame)
    hosted, cookie = await create_game(request, wanted), cookie_of(request)
    chairs = seats.chairs_of(hosted, cookie)
    paths = {
        "play": seats.play_path(hosted, chairs[0], cookie) if chairs else None,
        "invite": seats.invite_path(hosted),
        "watch": seats.page_path(hosted.id, Chair.WATCH),
    }
    base = str(request.base_url).rstrip("/")
    links = {name: path and base + path for name, path in paths.items()}
    return json_response({"id": hosted.id, "links": links})


async def game_map(request: Request) -> Response:
    data = await host_of(request).database.content.gzipped_map(request.path_params["digest"])
    if data is None:
        raise HTTPException(404, "There is no such map.")
    response = gzipped_json(request, data)
    response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response
