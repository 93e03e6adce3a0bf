"""What an order, a cold open and the lobby cost on a usual server, and on one ten times as full."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager
from itertools import islice

import httpx

from ardennes.store import keys
from ardennes.store.database import Database
from ardennes.web.accounts.door import SESSION_COOKIE
from benchmarks import load, long_logs, population, seating, servers, stopwatch
from benchmarks.load import Exchange
from benchmarks.machine import Figures
from benchmarks.recording import recording

SCENARIO = "bastogne"
TIMES = 10
ROUNDS = 24
"""The two servers take turns, so that a change in the machine's pace falls on both."""
LOBBIES_A_ROUND = 8


async def measure() -> Figures:
    async with _site(1) as usual, _site(TIMES) as large:
        for round_ in range(ROUNDS):
            for site in (usual, large):
                await site.play_round(round_)
        for site in (usual, large):
            await site.let_pack()
        for _ in range(ROUNDS):
            for site in (usual, large):
                await site.open_cold("finished_open")
    return {"usual": usual.figures(), "tenfold": large.figures()}


class Site:
    """A server, and on it a game that is half-way through."""

    game_id: str
    script: Sequence[Exchange]

    def __init__(self, database: Database, client: httpx.AsyncClient, worker: int) -> None:
        self.sizes: Figures = {}
        self._database, self._client = database, client
        self._address = client.base_url.netloc.decode()
        self._clock = ~worker << 3 | 2  # what clock_getcpuclockid gives, which Python lacks
        self._seconds: dict[str, float] = {}
        self._counts: Counter[str] = Counter()

    async def play_round(self, round_: int) -> None:
        first, last = (len(self.script) * at // ROUNDS for at in (round_, round_ + 1))
        await self.open_cold("cold_open")
        match = await seating.match(self._address, self.game_id, self.script[first:last])
        async with self._costing("order", last - first):
            await match.play(match.script)
        await load.close(match.sockets)
        await self._client.get("/")
        async with self._costing("lobby", LOBBIES_A_ROUND):
            for _ in range(LOBBIES_A_ROUND):
                (await self._client.get("/")).raise_for_status()

    async def let_pack(self) -> None:
        """The worker packs a game that is over, and that work is no part of opening it."""
        while not await self._database.redis.hexists(keys.game(self.game_id, "meta"), "asleep"):  # noqa: ASYNC110
            await asyncio.sleep(1)

    async def open_cold(self, name: str) -> None:
        (await self._client.post(f"/forget/{self.game_id}")).raise_for_status()
        async with self._costing(name, 1):
            socket = await seating.sit(self._address, self.game_id, "us")
        await socket.close()

    def figures(self) -> Figures:
        means = {name: self._seconds[name] / count for name, count in self._counts.items()}
        return self.sizes | {f"{name}_ms": round(1000 * mean, 2) for name, mean in means.items()}

    @asynccontextmanager
    async def _costing(self, name: str, count: int) -> AsyncIterator[None]:
        before = await self._cpu_seconds()
        yield
        self._seconds[name] = self._seconds.get(name, 0) + await self._cpu_seconds() - before
        self._counts[name] += count

    async def _cpu_seconds(self) -> float:
        """The worker's and Redis's."""
        info = await self._database.redis.info("cpu")
        return time.clock_gettime(self._clock) + float(info["used_cpu_user"] + info["used_cpu_sys"])


@asynccontextmanager
async def _site(times: int) -> AsyncIterator[Site]:
    recorded = recording(SCENARIO)
    length, half = len(recorded.orders), len(recorded.orders) // 2
    extra = (times - 1) * length // 2 * 2
    steps = long_logs.dithering(recorded, half // 2, extra)
    with servers.ardennes(stopwatch.MODULE) as server:
        client = httpx.AsyncClient(
            base_url=f"http://{server.address}", trust_env=False, timeout=servers.PATIENCE_SECONDS
        )
        async with aclosing(Database(server.redis_url)) as database, client:
            site = Site(database, client, (await client.get("/stopwatch")).json()["pid"])
            client.cookies[SESSION_COOKIE] = await population.settle(database, times)
            site.game_id = (
                await long_logs.plant(database, recorded, islice(steps, half + extra))
            ).id
            rest = list(steps)
            await long_logs.carry_on(database, site.game_id, rest[:1])
            site.script = seating.script(rest)
            site.sizes = {"orders": length + extra} | population.sizes(times)
            await population.let_settle(database)
            async with asyncio.timeout(5 * servers.PATIENCE_SECONDS):
                yield site
