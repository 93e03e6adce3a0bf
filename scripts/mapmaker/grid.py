"""The hex grid, and where it lies on the earth. Points are in miles east and south of hex 0101."""

import math
from typing import NamedTuple, Self

COLUMNS, ROWS = 99, 72
WEST, EAST, SOUTH, NORTH = 4.75, 6.75, 49.65, 50.70
MILES_PER_LONGITUDE, MILES_PER_LATITUDE = 71_430 / 1609, 111_230 / 1609
# The box is 102 columns wide and ids allow 99, so a strip is trimmed from each side.
# Changing these margins would move every hex id that a scenario names.
WEST_MARGIN, NORTH_MARGIN = 2.2, 0.5
COLUMN_WIDTH = math.sqrt(3) / 2

Point = tuple[float, float]


class Corner(NamedTuple):
    """Where three hexes meet, in whole lattice steps so that equal corners compare equal."""

    across: int
    down: int

    @property
    def point(self) -> Point:
        return self.across * COLUMN_WIDTH / 3, self.down / 2


class Hex(NamedTuple):
    column: int
    row: int

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(int(text[:2]), int(text[2:]))

    def __str__(self) -> str:
        return f"{self.column:02}{self.row:02}"

    @property
    def on_map(self) -> bool:
        return 1 <= self.column <= COLUMNS and 1 <= self.row <= ROWS

    @property
    def point(self) -> Point:
        return (self.column - 1) * COLUMN_WIDTH, self.row - (1 if self.column % 2 else 0.5)

    def neighbours(self) -> list["Hex"]:
        column, row = self
        upper = row - column % 2
        around = [Hex(column, row - 1), Hex(column, row + 1)]
        around += [Hex(column + side, upper + down) for side in (-1, 1) for down in (0, 1)]
        return [other for other in around if other.on_map]

    def corners(self) -> list[Corner]:
        """Clockwise, so that the hex lies to the right of each step."""
        across, down = 3 * (self.column - 1), 2 * self.row - 1 - self.column % 2
        steps = ((2, 0), (1, 1), (-1, 1), (-2, 0), (-1, -1), (1, -1))
        return [Corner(across + east, down + south) for east, south in steps]


Hexside = tuple[Hex, Hex]

HEXES = [Hex(column, row) for column in range(1, COLUMNS + 1) for row in range(1, ROWS + 1)]


def hexside(one: Hex, other: Hex) -> Hexside:
    return (one, other) if one < other else (other, one)


def miles(one: Hex, other: Hex) -> float:
    return math.dist(one.point, other.point)


def within(centre: Hex, steps: int) -> set[Hex]:
    reached = {centre}
    for _ in range(steps):
        reached |= {other for each in reached for other in each.neighbours()}
    return reached


def project(longitude: float, latitude: float) -> Point:
    return (
        (longitude - WEST) * MILES_PER_LONGITUDE - WEST_MARGIN,
        (NORTH - latitude) * MILES_PER_LATITUDE - NORTH_MARGIN,
    )


def hex_at(point: Point) -> Hex:
    """The hex that holds a point, which may be off the map."""
    column, row = math.floor(point[0] / COLUMN_WIDTH) + 1, math.floor(point[1]) + 1
    candidates = (Hex(column + east, row + south) for east in (0, 1) for south in (0, 1))
    return min(candidates, key=lambda candidate: math.dist(candidate.point, point))
