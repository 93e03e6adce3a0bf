"""The lobby's lists of games."""

from typing import NamedTuple

from ardennes.hosting import seats
from ardennes.hosting.seats import Chair
from ardennes.store import keys
from ardennes.store.database import Database
from ardennes.store.sitting import Sitting, Stage

OWN_GAMES, PUBLIC_GAMES, CHALLENGES = 200, 20, 20


class OwnGame(NamedTuple):
    sitting: Sitting
    chair: Chair

    @property
    def your_turn(self) -> bool:
        return self.sitting.progress.side in self.chair.sides


class Lobby(NamedTuple):
    own: list[OwnGame]
    challenges: list[Sitting]
    public: list[Sitting]


async def lobby(database: Database, cookie: str) -> Lobby:
    own = [
        OwnGame(sitting, chair)
        for sitting in await _listed(database, keys.player(seats.digest(cookie)), OWN_GAMES)
        for chair in seats.chairs_of(sitting, cookie)
        if not seats.occupant_of(sitting, chair).has_left
    ]
    own.sort(key=lambda game: (game.sitting.progress.stage is Stage.OVER, not game.your_turn))
    challenges = [
        sitting
        for sitting in await _listed(database, keys.CHALLENGES, CHALLENGES)
        if sitting.progress.stage is Stage.WAITING and not seats.chairs_of(sitting, cookie)
    ]
    return Lobby(own, challenges, await _listed(database, keys.PUBLIC, PUBLIC_GAMES))


async def _listed(database: Database, index: str, most: int) -> list[Sitting]:
    """Games that have gone are struck from the index as they are met."""
    game_ids = await database.indexes.newest(index, most)
    found = await database.games.sittings(game_ids)
    await database.indexes.forget(index, [game_id for game_id in game_ids if game_id not in found])
    return [sitting for sitting in found.values() if sitting]
