"""Servers under full load, which take turns of a fraction of a second.

A shared machine's speed drifts. In turns each meets the same drift, so their ratios hold where
their own figures do not.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence

from benchmarks import load, machine
from benchmarks.load import Match
from benchmarks.machine import Figures
from benchmarks.servers import PATIENCE_SECONDS

TURNS = 30
WARM_UP_TURNS = 3
"""They are not timed."""


class Load:
    """One server's games, and what has been timed of them."""

    def __init__(self, pid: int, matches: Sequence[Match], notes: Figures | None = None) -> None:
        self.matches, self._pid, self._notes = matches, pid, notes or {}
        self._seconds = self._cpu_seconds = 0.0
        self._latencies: list[float] = []
        self._update_sizes: list[int] = []
        self.heard = Counter[bytes]()

    async def take_turn(self, turn: int) -> None:
        length = len(self.matches[0].script)
        share = slice(turn * length // TURNS, (turn + 1) * length // TURNS)
        cpu, began = machine.cpu_seconds(self._pid), time.perf_counter()
        async with asyncio.timeout(PATIENCE_SECONDS):
            await asyncio.gather(*(match.play(match.script[share]) for match in self.matches))
        if turn < WARM_UP_TURNS:
            return
        self._seconds += time.perf_counter() - began
        self._cpu_seconds += machine.cpu_seconds(self._pid) - cpu
        for match in self.matches:
            self._latencies += match.latencies
            self._update_sizes += match.update_sizes
            self.heard += match.heard

    def figures(self) -> Figures:
        orders, sizes = len(self._latencies), self._update_sizes
        return {
            "orders_per_s": round(orders / self._seconds),
            "p50_ms": machine.milliseconds(self._latencies, 0.5),
            "p99_ms": machine.milliseconds(self._latencies, 0.99),
            "bytes_per_update": round(sum(sizes) / len(sizes)),
            "server_cpu_ms_per_order": round(1000 * self._cpu_seconds / orders, 3),
            "orders": orders,
        } | self._notes


async def take_turns(loads: Sequence[Load]) -> None:
    for turn in range(TURNS):
        for each in loads:
            await each.take_turn(turn)
    for each in loads:
        await load.close([socket for match in each.matches for socket in match.sockets])
