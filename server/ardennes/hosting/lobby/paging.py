"""Reading a list a page at a time, so that no page costs more as the list grows."""

from typing import Generic, NamedTuple, TypeVar

from ardennes.formats.hosted import HostedGame
from ardennes.store.database import Database

PAGE_SIZE = 25

Item = TypeVar("Item")


class Page(NamedTuple, Generic[Item]):
    rows: list[Item]
    has_more: bool


class Span(NamedTuple):
    """Which page is wanted, counted from 1."""

    number: int = 1
    size: int = PAGE_SIZE

    @property
    def skip(self) -> int:
        return (self.number - 1) * self.size

    def of(self, rows: list[Item]) -> Page[Item]:
        end = self.skip + self.size
        return Page(rows[self.skip : end], len(rows) > end)


async def games_in(database: Database, index: str, game_ids: list[str]) -> list[HostedGame]:
    """Those that have gone are struck from the index."""
    found = await database.games.hosted_games(game_ids)
    await database.indexes.forget(index, [game_id for game_id in game_ids if game_id not in found])
    return [hosted for hosted in found.values() if hosted]


async def page_of(database: Database, index: str, span: Span) -> Page[HostedGame]:
    game_ids = await database.indexes.newest(index, span.size + 1, span.skip)
    return Page(await games_in(database, index, game_ids[: span.size]), len(game_ids) > span.size)
