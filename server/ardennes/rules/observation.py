"""Who can see which hexes."""

from collections.abc import Iterable, Sequence

from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex, HexBits
from ardennes.rules.model.memos import remembered
from ardennes.rules.model.position import Position
from ardennes.rules.model.scenario import Setup
from ardennes.rules.terms import Audience, Side, Sky

OVERCAST_RANGE = 2  # 18.3.3
_EVERYONE = tuple(Audience)
_BOTH_SIDES = (Audience.US, Audience.GERMAN)


class Fields(dict[Hex, HexBits]):
    """For each hex, the hexes in which a unit there would see an enemy. Filled as asked."""

    def __init__(self, setup: Setup, cap: int) -> None:
        self._board, self._chart, self._cap = setup.board, setup.charts.observation, cap
        self._concealing = frozenset(
            hex_ for hex_, kind in self._board.terrain.items() if kind in self._chart.concealing
        )
        self._screens = self._concealing | self._board.vantage

    def __missing__(self, origin: Hex) -> HexBits:
        """From a vantage point, only another blocks the view. Nothing conceals a neighbour."""
        board, chart = self._board, self._chart
        if origin in board.vantage:
            in_line = hexes.unscreened(origin, min(self._cap, chart.vantage_range), board.vantage)
        else:
            in_line = hexes.unscreened(origin, min(self._cap, chart.range), self._screens)
        near = hexes.within(origin, 1)
        seen = [hex_ for hex_ in in_line if hex_ in near or hex_ not in self._concealing]
        self[origin] = hexes.pack(filter(board.terrain.__contains__, seen))
        return self[origin]

    def from_all(self, origins: Iterable[Hex]) -> HexBits:
        bits = 0
        for origin in origins:
            bits |= self[origin]
        return bits


_fields = remembered(8)(Fields)


def longest_sight(position: Position) -> int:
    chart = position.charts.observation
    if position.is_night:
        return chart.night_range
    return OVERCAST_RANGE if position.now.sky is Sky.OVERCAST else chart.vantage_range


def fields(position: Position) -> Fields:
    return _fields(position.setup, longest_sight(position))


def sees_from(position: Position, origin: Hex, target: Hex) -> bool:
    return bool(fields(position)[origin] & hexes.bit(target))


def sight(position: Position, side: Side) -> HexBits:
    """Every hex in which the side would see an enemy."""
    return fields(position).from_all(position.stacks[side])


def sight_since(before: Position, after: Position, side: Side, changed: Iterable[Hex]) -> HexBits:
    """As `sight`, for a side's view in which its units entered or left only the `changed` hexes."""
    field, was, now = fields(after), before.stacks[side], after.stacks[side]
    entered = [hex_ for hex_ in changed if hex_ in now and hex_ not in was]
    left = [hex_ for hex_ in changed if hex_ in was and hex_ not in now]
    if field is not fields(before) or len(left) > 2:
        return field.from_all(now)
    for hex_ in left:  # a friend nearby may see some of the same ground
        entered += now.keys() & hexes.within(hex_, 2 * longest_sight(after))
    unaffected = before.sight ^ (before.sight & field.from_all(left))
    return unaffected | field.from_all(entered)


def observers(position: Position, side: Side, target: Hex) -> list[Hex]:
    """The side's hexes from which the target can be seen."""
    near = position.stacks[side].keys() & hexes.within(target, longest_sight(position))
    if not near:
        return []
    field, place = fields(position), hexes.bit(target)
    return [hex_ for hex_ in sorted(near) if field[hex_] & place]


def witnesses(position: Position, side: Side, hex_: Hex) -> Sequence[Audience]:
    """Who sees a unit of `side` in a hex. Spectators see only what both sides know to be seen."""
    if not position.options.fog or position.next_to_enemy(side, hex_):
        return _EVERYONE
    return _BOTH_SIDES if observers(position, side.enemy, hex_) else (side.audience,)
