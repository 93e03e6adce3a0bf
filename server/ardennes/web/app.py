"""The application, and every route that it serves."""

import gc
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Mount, Route, WebSocketRoute

from ardennes.content.library import load_scenarios
from ardennes.formats.compression import GZIP_LEVEL
from ardennes.hosting.accounts.doorman import Doorman
from ardennes.hosting.games.host import Host
from ardennes.store.database import Database
from ardennes.web import (
    api,
    downloads,
    editor,
    errors,
    health,
    lists,
    manual,
    metrics,
    notices,
    pages,
    questions,
    replays,
    standings,
    teams,
)
from ardennes.web.accounts import routes as accounts
from ardennes.web.accounts.door import Door
from ardennes.web.assets import asset
from ardennes.web.guards import Guards
from ardennes.web.pacing import Pacing
from ardennes.web.socket import game_socket
from ardennes.web.static_files import KeptStaticFiles

SWITCH_SECONDS = 0.0002
"""How soon a thread with slow work hands the interpreter back to the event loop."""
COLLECT_EVERY = 4_000, 1, 400
"""New objects, and then collections of each generation.

Orders make no cycles, so the usual figures would walk live games in vain. The first two keep each
pause short, and the last makes a walk of everything rare.
"""


def create_app() -> Starlette:
    """Configured by the environment, so that each worker process builds the same one."""
    routes = [
        Route("/", pages.lobby_page),
        Route("/games", pages.create_from_form, methods=["POST"]),
        Route("/games/{game}", pages.find_chair),
        Route("/games/{game}/{chair}", pages.game_page),
        Route("/games/{game}/{chair}/delete", pages.delete_game, methods=["POST"]),
        WebSocketRoute("/games/{game}/{chair}/socket", game_socket),
        Route("/play/{game}/{token}", pages.resume),
        Route("/invite/{game}/{token}", pages.invitation, methods=["GET", "POST"]),
        Route("/api/games", api.new_game, methods=["POST"]),
        Route("/maps/{digest}.json", api.game_map),
        Route("/healthz", health.healthz),
        *accounts.ROUTES,
        *lists.ROUTES,
        *standings.ROUTES,
        *manual.ROUTES,
        *questions.ROUTES,
        *downloads.ROUTES,
        *replays.ROUTES,
        *editor.ROUTES,
        *teams.ROUTES,
        *metrics.ROUTES,
        *notices.ROUTES,
        # Browsers keep these, but `Guards` has them ask each time whether they have changed.
        Mount("/static", KeptStaticFiles(asset("static"))),
    ]
    return Starlette(
        routes=routes,
        middleware=[
            Middleware(Pacing),
            Middleware(Guards),
            Middleware(Door),
            Middleware(GZipMiddleware, compresslevel=GZIP_LEVEL),
        ],
        exception_handlers=dict.fromkeys(errors.EXPLAINED, errors.explain),
        lifespan=_lifespan,
    )


@asynccontextmanager
async def _lifespan(app: Starlette) -> AsyncIterator[None]:
    sys.setswitchinterval(SWITCH_SECONDS)
    content = os.environ.get("ARDENNES_CONTENT")
    scenarios = load_scenarios(Path(content) if content else None)
    # In a thread so that Starlette imports its thread pool now, and not while games are waiting.
    await run_in_threadpool(pages.compile_templates)
    gc.freeze()
    gc.set_threshold(*COLLECT_EVERY)
    app.state.host = Host(Database(os.environ["ARDENNES_REDIS_URL"]), scenarios)
    app.state.doorman = Doorman(app.state.host.database)
    async with app.state.host.running(), app.state.doorman.running():
        yield
