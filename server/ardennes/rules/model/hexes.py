"""Hex geometry. Ids are "CCRR"; hexes are flat-topped, and even columns sit half a hex lower."""

from collections import defaultdict
from collections.abc import Container, Iterable
from functools import cache, lru_cache
from math import lcm
from sys import intern

Hex = str
Hexside = str
"""Two neighbouring ids with a hyphen between them, the lower first."""

HexBits = int
"""A set of hexes, in which hex "0305" is bit 305."""

_Axial = tuple[int, int]
_LAST = 99
BY_NUMBER = [intern(f"{number:04}") for number in range(10_000)]
"""The inverse of `int`. Each id is one object, so that a look-up finds its key by identity."""


def hex_at(column: int, row: int) -> Hex:
    return intern(f"{column:02}{row:02}")


@cache
def column_and_row(hex_: Hex) -> tuple[int, int]:
    return divmod(int(hex_), 100)


def hexside(one: Hex, other: Hex) -> Hexside:
    return f"{one}-{other}" if one < other else f"{other}-{one}"


def ends(side: Hexside) -> tuple[Hex, Hex]:
    return intern(side[:4]), intern(side[5:])


def distance(one: Hex, other: Hex) -> int:
    """`_length` is written out here, since this is called too often to afford the call."""
    (q1, r1), (q2, r2) = _axial(one), _axial(other)
    return (abs(q2 - q1) + abs(r2 - r1) + abs(q2 - q1 + r2 - r1)) // 2


def distances(one: Hex, others: Iterable[Hex]) -> list[int]:
    """The `distance` to each, in half the time."""
    q, r = _axial(one)
    return [(abs(x - q) + abs(y - r) + abs(x - q + y - r)) // 2 for x, y in map(_axial, others)]


def crow_flight_squared(one: Hex, other: Hex) -> int:
    """Of two hexes equally many hexes away, this is larger for the one in a straight row."""
    (q1, r1), (q2, r2) = _axial(one), _axial(other)
    q, r = q2 - q1, r2 - r1
    return q * q + q * r + r * r


@cache
def neighbours(hex_: Hex) -> tuple[Hex, ...]:
    return tuple(other for other in within(hex_, 1) if other != hex_)


@lru_cache(maxsize=30_000)
def within(hex_: Hex, radius: int) -> tuple[Hex, ...]:
    """Every hex at most `radius` away, the centre included."""
    return tuple(filter(None, _cells(hex_, radius)))


def unscreened(hex_: Hex, radius: int, screens: Container[Hex | None]) -> list[Hex]:
    """Those `within` the radius that no screen, or pair of them, stands `between`."""
    cells = _cells(hex_, radius)
    standing = {place for place, cell in enumerate(cells) if cell in screens}
    for screen, shadow in _shadows(radius):
        for place in shadow if screen <= standing else ():
            cells[place] = None
    return list(filter(None, cells))


def between(one: Hex, other: Hex) -> list[tuple[Hex | None, ...]]:
    """What the line between two centres passes: a hex that it crosses, or a pair that it parts.

    A corner that the line only touches does not count. `None` is a hex beyond the grid.
    """
    (q1, r1), (q2, r2) = _axial(one), _axial(other)
    return [
        tuple(_from_axial(q1 + dq, r1 + dr) for dq, dr in group)
        for group in _passed(q2 - q1, r2 - r1)
    ]


@cache
def bit(hex_: Hex) -> HexBits:
    return 1 << int(hex_)


def pack(hexes: Iterable[Hex]) -> HexBits:
    """The work is in adding long numbers, so they are kept short until the end."""
    numbers = set(map(int, hexes))
    offset = min(numbers, default=0)
    return sum([1 << number - offset for number in numbers]) << offset


def unpack(bits: HexBits) -> list[Hex]:
    """The hexes of a bit set, lowest first."""
    found: list[Hex] = []
    # The work is in shifting a long number, so the empty columns to the west go first.
    offset = (bits & -bits).bit_length() - 1
    bits >>= max(offset, 0)
    while bits:
        highest = bits.bit_length() - 1
        found.append(BY_NUMBER[offset + highest])
        bits ^= 1 << highest
    return found[::-1]


@cache
def _axial(hex_: Hex) -> _Axial:
    column, row = column_and_row(hex_)
    return column, row - (column + 1) // 2


@cache
def _from_axial(q: int, r: int) -> Hex | None:
    row = r + (q + 1) // 2
    return hex_at(q, row) if 1 <= q <= _LAST and 1 <= row <= _LAST else None


def _length(q: int, r: int) -> int:
    return (abs(q) + abs(r) + abs(q + r)) // 2


@cache
def _disc(radius: int) -> tuple[_Axial, ...]:
    span = range(-radius, radius + 1)
    return tuple((q, r) for q in span for r in span if _length(q, r) <= radius)


def _cells(centre: Hex, radius: int) -> list[Hex | None]:
    """The `_disc` about a hex, with `None` beyond the grid."""
    column, row = column_and_row(centre)
    if radius < min(column, row) and max(column, row) + radius <= _LAST:
        number = int(centre)
        return [BY_NUMBER[number + offset] for offset in _offsets(column % 2, radius)]
    q, r = _axial(centre)
    return [_from_axial(q + dq, r + dr) for dq, dr in _disc(radius)]


@cache
def _offsets(parity: int, radius: int) -> tuple[int, ...]:
    """What to add to the number of a hex in an odd or even column, for each cell of a `_disc`."""
    return tuple(100 * q + r + (q + 1 - parity) // 2 for q, r in _disc(radius))


@cache
def _shadows(radius: int) -> tuple[tuple[frozenset[int], list[int]], ...]:
    """Each hex or pair that a line may pass, and the cells behind it, as places in a `_disc`."""
    disc, found = _disc(radius), defaultdict(list)
    for place, cell in enumerate(disc):
        for group in _passed(*cell):
            found[frozenset(map(disc.index, group))].append(place)
    return tuple(found.items())


@cache
def _passed(q: int, r: int) -> tuple[tuple[_Axial, ...], ...]:
    """Two hexes hold the same stretch of the line exactly when it runs along their hexside."""
    by_stretch: dict[tuple[int, int], list[_Axial]] = {}
    for cell in _disc(_length(q, r)):
        if cell not in ((0, 0), (q, r)) and (stretch := _stretch_inside(cell, (q, r))):
            by_stretch.setdefault(stretch, []).append(cell)
    return tuple(tuple(by_stretch[stretch]) for stretch in sorted(by_stretch))


def _stretch_inside(cell: _Axial, end: _Axial) -> tuple[int, int] | None:
    """The part of the line from the origin to `end` that lies in a hex.

    The line's length is chosen so that the arithmetic is in whole numbers, and so exact.
    """
    slopes = _across_flats(end)
    length = lcm(*filter(None, slopes))
    first, last = 0, length
    for slope, centre in zip(slopes, _across_flats(cell), strict=True):
        if slope:
            low, high = sorted(((centre - 1) * length // slope, (centre + 1) * length // slope))
            first, last = max(first, low), min(last, high)
        elif abs(centre) > 1:
            return None
    return (first, last) if first < last else None


def _across_flats(cell: _Axial) -> tuple[int, int, int]:
    """Coordinates in which a hex is the points within 1 of its centre on all three axes."""
    q, r = cell
    return q - r, q + 2 * r, 2 * q + r
