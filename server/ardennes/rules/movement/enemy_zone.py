"""The ground next to the enemy, indexed once for all the route searches of a phase."""

from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from functools import lru_cache
from typing import NamedTuple

from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import Position
from ardennes.rules.terms import Side


class EnemyZone(NamedTuple):
    beside: Mapping[Hex, tuple[Hex, ...]]
    """Each hex that is next to any enemy, with their hexes."""
    fringe: AbstractSet[Hex]
    """Every hex from which one step could enter those."""


def enemy_zone(position: Position, side: Side) -> EnemyZone:
    return _zone_around(tuple(position.stacks[side.enemy]))


@lru_cache(maxsize=128)
def _zone_around(enemies: tuple[Hex, ...]) -> EnemyZone:
    beside: dict[Hex, tuple[Hex, ...]] = {}
    for enemy in enemies:
        for hex_ in hexes.neighbours(enemy):
            beside[hex_] = (*beside.get(hex_, ()), enemy)
    return EnemyZone(beside, set[Hex]().union(*(hexes.within(hex_, 2) for hex_ in enemies)))
