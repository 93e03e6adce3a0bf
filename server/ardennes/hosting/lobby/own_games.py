"""A player's own games. The finished are shelved as they are found, and then read only by page."""

import math
from typing import NamedTuple

from ardennes.formats.hosted import GameMode, HostedGame, Stage
from ardennes.hosting.games import deadlines
from ardennes.hosting.lobby import seats
from ardennes.hosting.lobby.paging import Page, Span, games_in
from ardennes.hosting.lobby.seats import Chair
from ardennes.store import keys
from ardennes.store.database import Database


class OwnGame(NamedTuple):
    hosted: HostedGame
    chair: Chair
    rematch_offered: bool = False
    seconds_left: int | None = None
    """On the clock of whoever is to play."""

    @property
    def your_turn(self) -> bool:
        """In a team, not while the seat is ready and waits for the others."""
        if self.hosted.progress.side not in self.chair.sides:
            return False
        return not (self.hosted.has_teams and self.hosted.seat_by_id(self.chair).proceeding)

    @property
    def draw_offered(self) -> bool:
        offered = any(self.hosted.draw_offered_by is side.enemy for side in self.chair.sides)
        return offered and _may_answer(self.hosted, self.chair)

    @property
    def challenge_taken(self) -> bool:
        """The clock does not start until its maker has looked in."""
        playing = self.hosted.progress.stage is Stage.PLAYING
        return playing and self.hosted.clock_waits_for in self.chair.sides

    @property
    def waits_for_you(self) -> bool:
        return self.your_turn or self.draw_offered or self.rematch_offered or self.challenge_taken

    @property
    def is_finished(self) -> bool:
        return self.hosted.progress.stage is Stage.OVER and not self.rematch_offered


class OwnGames(NamedTuple):
    unfinished: list[OwnGame]
    """The most pressing first."""
    finished: Page[OwnGame]


async def own_games(database: Database, cookie: str, span: Span) -> OwnGames:
    """`span` is the page of the finished ones."""
    index, indexes = keys.player(seats.digest(cookie)), database.indexes
    games = await _read(database, cookie, await indexes.unshelved(index))
    for _ in range(2):  # a second time, to close the gap that a deleted game leaves
        game_ids = await indexes.shelved(index, span.size + 1, span.skip)
        shelf = await _read(database, cookie, game_ids[: span.size])
        if len(shelf) >= len(game_ids[: span.size]):
            break
    unfinished = sorted((game for game in games + shelf if not game.is_finished), key=_urgency)
    finished = Page([game for game in shelf if game.is_finished], len(game_ids) > span.size)
    return OwnGames(unfinished, finished)


def _urgency(game: OwnGame) -> tuple[bool, bool, float]:
    """Those that wait for the player, those that an opponent is in, and the shortest clocks."""
    hosted = game.hosted
    has_opponent = hosted.mode is GameMode.ONLINE and hosted.progress.stage is not Stage.WAITING
    left = math.inf if game.seconds_left is None else game.seconds_left
    return not game.waits_for_you, not has_opponent, left


async def _read(database: Database, cookie: str, game_ids: list[str]) -> list[OwnGame]:
    """It shelves those that are finished, and hides those that the player has deleted."""
    index, games = keys.player(seats.digest(cookie)), []
    ended: dict[str, int | None] = {}
    for hosted in await games_in(database, index, game_ids):
        own = [await _as_seen(database, hosted, chair) for chair in _chairs(hosted, cookie)]
        if hosted.progress.stage is Stage.OVER and all(game.is_finished for game in own):
            ended[hosted.id] = hosted.ended if own else None
        games += own
    await database.indexes.shelve(index, ended)
    return games


def _chairs(hosted: HostedGame, cookie: str) -> list[Chair]:
    if hosted.exhibitor == seats.digest(cookie):
        return [Chair.WATCH]
    held = seats.chairs_of(hosted, cookie)
    return [chair for chair in held if not seats.person_in(hosted, chair).has_left]


async def _as_seen(database: Database, hosted: HostedGame, chair: Chair) -> OwnGame:
    deadline = deadlines.deadline(hosted)
    left = None if deadline is None else max(0, deadline - database.schedule.now)
    return OwnGame(hosted, chair, await _offers_rematch(database, hosted, chair), left)


def _may_answer(hosted: HostedGame, chair: Chair) -> bool:
    """In a team, an offer waits only for the commander."""
    return not hosted.has_teams or hosted.seat(chair.sides[0]).id == chair


async def _offers_rematch(database: Database, hosted: HostedGame, chair: Chair) -> bool:
    """Not once the new game has begun, expired or been deleted."""
    if not hosted.rematch_offered_by or hosted.rematch_offered_by in chair.sides:
        return False
    new = await database.games.find(hosted.rematch)
    return new is not None and new.progress.stage is Stage.WAITING and _may_answer(hosted, chair)
