"""One viewer's history in pages, each of which can be shown without those before it.

It is made from that viewer's updates alone, so not even where a page ends can tell a secret.
"""

import gzip
from bisect import bisect_left
from collections import deque
from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct

from ardennes.formats.compression import GZIP_LEVEL
from ardennes.formats.entries import Update
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.rows import TurnState
from ardennes.rules.model.tables import TABLES
from ardennes.rules.reporting.reports import Report
from ardennes.rules.terms import Phase, Side
from ardennes.views.patch import Patch

LEAST_PAGE_BYTES = 100_000
"""Of updates. They must also outweigh the page's start, so that starts are at most half of all."""
LOG_LINES = 80

_encode = msgspec.json.Encoder().encode


class PhaseStart(Struct, frozen=True):
    number: int
    turn: int
    side: Side
    phase: Phase


class Outline(Struct, frozen=True):
    """`length` is the number of updates. If the game has `ended`, the last of them says so."""

    length: int
    ended: bool
    phases: list[PhaseStart]


class HistoryPage(Struct, frozen=True):
    """`start` builds, from nothing, the position before these updates, and has the log's end."""

    start: Update
    updates: list[Update]


class PagedHistory:
    """What it gives out is gzipped JSON, and is as of the last `publish`."""

    def __init__(self) -> None:
        self.length = self.size = 0
        self.outline = self.weather = b""
        self._phases: list[PhaseStart] = []
        self._last_clocks: dict[int, TurnState] = {}
        self._clock: TurnState | None = None
        self._tables: dict[str, Any] = {name: {} for name in TABLES}
        self._sight: set[Hex] = set()
        self._log: deque[Report] = deque(maxlen=LOG_LINES)
        self._pages: list[bytes] = []
        self._starts: list[int] = []
        self._begin_page()

    def page_with(self, number: int) -> bytes:
        """The number is from 1 to `length`."""
        return self._pages[bisect_left(self._starts, number) - 1]

    def extend(self, updates: Iterable[Update]) -> None:
        for update in updates:
            if len(self._updates) > max(LEAST_PAGE_BYTES, len(self._start)):
                self._pack_page()
                self._begin_page()
            self.length += 1
            self._updates += (b"," if self._updates else b"") + _encode(update)
            self._log += update.reports
            self._apply(update.patch)

    def publish(self) -> None:
        self._pack_page()
        ended = bool(self._clock and self._clock.outcome)
        self.outline = _packed(_encode(Outline(self.length, ended, self._phases)))
        self.weather = _packed(_encode(list(self._last_clocks.values())))
        # The position, as objects, takes about four times as much as it does in `_start`.
        self.size = sum(map(len, self._pages)) + len(self._updates) + 5 * len(self._start)

    def _apply(self, patch: Patch) -> None:
        for name, table in self._tables.items():
            for key, row in getattr(patch, name).items():
                if row is None:
                    table.pop(key, None)
                else:
                    table[key] = row
        self._sight.update(patch.sighted)
        self._sight.difference_update(patch.unsighted)
        if clock := patch.now:
            before, self._clock = self._clock, clock
            if clock.phase is not Phase.SETUP:
                self._last_clocks[clock.turn] = clock
                if not clock.outcome and not (before and _phase_of(before) == _phase_of(clock)):
                    self._phases.append(PhaseStart(self.length, *_phase_of(clock)))

    def _begin_page(self) -> None:
        whole = Patch(now=self._clock, sighted=tuple(sorted(self._sight)), **self._tables)
        self._start = _encode(Update(self.length, whole, tuple(self._log)))
        self._updates = bytearray()
        self._starts.append(self.length)
        self._pages.append(b"")

    def _pack_page(self) -> None:
        parts = self._start, bytes(self._updates)
        self._pages[-1] = _packed(b'{"start":%b,"updates":[%b]}' % parts)


def _phase_of(clock: TurnState) -> tuple[int, Side, Phase]:
    return clock.turn, clock.side, clock.phase


def _packed(data: bytes) -> bytes:
    return gzip.compress(data, GZIP_LEVEL, mtime=0)
