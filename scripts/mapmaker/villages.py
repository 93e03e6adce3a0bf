"""Fills the country between the battle's own places with villages from the source data."""

from collections import Counter

from mapmaker.facts import Place
from mapmaker.grid import Hex, Hexside, hex_at, within
from mapmaker.survey import Survey

CLEAR_HEXES_AROUND = 3
LONGEST_LABEL = 14


def fill_in(historic: list[Place], survey: Survey, links: dict[Hexside, float]) -> list[Place]:
    """Road junctions first, as the likeliest to matter. No name is used twice."""
    traffic: Counter[Hex] = Counter()
    for side, cost in links.items():
        for each in side:
            traffic[each] += round(100 / cost)
    candidates = sorted(
        ((hex_at(point), name) for name, point in survey.villages if len(name) <= LONGEST_LABEL),
        key=lambda candidate: (-traffic[candidate[0]], len(candidate[1]), candidate),
    )
    places = list(historic)
    names = {place.name for place in places}
    crowded = {each for place in places for each in within(place.hex, CLEAR_HEXES_AROUND)}
    for where, name in candidates:
        if traffic[where] and where not in crowded and name not in names:
            places.append(Place(name, where, "village"))
            names.add(name)
            crowded |= within(where, CLEAR_HEXES_AROUND)
    return places
