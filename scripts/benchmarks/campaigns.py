"""Fifty games, each with its own fiftieth of one recorded campaign, so every turn is played."""

from collections.abc import Iterator, Sequence
from contextlib import aclosing
from itertools import islice

from ardennes.engine.game import Transition
from ardennes.store.database import Database
from benchmarks import commits, seating
from benchmarks.commits import Commit
from benchmarks.recording import recording

GAMES = 50


def stretches() -> Iterator[list[Transition]]:
    """For each game, the step at which it begins, and those of its orders."""
    steps = recording("campaign").steps()
    stretch = [next(steps)]
    for _ in range(GAMES):
        yield (stretch := [stretch[-1], *islice(steps, _orders_each())])


async def plant(redis_url: str, starts: Sequence[Transition], commit: Commit | None) -> list[str]:
    """The games' ids, in a form that the commit can open."""
    if commit:
        places = [game * _orders_each() for game in range(GAMES)]
        return commits.plant(redis_url, "campaign", places, seating.COOKIES)
    async with aclosing(Database(redis_url)) as database:
        return [await seating.plant(database, start) for start in starts]


def _orders_each() -> int:
    return len(recording("campaign").orders) // GAMES
