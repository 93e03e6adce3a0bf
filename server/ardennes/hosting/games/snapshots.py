"""When a game is snapshotted, and how it is rebuilt from its snapshot and the entries after it.

A snapshot holds no way back, so undo on a rebuilt game stops at it. It is therefore taken at a
point that undo cannot pass, or, if a game goes a long way without one, well behind the last entry.
"""

from collections import deque
from typing import NamedTuple

from ardennes.engine.game import Game
from ardennes.store.faults import DamagedGame
from ardennes.store.log_reader import StoredLog

SNAPSHOT_EVERY = 150
UNDO_KEPT = 2 * SNAPSHOT_EVERY
"""Entries. Any order among this many of the latest that could be undone still can on a restart."""


class GameAtPlace(NamedTuple):
    """A game as it stood after the entry at `place`."""

    place: int
    game: Game


class Snapshots:
    def __init__(self, taken_at: int) -> None:
        self.taken_at = taken_at
        self._behind: deque[GameAtPlace] = deque(maxlen=UNDO_KEPT // SNAPSHOT_EVERY + 1)

    def note(self, reached: GameAtPlace) -> None:
        """Called after every entry."""
        if not reached.game.has_way_back:
            self._behind.clear()
        elif reached.place % SNAPSHOT_EVERY == 0:
            self._behind.append(reached)

    def ripe(self, saving: GameAtPlace) -> GameAtPlace | None:
        """What to snapshot along with the entries that are being saved, if anything."""
        if not saving.game.has_way_back:
            return saving if saving.place - self.taken_at >= SNAPSHOT_EVERY else None
        if self._behind and self.taken_at < self._behind[0].place <= saving.place - UNDO_KEPT:
            return self._behind[0]
        return None


def rebuild(blank: Game, reading: StoredLog) -> tuple[Game, Snapshots]:
    if not reading.entries:
        raise DamagedGame(f"Game {reading.hosted.id} is damaged: its log is missing")
    game = blank.restore(reading.snapshot) if reading.snapshot else blank
    snapshots = Snapshots(reading.start)
    for place, _, entry in reading.entries:
        if place > reading.start:
            game = game.replay(entry)
            snapshots.note(GameAtPlace(place, game))
    return game, snapshots
