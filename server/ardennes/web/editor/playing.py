"""Playing a draft: Try it, and Balance."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ardennes.formats.drafts import Balance
from ardennes.formats.hosted import GameMode
from ardennes.hosting import limits
from ardennes.hosting.editor import drafts, publishing
from ardennes.hosting.editor.balance import MOST_GAMES
from ardennes.hosting.editor.balance_game import suggested_levels
from ardennes.hosting.lobby import creation, seats
from ardennes.hosting.lobby.seats import Chair
from ardennes.hosting.sockets.table_messages import Entropy
from ardennes.rules.terms import Side
from ardennes.web.api import json_response
from ardennes.web.bodies import json_of
from ardennes.web.context import host_of
from ardennes.web.editor.context import draft_of, summary_of
from ardennes.web.guards import cookie_of
from ardennes.web.visitor import identity_of

TRIAL = "draft"
"""The scenario's id in a game that tries a draft."""


class _Trial(Struct, forbid_unknown_fields=True):
    mode: Literal["computer", "hotseat", "exhibition"] = "computer"
    side: Side = Side.US
    entropy: Entropy = ""


class _Games(Struct, forbid_unknown_fields=True):
    games: Annotated[int, Meta(ge=1, le=MOST_GAMES)]


async def try_it(request: Request) -> Response:
    """The game is in no public list."""
    (_, document), trial = await draft_of(request), await json_of(request, _Trial)
    checked, cookie = await drafts.playable(document), cookie_of(request)
    setup = await drafts.in_turn("checking", lambda: publishing.under_id(checked, TRIAL))
    limits.spend("games")
    mode = GameMode(trial.mode)
    wanted = creation.NewGame(TRIAL, mode, trial.side, entropy=trial.entropy, public=False)
    hosted = await creation.create(host_of(request).database, setup, wanted, cookie)
    chair = next(iter(seats.chairs_of(hosted, cookie)), Chair.WATCH)
    return json_response({"link": seats.page_path(hosted.id, chair)})


async def balance(request: Request) -> Response:
    """POST starts a run and DELETE cancels it. Each method answers with how it stands."""
    host, owner, summary = host_of(request), identity_of(request), await summary_of(request)
    if request.method == "POST":
        (summary, document), sent = await draft_of(request), await json_of(request, _Games)
        setup = await drafts.playable(document)
        await host.balancer.start(owner, summary.id, setup, Balance(summary.revision, sent.games))
    elif request.method == "DELETE":
        await host.database.balances.cancel(owner, summary.id)
    run, is_running = await host.database.balances.read(owner, summary.id)
    levels = suggested_levels(run.leads if run else ())
    return json_response({"run": run, "running": is_running, "levels": levels})


ROUTES = [
    Route("/api/drafts/{draft}/try", try_it, methods=["POST"]),
    Route("/api/drafts/{draft}/balance", balance, methods=["GET", "POST", "DELETE"]),
]
