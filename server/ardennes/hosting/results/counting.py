"""Counting a finished game towards its players' ratings and its scenario's results by side."""

from functools import partial

from ardennes.formats.hosted import GameMode, HostedGame
from ardennes.formats.milestones import Milestone, Moment
from ardennes.hosting.results import skill
from ardennes.rules.model.rows import Ending
from ardennes.rules.terms import Side
from ardennes.store import keys
from ardennes.store.database import Database


async def follow(database: Database, milestone: Milestone) -> None:
    if milestone.moment is Moment.GAME_ENDED:
        await count(database, milestone.game)
        await database.indexes.forget(keys.PUBLIC, [milestone.game])


async def count(database: Database, game_id: str) -> None:
    """It may be asked for any game, by any number of workers, any number of times."""
    hosted = await database.games.find(game_id)
    if not hosted or not hosted.finish:
        return
    tallied = shows_balance(hosted)
    if hosted.rated or tallied:
        living = await database.accounts.among(hosted.rated.values())
        accounts = {side: account for side, account in hosted.rated.items() if account in living}
        rate = partial(skill.rate, hosted.finish.winner)
        await database.results.count(hosted, accounts, rate, tallied=tallied)


def shows_balance(hosted: HostedGame) -> bool:
    """Different people played it with no help, past the first turn, and neither walked away."""
    finish = hosted.finish
    if not finish or not finish.turn or finish.ending is Ending.ABANDONMENT:
        return False
    if hosted.mode is not GameMode.ONLINE or hosted.assistance:
        return False
    devices: dict[Side, set[str]] = {side: set() for side in Side}
    for seat in hosted.seats:
        if seat.bot:
            return False
        devices[seat.side].update(seat.person.devices if seat.person else ())
    return devices[Side.US].isdisjoint(devices[Side.GERMAN])
