"""Classes each hex's ground: its terrain, whether it is soft, whether it commands a view."""

from collections.abc import Collection
from statistics import fmean

from mapmaker.facts import Place
from mapmaker.grid import HEXES, Hex, Hexside, hexside, within
from mapmaker.relief import Relief

FOREST_COVER, WOODS_COVER, BROKEN_COVER = 0.70, 0.45, 0.35
STEEP_METRES, HILLY_METRES, FLAT_METRES = 27, 14, 11
BOG_SHARE = 0.08
COMMANDING_METRES = 18


def classify(relief: dict[Hex, Relief], places: list[Place]) -> dict[Hex, str]:
    terrain = {each: _natural(each, relief) for each in HEXES}
    for place in places:
        if place.kind != "village":
            terrain[place.hex] = place.kind
        elif terrain[place.hex] == "forest":
            terrain[place.hex] = "woods"  # A village stands in a clearing.
    return terrain


def _natural(where: Hex, relief: dict[Hex, Relief]) -> str:
    own = relief[where]
    # Some weight on the neighbours gives woods with an outline instead of speckle.
    cover = 0.75 * own.trees + 0.25 * fmean(relief[other].trees for other in where.neighbours())
    if cover >= FOREST_COVER:
        return "forest"
    if cover >= WOODS_COVER:
        return "woods"
    if own.ruggedness >= (HILLY_METRES if cover >= BROKEN_COVER else STEEP_METRES):
        return "rough"
    return "clear"


def soft_ground(
    relief: dict[Hex, Relief], terrain: dict[Hex, str], water: Collection[Hexside]
) -> set[Hex]:
    """Bogs, and flat open meadows in the bend of a stream."""

    def is_meadow(where: Hex) -> bool:
        banks = sum(hexside(where, other) in water for other in where.neighbours())
        return terrain[where] == "clear" and relief[where].ruggedness < FLAT_METRES and banks >= 2

    return {each for each in HEXES if relief[each].wetland >= BOG_SHARE or is_meadow(each)}


def vantage_points(relief: dict[Hex, Relief], terrain: dict[Hex, str]) -> set[Hex]:
    """Summits that stand well above the two miles around them and are not buried in forest."""

    def commands(where: Hex) -> bool:
        around = [relief[other].height for other in within(where, 2)]
        height = relief[where].height
        return height == max(around) and height - fmean(around) >= COMMANDING_METRES

    return {each for each in HEXES if terrain[each] != "forest" and commands(each)}
