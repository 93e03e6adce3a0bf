"""Who can see which hexes."""

from functools import lru_cache

from ardennes.rules import hexes
from ardennes.rules.hexes import Hex, HexBits
from ardennes.rules.position import Position
from ardennes.rules.scenario import Setup
from ardennes.rules.terms import Audience, Side, Sky

OVERCAST_RANGE = 2  # 18.3.3


class Fields(dict[Hex, HexBits]):
    """For each hex, the hexes in which a unit there would see an enemy. Filled as asked."""

    def __init__(self, setup: Setup, cap: int) -> None:
        self._board, self._chart, self._cap = setup.board, setup.charts.observation, cap
        self._concealing = frozenset(
            hex_ for hex_, kind in self._board.terrain.items() if kind in self._chart.concealing
        )

    def __missing__(self, origin: Hex) -> HexBits:
        high = origin in self._board.vantage
        reach = min(self._cap, self._chart.vantage_range if high else self._chart.range)
        self[origin] = sum(
            hexes.bit(target)
            for target in hexes.within(origin, reach)
            if target in self._board and self._visible(origin, target, high=high)
        )
        return self[origin]

    def _visible(self, origin: Hex, target: Hex, *, high: bool) -> bool:
        if hexes.distance(origin, target) <= 1:
            return True
        return target not in self._concealing and not any(
            all(self._blocks(hex_, high=high) for hex_ in passed)
            for passed in hexes.between(origin, target)
        )

    def _blocks(self, hex_: Hex | None, *, high: bool) -> bool:
        return hex_ in self._board.vantage or (not high and hex_ in self._concealing)


_fields = lru_cache(maxsize=48)(Fields)


def longest_sight(position: Position) -> int:
    chart = position.charts.observation
    if position.is_night:
        return chart.night_range
    return OVERCAST_RANGE if position.clock.sky is Sky.OVERCAST else chart.vantage_range


def fields(position: Position) -> Fields:
    return _fields(position.setup, longest_sight(position))


def sees_from(position: Position, origin: Hex, target: Hex) -> bool:
    return bool(fields(position)[origin] & hexes.bit(target))


def sight(position: Position, side: Side) -> HexBits:
    """Every hex in which the side would see an enemy."""
    field, bits = fields(position), 0
    for hex_ in position.stacks[side]:
        bits |= field[hex_]
    return bits


def observers(position: Position, side: Side, target: Hex) -> list[Hex]:
    """The side's hexes from which the target can be seen."""
    near = position.stacks[side].keys() & hexes.within(target, longest_sight(position))
    return [hex_ for hex_ in sorted(near) if sees_from(position, hex_, target)]


def witnesses(position: Position, side: Side, hex_: Hex) -> list[Audience]:
    """Who sees a unit of `side` in a hex. Spectators see only what both sides know to be seen."""
    if not position.options.fog or position.next_to_enemy(side, hex_):
        return list(Audience)
    if observers(position, side.enemy, hex_):
        return [Audience.US, Audience.GERMAN]
    return [Audience(side)]
