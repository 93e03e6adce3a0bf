"""Lays each watercourse along hexsides, unbroken from its source to its mouth."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from scipy.spatial import KDTree  # type: ignore[import-untyped, unused-ignore]

from mapmaker.facts import BadFact, Watercourse
from mapmaker.grid import HEXES, Corner, Hex, Hexside, hexside
from mapmaker.paths import cheapest, spread
from mapmaker.relief import Relief
from mapmaker.survey import Survey

VALLEY_MILES = 0.75
# Minor streams often stop short of their river in the source data.
LONGEST_GAP_AT_MOUTH = 5


@dataclass(frozen=True)
class Banks:
    """The two hexes at one hexside of a river, looking downstream."""

    left: Hex
    right: Hex

    @property
    def hexside(self) -> Hexside:
        return hexside(self.left, self.right)


@dataclass(frozen=True)
class River:
    name: str
    kind: str
    banks: list[Banks]


def _lattice() -> dict[Corner, dict[Corner, Banks]]:
    to_the_right = {
        step: each for each in HEXES for step in pairwise([*each.corners(), each.corners()[0]])
    }
    lattice: dict[Corner, dict[Corner, Banks]] = defaultdict(dict)
    for (start, end), right in to_the_right.items():
        if left := to_the_right.get((end, start)):
            lattice[start][end] = Banks(left, right)
    return dict(lattice)


LATTICE = _lattice()
CORNERS = sorted(LATTICE)


def trace(
    courses: list[Watercourse], survey: Survey, relief: dict[Hex, Relief]
) -> tuple[list[River], list[Banks]]:
    """The rivers, and the stretches of them that have Germany on the left bank."""
    rivers: list[River] = []
    frontier: list[Banks] = []
    wet: set[Corner] = set()
    for course in courses:
        if course.surveyed_as not in survey.rivers:
            raise BadFact(f"rivers.toml: the source data has no {course.surveyed_as}")
        bed = KDTree([point for line in survey.rivers[course.surveyed_as] for point in line])
        path = _to_confluence(_follow(course, bed, relief), wet)
        if len(path) < 2:
            raise BadFact(f"rivers.toml: there is no room for the {course.name}")
        wet.update(path)
        banks = [LATTICE[start][end] for start, end in pairwise(path)]
        widens = _nearest(path, course.stream_above) if course.stream_above else 0
        if widens:
            rivers.append(River(course.name, "stream", banks[:widens]))
        rivers.append(River(course.name, course.kind, banks[widens:]))
        if course.frontier_below:
            frontier += banks[_nearest(path, course.frontier_below) :]
    return rivers, frontier


def _follow(course: Watercourse, bed: KDTree, relief: dict[Hex, Relief]) -> tuple[Corner, ...]:
    def off_course(start: Corner, end: Corner) -> float:
        (x, y), (next_x, next_y) = start.point, end.point
        return float(bed.query(((x + next_x) / 2, (y + next_y) / 2))[0])

    def steps(start: Corner) -> Iterator[tuple[Corner, float]]:
        for end, banks in LATTICE[start].items():
            if banks.left not in course.right and banks.right not in course.left:
                yield end, 0.25 + 4 * off_course(start, end) ** 2

    if course.ends:
        source, mouth = (
            min(
                (corner for corner in end.corners() if corner in LATTICE),
                key=lambda corner: (len(LATTICE[corner]) > 1, bed.query(corner.point)[0]),
            )
            for end in course.ends
        )
    else:
        source, mouth = sorted(_extremes(bed), key=lambda corner: -_height(corner, relief))
    return cheapest(source, lambda corner: corner == mouth, steps)


def _extremes(bed: KDTree) -> tuple[Corner, Corner]:
    """The two ends of the longest connected valley: the source pieces have no order."""
    distances = bed.query([corner.point for corner in CORNERS], distance_upper_bound=1)[0]
    offset = {
        corner: float(distance)
        for corner, distance in zip(CORNERS, distances, strict=True)
        if distance < VALLEY_MILES
    }

    def steps(start: Corner) -> Iterator[tuple[Corner, float]]:
        return ((end, 1) for end in LATTICE[start] if end in offset)

    def farthest(start: Corner) -> tuple[float, Corner]:
        return max((cost - 5 * offset[path[-1]], path[-1]) for cost, path in spread(start, steps))

    one_end = max(farthest(start) for start in list(offset)[::4])[1]
    return one_end, farthest(one_end)[1]


def _height(corner: Corner, relief: dict[Hex, Relief]) -> float:
    return min(relief[banks.left].height for banks in LATTICE[corner].values())


def _to_confluence(path: tuple[Corner, ...], wet: set[Corner]) -> tuple[Corner, ...]:
    """Cut a path where it first meets earlier water, or carry it on to water close by."""
    while path and path[0] in wet:
        path = path[1:]
    for index, corner in enumerate(path):
        if corner in wet:
            return path[: index + 1]
    if not path or len(LATTICE[path[-1]]) == 1:
        return path

    def steps(start: Corner) -> Iterator[tuple[Corner, float]]:
        return ((end, 1) for end in LATTICE[start] if end not in path)

    def is_outlet(corner: Corner) -> bool:
        return corner in wet or len(LATTICE[corner]) == 1

    return path + cheapest(path[-1], is_outlet, steps, LONGEST_GAP_AT_MOUTH)[1:]


def _nearest(path: tuple[Corner, ...], where: Hex) -> int:
    return min(range(len(path)), key=lambda i: round(math.dist(path[i].point, where.point), 6))
