"""Slow work, done in threads and by turns, so that nobody's request holds up another's game.

Each kind has its own queue and threads, so none waits behind another kind.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Protocol, TypeVar
from weakref import WeakValueDictionary

from ardennes.hosting import limits

SPARE_THREADS = 32
"""A thread cannot be stopped, so one whose work is given up on must not keep its place."""
SHORTCUT_SECONDS, SHORTCUT_SHARE = 0.02, 0.05
"""Of the event loop's time, what a socket's questions may have in a burst, and in the long run."""

Value = TypeVar("Value")


class Run(Protocol):
    async def __call__(self, work: Callable[[], Value], /) -> Value:
        """Do some work in a thread."""


class FairQueue:
    """A seat joins its address's line, and an address the whole queue, only so many at a time.

    So however much one of them asks for, each of the others waits for only one piece of it.
    It also holds each seat to the `work` limit.
    """

    def __init__(self, name: str, places: int) -> None:
        self._name, self._places = name, places
        self._threads = ThreadPoolExecutor(places + SPARE_THREADS, name)
        self._lines: WeakValueDictionary[tuple[str, ...], asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, game_id: str, chair: str) -> AsyncIterator[Run]:
        """Wait for the turn of a seat at the address in hand. May raise `TooOften`."""
        address = limits.client.get()
        meter = limits.Meter("work", self._name, game_id, chair)
        costs: list[float] = []

        async def run(work: Callable[[], Value]) -> Value:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._threads, _timed, work, costs)

        async with self._line(1, address, game_id, chair):
            meter.require_some_left()
            async with self._line(max(1, self._places - 1), address), self._line(self._places):
                try:
                    yield run
                finally:
                    meter.charge(sum(costs))

    def _line(self, places: int, *whose: str) -> asyncio.Semaphore:
        """First come, first served. It lasts only while somebody is in it."""
        return self._lines.setdefault(whose, asyncio.Semaphore(places))


class Shortcut:
    """Lets one socket have short work done on the event loop, as long as it asks for little.

    Handing a millisecond's work to a thread and back costs about half as much again.
    """

    def __init__(self) -> None:
        self._paid_off_at = 0.0

    @property
    def is_open(self) -> bool:
        return self._paid_off_at - time.monotonic() <= SHORTCUT_SECONDS / SHORTCUT_SHARE

    def take(self, work: Callable[[], Value]) -> Value:
        began = time.monotonic()
        try:
            return work()
        finally:
            spent = time.monotonic() - began
            self._paid_off_at = max(self._paid_off_at, began) + spent / SHORTCUT_SHARE


def _timed(work: Callable[[], Value], costs: list[float]) -> Value:
    began = time.thread_time()
    try:
        return work()
    finally:
        costs.append(time.thread_time() - began)


# Few places, since every busy thread slows the event loop, and none adds to the interpreter's pace.
QUESTIONS = FairQueue("questions", 3)
COLUMN_ORDERS = FairQueue("orders", 2)
DOWNLOADS = FairQueue("downloads", 2)
HISTORIES = FairQueue("histories", 2)
REVIEWS = FairQueue("reviews", 2)
EDITING = FairQueue("editing", 2)
PASSWORDS = FairQueue("passwords", 2)
# Only the turns of these are used: the work is done in the loading thread or a background process.
OPENINGS = FairQueue("openings", 1)
SUGGESTIONS = FairQueue("suggestions", 1)
UPLOADS = FairQueue("uploads", 1)
