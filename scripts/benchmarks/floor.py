"""The floor: our stack with no game. An order is one Lua append and publish, and two frames."""

import asyncio
import os
import signal
import socket
import sys
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from ardennes.cli.workers import Workers
from ardennes.store import keys
from ardennes.store.batches import BatchedScript
from ardennes.store.database import Database

_APPEND = """#!lua
redis.call('XADD', KEYS[1], '*', 'entry', ARGV[2])
redis.call('PUBLISH', ARGV[1], 'head')
"""


def create_app() -> Starlette:
    database = Database(os.environ["ARDENNES_REDIS_URL"])
    append = BatchedScript(database.redis, _APPEND)
    games: dict[str, list[WebSocket]] = defaultdict(list)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        signals = asyncio.create_task(database.signals.run())
        yield
        signals.cancel()

    async def relay(websocket: WebSocket) -> None:
        game = websocket.path_params["game"]
        await database.signals.listen(game, lambda _signal: None)
        await websocket.accept()
        games[game].append(websocket)
        async for text in websocket.iter_text():
            await append([keys.game(game, "log")], [keys.channel(game), text])
            for player in games[game]:
                await player.send_text(text)

    return Starlette(routes=[WebSocketRoute("/{game}", relay)], lifespan=lifespan)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    listener = socket.create_server(("127.0.0.1", int(os.environ["PORT"])))
    with Workers("benchmarks.floor:create_app", listener, 1) as workers:
        workers.supervise()
