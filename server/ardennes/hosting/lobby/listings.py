"""The lists of games that anyone may see: open challenges, games in play, and the archive."""

from contextlib import suppress
from itertools import count
from typing import NamedTuple

from ardennes.formats.hosted import HostedGame, Stage
from ardennes.formats.ratings import Rating
from ardennes.hosting.accounts import shunning
from ardennes.hosting.lobby import seats
from ardennes.hosting.lobby.own_games import OwnGames, own_games
from ardennes.hosting.lobby.paging import Page, Span, page_of
from ardennes.store import keys
from ardennes.store.database import UNAVAILABLE, Database
from ardennes.store.games import DECODED_AT_A_TIME
from ardennes.store.indexes import is_archived

FINISHED_GAMES, PUBLIC_GAMES, CHALLENGES = 5, 10, 20


class Challenge(NamedTuple):
    hosted: HostedGame
    rating: Rating | None
    """Its maker's, unless that is a guest."""


class Lobby(NamedTuple):
    own: OwnGames
    challenges: Page[Challenge]
    public: Page[HostedGame]


async def lobby(database: Database, cookie: str) -> Lobby:
    return Lobby(
        await own_games(database, cookie, Span(size=FINISHED_GAMES)),
        await challenges(database, cookie, Span(size=CHALLENGES)),
        await in_play(database, Span(size=PUBLIC_GAMES)),
    )


async def challenges(database: Database, cookie: str, span: Span) -> Page[Challenge]:
    """Other people's, unless they have blocked the visitor or been blocked."""
    blocked = await shunning.blocked_either_way(database, seats.digest(cookie))
    games, has_more = await page_of(database, keys.CHALLENGES, span)
    offered = [
        hosted
        for hosted in games
        if hosted.progress.stage is Stage.WAITING
        and not seats.chairs_of(hosted, cookie)
        and not shunning.is_barred(hosted, blocked)
    ]
    return Page(await with_ratings(database, offered), has_more)


async def with_ratings(database: Database, games: list[HostedGame]) -> list[Challenge]:
    makers = [next((person.account for person in hosted.occupants), "") for hosted in games]
    ratings = await database.results.ratings(filter(None, makers))
    return list(map(Challenge, games, map(ratings.get, makers)))


async def in_play(database: Database, span: Span) -> Page[HostedGame]:
    games, has_more = await page_of(database, keys.PUBLIC, span)
    with suppress(*UNAVAILABLE):  # Redis may be full
        await _archive_finished(database, games)
    return Page([hosted for hosted in games if hosted.progress.stage is Stage.PLAYING], has_more)


async def archive(database: Database, index: str, span: Span) -> Page[HostedGame]:
    """A game is listed just before its end is saved, so one may not be over after all."""
    games, has_more = await page_of(database, index, span)
    return Page(list(filter(is_archived, games)), has_more)


async def archive_stragglers(database: Database) -> None:
    """The first release leaves finished games among those in play. No request waits for this."""
    games: list[HostedGame] = []
    for number in count(1):
        page = await page_of(database, keys.PUBLIC, Span(number, DECODED_AT_A_TIME))
        games += [hosted for hosted in page.rows if hosted.progress.stage is Stage.OVER]
        if not page.has_more:
            break
    await _archive_finished(database, games)


async def _archive_finished(database: Database, games: list[HostedGame]) -> None:
    for hosted in games:
        if hosted.progress.stage is Stage.OVER:
            await database.indexes.enter(hosted)
            await database.indexes.forget(keys.PUBLIC, [hosted.id])
