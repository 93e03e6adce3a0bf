"""National borders and the West Wall."""

from collections import Counter
from itertools import pairwise

from scipy.spatial import KDTree  # type: ignore[import-untyped, unused-ignore]

from mapmaker.grid import HEXES, Hex, Hexside, hexside, miles
from mapmaker.rivers import Banks
from mapmaker.survey import SAMPLE_MILES, Line, Survey


def borders(survey: Survey, seeds: dict[str, list[Hex]], along_rivers: list[Banks]) -> set[Hexside]:
    country = _flood(survey.borders, seeds)
    for banks in along_rivers:
        country[banks.left] = "Germany"
        if country[banks.right] == "Germany":
            country[banks.right] = "Luxembourg"
    on_a_bank = {each for banks in along_rivers for each in (banks.left, banks.right)}
    for each in HEXES:
        # A hex almost surrounded by another country is a sliver, such as the Vennbahn's loops.
        around, count = Counter(country[other] for other in each.neighbours()).most_common(1)[0]
        if count >= 5 and each not in on_a_bank:
            country[each] = around
    return {
        hexside(each, other)
        for each in HEXES
        for other in each.neighbours()
        if country[each] != country[other]
    }


def _flood(lines: list[Line], seeds: dict[str, list[Hex]]) -> dict[Hex, str]:
    """Spread each country from its seeds up to the borders, then over whatever those cut off."""
    fence = KDTree([point for line in lines for point in line])

    def is_fenced(one: Hex, other: Hex) -> bool:
        (x, y), (next_x, next_y) = one.point, other.point
        walk = [(x + (next_x - x) * i / 20, y + (next_y - y) * i / 20) for i in range(21)]
        return bool(fence.query(walk, distance_upper_bound=1)[0].min() < SAMPLE_MILES * 0.6)

    country = {seed: name for name, hexes in seeds.items() for seed in hexes}
    for heed_borders in (True, False):
        queue = list(country)
        for each in queue:
            for other in each.neighbours():
                if other not in country and not (heed_borders and is_fenced(each, other)):
                    country[other] = country[each]
                    queue.append(other)
    return country


def west_wall(inland: list[Hex], along_rivers: list[Banks]) -> set[Hex]:
    """An unbroken line through the inland waypoints, then the German bank of the border rivers."""
    wall = {banks.left for banks in along_rivers}
    for start, end in pairwise(inland):
        wall.update(_straight(start, end))
    return wall


def _straight(start: Hex, end: Hex) -> list[Hex]:
    line = [start]
    while line[-1] != end:
        line.append(min(line[-1].neighbours(), key=lambda step: round(miles(step, end), 6)))
    return line
