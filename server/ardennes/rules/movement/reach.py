"""Every hex that a group can move to, and by which route.

Weather judges the whole path, so the cheapest route may be illegal where a dearer one is legal.
Each reading of the allowance therefore gets a search of its own.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from math import inf

from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement import stacking
from ardennes.rules.movement.allowance import Reading
from ardennes.rules.movement.group_reach import legs_together
from ardennes.rules.movement.legs import Leg, LongSearch
from ardennes.rules.movement.paths import Marcher, marchers
from ardennes.rules.movement.step_costs import gait


def reach(view: View, ids: Sequence[UnitId]) -> dict[Hex, Leg]:
    return reach_of(view, alike(view, marchers(view, ids)))


def reach_of(view: View, kinds: Sequence[list[Marcher]], most_legs: float = inf) -> dict[Hex, Leg]:
    """It raises `LongSearch` rather than try more than `most_legs`."""
    units, samples = [each.unit for kind in kinds for each in kind], [kind[-1] for kind in kinds]
    found = legs_together(samples, most_legs) if len(kinds) > 1 else legs_of(samples[0], most_legs)
    has_room = stacking.room_for(view, units)
    for hex_ in found.keys() & view.stacks[units[0].side].keys():
        if not has_room(hex_):
            del found[hex_]
    return found


def legs_of(marcher: Marcher, most_legs: float = inf) -> dict[Hex, Leg]:
    """One unit's, whether or not there is room at their ends."""
    found: dict[Hex, Leg] = {}
    for reading in marcher.readings:
        if reading.applies(marcher.march):
            _search(marcher, reading, found, most_legs)
    found.pop(marcher.unit.hex, None)
    return found


def alike(view: View, group: Sequence[Marcher]) -> list[list[Marcher]]:
    """The group, sorted into those that pay the same for every path, the slowest first."""
    if len(group) == 1:
        return [list(group)]
    kinds: dict[object, list[Marcher]] = {}
    for marcher in group:
        kind = gait(view, marcher.unit), marcher.unit.mode, marcher.march, tuple(marcher.readings)
        kinds.setdefault(kind, []).append(marcher)
    return sorted(kinds.values(), key=lambda kind: kind[0].readings[0].allowance)


def _search(marcher: Marcher, reading: Reading, found: dict[Hex, Leg], most_legs: float) -> None:
    """Dijkstra's search. A hex where the unit must halt may still be passed by a dearer way in."""
    allowance, _, road_rates, along = reading
    march, limit, steps_from = marcher.march, marcher.hex_limit, marcher.steps.steps_from
    start = Leg(marcher.unit.hex, reading.spent(march), allowance, march.hexes, False, None)
    queue, pushed, passed = [(start.spent, 0, start)], 0, set[Hex]()
    cheapest: dict[Hex, float] = {}  # of the ways in that can go on
    while queue:
        spent, _, leg = heappop(queue)
        here, entered = leg.hex, leg.hexes
        if here not in found:
            found[here] = leg
        if (spent >= allowance and entered) or leg.halts or here in passed:
            continue
        if limit is not None and entered >= limit:
            continue
        if pushed > most_legs:
            raise LongSearch
        passed.add(here)
        for step in steps_from(here, first=not entered):
            if (to := step.to) in passed or (along and step.road not in along):
                continue
            cost = spent + (step.by_road if road_rates else step.by_terrain)
            if (cost > allowance and entered) or (to in cheapest and cost >= cheapest[to]):
                continue
            if limit is None and not step.halts:
                cheapest[to] = cost
            pushed += 1
            onward = Leg(to, cost, allowance, entered + 1, step.halts, leg, (step,))
            heappush(queue, (cost, pushed, onward))
