"""Every hex that a group can move to, and by which route.

Weather judges the whole path, so the cheapest route may be illegal where a dearer one is legal.
Each reading of the allowance therefore gets a search of its own.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import chain
from math import inf
from operator import le

from msgspec import Struct

from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement import stacking
from ardennes.rules.movement.allowance import Reading
from ardennes.rules.movement.paths import Marcher, marchers
from ardennes.rules.movement.step_costs import HexStep, gait


class Leg(Struct, frozen=True, gc=False):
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


class LongSearch(Exception):
    """It was given up, as its caller asked."""


def reach(view: View, ids: Sequence[UnitId]) -> dict[Hex, Leg]:
    return reach_of(view, marchers(view, ids))


def reach_of(view: View, group: Sequence[Marcher], most_legs: float = inf) -> dict[Hex, Leg]:
    units = [marcher.unit for marcher in group]
    kinds = [kind[-1] for kind in alike(view, group)]
    slowest, *others = sorted(kinds, key=lambda marcher: marcher.readings[0].allowance)
    searches = [_search(slowest, reading) for reading in slowest.readings]
    friends, has_room = view.stacks[units[0].side], stacking.room_for(view, units)
    found: dict[Hex, Leg] = {}
    legs = _search_together([slowest, *others]) if others else chain(*searches)
    for tried, leg in enumerate(legs):
        if tried >= most_legs:
            raise LongSearch
        if leg.hex not in found and (leg.hex not in friends or has_room(leg.hex)):
            found[leg.hex] = leg
    return found


def legs_of(marcher: Marcher) -> dict[Hex, Leg]:
    """One unit's, whether or not there is room at their ends."""
    found: dict[Hex, Leg] = {}
    for reading in marcher.readings:
        for leg in _search(marcher, reading):
            found.setdefault(leg.hex, leg)
    return found


def alike(view: View, group: Sequence[Marcher]) -> list[list[Marcher]]:
    """The group, sorted into those that pay the same for every path."""
    kinds: dict[object, list[Marcher]] = {}
    for marcher in group:
        kind = gait(view, marcher.unit), marcher.unit.mode, marcher.march, tuple(marcher.readings)
        kinds.setdefault(kind, []).append(marcher)
    return list(kinds.values())


def _search(marcher: Marcher, reading: Reading) -> Iterator[Leg]:
    """Dijkstra's search. A hex where the unit must halt may still be passed by a dearer way in."""
    march, limit, along = marcher.march, marcher.hex_limit, reading.only_along
    if not reading.applies(march):
        return
    allowance, road_rates = reading.allowance, reading.road_rates
    start = Leg(marcher.unit.hex, reading.spent(march), allowance, march.hexes, False, None)
    queue = [(start.spent, 0, start)]
    reached, passed, pushed = {start.hex}, set[Hex](), 0
    cheapest: dict[Hex, float] = {}  # of the ways in that can go on
    steps_from = marcher.steps.steps_from
    while queue:
        spent, _, leg = heappop(queue)
        here, first = leg.hex, not leg.hexes
        if here not in reached:
            reached.add(here)
            yield leg
        if leg.halts or here in passed or (limit is not None and leg.hexes >= limit):
            continue
        passed.add(here)
        if spent >= allowance and not first:
            continue
        for to, by_road, by_terrain, road, halts in steps_from(here, first=first):
            cost = spent + (by_road if road_rates else by_terrain)
            if (cost > allowance and not first) or to in passed or (along and road not in along):
                continue
            if cost >= cheapest.get(to, inf):
                continue
            if not halts and limit is None:
                cheapest[to] = cost
            pushed += 1
            heappush(queue, (cost, pushed, Leg(to, cost, allowance, leg.hexes + 1, halts, leg)))


_Costs = tuple[tuple[float, ...], ...]
"""For each unit, the MP spent on each of its readings: infinite where a reading does not apply."""


def _search_together(group: list[Marcher]) -> Iterator[Leg]:
    """A route that suits unlike units may be the cheapest for none of them.

    So a hex is passed again by every route that no earlier one beats on all counts. The legs give
    the figures of the first unit.
    """
    lead = group[0]
    room = [m.hex_limit - m.march.hexes for m in group if m.hex_limit is not None]
    costs: _Costs = tuple(
        tuple(r.spent(m.march) if r.applies(m.march) else inf for r in m.readings) for m in group
    )
    start = _leg(lead, costs[0], lead.unit.hex, halts=False, before=None)
    queue, pushed = [(start.spent, 0, start, costs)], 0
    passed: dict[Hex, list[tuple[float, ...]]] = {}
    while queue:
        _, _, leg, costs = heappop(queue)
        if leg.before:
            yield leg
        taken = leg.hexes - lead.march.hexes
        counts = (taken if room else 0, *_live(group, costs))
        rivals = passed.setdefault(leg.hex, [])
        if leg.halts or taken >= min(room, default=inf):
            continue
        if any(all(map(le, rival, counts)) for rival in rivals):
            continue
        rivals.append(counts)
        for step, after in _steps_together(group, leg.hex, costs, taken):
            if step.to != start.hex:
                pushed += 1
                onward = _leg(lead, after[0], step.to, halts=step.halts, before=leg)
                heappush(queue, (onward.spent, pushed, onward, after))


def _steps_together(
    group: list[Marcher], start: Hex, costs: _Costs, taken: int
) -> Iterator[tuple[HexStep, _Costs]]:
    """Each step that all can take and pay for, with the costs after it."""
    ways = []
    for marcher, spent in zip(group, costs, strict=True):
        first, way = not marcher.march.hexes + taken, {}
        for step in marcher.steps.steps_from(start, first=first):
            after = tuple(s + _price(r, step) for r, s in zip(marcher.readings, spent, strict=True))
            if first or any(s <= r.allowance for r, s in zip(marcher.readings, after, strict=True)):
                way[step.to] = step, after
        ways.append(way)
    for to, (step, _) in ways[0].items():
        if all(to in way for way in ways):
            yield step, tuple(way[to][1] for way in ways)


def _price(reading: Reading, step: HexStep) -> float:
    if reading.only_along and step.road not in reading.only_along:
        return inf
    return step.by_road if reading.road_rates else step.by_terrain


def _live(group: list[Marcher], costs: _Costs) -> Iterator[float]:
    """Every cost, with those beyond their allowance all alike."""
    for marcher, spent in zip(group, costs, strict=True):
        for reading, cost in zip(marcher.readings, spent, strict=True):
            yield cost if cost <= reading.allowance else inf


def _leg(
    marcher: Marcher, spent: tuple[float, ...], hex_: Hex, *, halts: bool, before: Leg | None
) -> Leg:
    """On the reading that leaves the most MP."""
    pairs = zip(spent, (reading.allowance for reading in marcher.readings), strict=True)
    cost, allowance = max(pairs, key=lambda pair: pair[1] - pair[0])
    hexes = before.hexes + 1 if before else marcher.march.hexes
    return Leg(hex_, cost, allowance, hexes, halts, before)
