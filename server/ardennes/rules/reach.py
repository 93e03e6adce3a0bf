"""Every hex that a group can move to, and by which route.

Weather judges the whole path, so the cheapest route may be illegal where a dearer one is legal.
Each reading of the allowance therefore gets a search of its own.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from ardennes.rules import stacking
from ardennes.rules.allowance import Reading
from ardennes.rules.hexes import Hex
from ardennes.rules.marching import Marcher, marchers
from ardennes.rules.position import Position
from ardennes.rules.refusals import Refusal
from ardennes.rules.scenario import UnitId


class Leg(NamedTuple):
    """The end of a route. `spent` counts the whole phase, and `hexes` likewise."""

    hex: Hex
    spent: float
    allowance: int
    hexes: int
    halts: bool
    before: "Leg | None"

    @property
    def path(self) -> tuple[Hex, ...]:
        return (*self.before.path, self.hex) if self.before else ()


def reach(view: Position, ids: Sequence[UnitId]) -> dict[Hex, Leg]:
    group = marchers(view, ids)
    units = [marcher.unit for marcher in group]
    kinds = {_kind(view, marcher): marcher for marcher in group}.values()
    slowest_first = sorted(kinds, key=lambda marcher: marcher.readings[0].allowance)
    friends = view.stacks[units[0].side]
    found: dict[Hex, Leg] = {}
    for guide in slowest_first:
        others = [marcher for marcher in kinds if marcher is not guide]
        for reading in guide.readings:
            for leg in _search(guide, reading):
                if leg.hex in found or (others and not _all_can_follow(others, leg)):
                    continue
                if leg.hex not in friends or stacking.has_room(view, leg.hex, units):
                    found[leg.hex] = leg
    return found


def _kind(view: Position, marcher: Marcher) -> object:
    """Units that agree in this move alike."""
    mobility = view.counters[marcher.unit.id].mobility
    return mobility, marcher.unit.mode, marcher.march, tuple(marcher.readings)


def _all_can_follow(group: list[Marcher], leg: Leg) -> bool:
    path = leg.path
    try:
        for marcher in group:
            marcher.follow(path)
    except Refusal:
        return False
    return True


def _search(marcher: Marcher, reading: Reading) -> Iterator[Leg]:
    """Dijkstra's search. A hex where the unit must halt may still be passed by a dearer way in."""
    march, limit, along = marcher.march, marcher.hex_limit, reading.only_along
    if not reading.applies(march):
        return
    allowance, road_rates = reading.allowance, reading.road_rates
    start = Leg(marcher.unit.hex, reading.spent(march), allowance, march.hexes, False, None)
    queue = [(start.spent, 0, start)]
    reached, passed, pushed = {start.hex}, set[Hex](), 0
    while queue:
        spent, _, leg = heappop(queue)
        if leg.hex not in reached:
            reached.add(leg.hex)
            yield leg
        if leg.halts or leg.hex in passed or (limit is not None and leg.hexes >= limit):
            continue
        passed.add(leg.hex)
        first = not leg.hexes
        for to, by_road, by_terrain, road, halts in marcher.going.steps_from(leg.hex, first=first):
            cost = spent + (by_road if road_rates else by_terrain)
            if to in passed or (cost > allowance and not first) or (along and road not in along):
                continue
            pushed += 1
            heappush(queue, (cost, pushed, Leg(to, cost, allowance, leg.hexes + 1, halts, leg)))
