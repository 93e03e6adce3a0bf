"""The one load generator: two sockets a game, and one order in flight in each game."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.servers import PATIENCE_SECONDS


class Dialect(NamedTuple):
    """How a server's frames begin."""

    update: bytes
    refusal: bytes
    ping: bytes | None = None
    pong: str = ""


class Exchange(NamedTuple):
    """An order, and the frames that must arrive for it: which socket, and how each begins."""

    sender: int
    message: str
    awaited: Sequence[tuple[int, bytes]]


class Match:
    def __init__(
        self, dialect: Dialect, sockets: Sequence[ClientConnection], script: Sequence[Any]
    ) -> None:
        self.sockets, self.script, self._dialect = sockets, script, dialect
        self.latencies: list[float] = []
        self.update_sizes: list[int] = []
        self.sent_at: list[float] = []
        self.heard = Counter[bytes]()

    async def play(self, exchanges: Sequence[Any], pause: float = 0) -> None:
        """The figures kept are those of the latest call."""
        self.latencies, self.update_sizes, self.sent_at = [], [], []
        self.heard.clear()
        for exchange in exchanges:
            began = time.perf_counter()
            self.sent_at.append(began)
            await self.give(exchange)
            self.latencies.append(time.perf_counter() - began)
            if pause:
                await asyncio.sleep(pause)

    async def give(self, exchange: Exchange) -> None:
        await self.sockets[exchange.sender].send(exchange.message)
        await self.receive(exchange.awaited)

    async def receive(self, awaited: Sequence[tuple[int, bytes]]) -> dict[int, bytes]:
        """The last frame of each socket."""
        frames = {}
        for receiver, start in awaited:
            frames[receiver] = await expect(self.sockets[receiver], start, self._dialect)
            self.heard[start] += 1
            if start == self._dialect.update:
                self.update_sizes.append(len(frames[receiver]))
        return frames


async def open_socket(address: str, cookie: str = "") -> ClientConnection:
    return await connect(
        f"ws://{address}",
        additional_headers={"Cookie": cookie} if cookie else {},
        compression=None,
        max_size=None,
        max_queue=None,
        open_timeout=PATIENCE_SECONDS,
        ping_interval=None,
        proxy=None,
    )


async def close(sockets: Sequence[ClientConnection]) -> None:
    await asyncio.gather(*(socket.close() for socket in sockets))


async def expect(socket: ClientConnection, start: bytes, dialect: Dialect) -> bytes:
    """Frames are not parsed, so that a server with large ones is not slowed by the generator."""
    while not (frame := await socket.recv(decode=False)).startswith(start):
        if frame.startswith(dialect.refusal):
            raise RuntimeError(f"The server refused a message: {frame[:300]!r}")
        if frame == dialect.ping:
            await socket.send(dialect.pong)
    return frame
