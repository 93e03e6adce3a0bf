"""Where a selection can move, and what each of its units would pay."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import inf

from msgspec import Struct

from ardennes.rules.engineering import digging
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import March, Row, ids_of
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement import allowance
from ardennes.rules.movement.allowance import Reading
from ardennes.rules.movement.legs import Leg
from ardennes.rules.movement.paths import Marcher, marchers
from ardennes.rules.movement.reach import alike, reach_of
from ardennes.wording.advice import Advice, advise
from ardennes.wording.refusals import Explanation


class PathCost(Struct, frozen=True, array_like=True, gc=False):
    """MP spent in the whole phase, and the allowance that applies to that path."""

    spent: float
    allowance: int


class Waypoint(Struct, frozen=True, array_like=True, gc=False):
    """A hex on a route, with the cost to whoever pays most.

    `before` indexes the same list, and is -1 after the start.
    """

    hex: Hex
    before: int
    spent: float
    allowance: int
    halts: bool


class Payers(Row, frozen=True):
    """Units that move alike, and their cost at each waypoint."""

    units: tuple[UnitId, ...]
    costs: list[PathCost]


class Reach(Row, frozen=True):
    """Routes as a tree, so that hovering needs no round trip. `ends` indexes `waypoints`."""

    waypoints: list[Waypoint]
    ends: dict[Hex, int]
    payers: tuple[Payers, ...] = ()
    """Given only if the units do not all move alike."""


_Tree = list[tuple[Leg, int]]
"""Each leg, and the place of the one before it."""


def routes(view: View, ids: Sequence[UnitId], most_legs: float = inf) -> Reach:
    group = marchers(view, ids)
    tree, ends = _tree(reach_of(view, group, most_legs))
    kinds = alike(view, group)
    if len(kinds) == 1 and len(group[0].readings) == 1:  # so the search's own figures are paid
        legs = [Waypoint(leg.hex, up, leg.spent, leg.allowance, leg.halts) for leg, up in tree]
        return Reach(legs, ends)
    payers = tuple(
        Payers(ids_of(marcher.unit for marcher in kind), _costs(kind[-1], tree)) for kind in kinds
    )
    each = zip(*(kind.costs for kind in payers), strict=True)
    dearest = map(dearest_cost, each) if len(payers) > 1 else payers[0].costs
    waypoints = [
        Waypoint(leg.hex, before, cost.spent, cost.allowance, leg.halts)
        for (leg, before), cost in zip(tree, dearest, strict=True)
    ]
    return Reach(waypoints, ends, payers if len(payers) > 1 else ())


def cost_of(marcher: Marcher, march: March) -> PathCost:
    reading = allowance.reading_paid(marcher.readings, march)
    return PathCost(reading.spent(march), reading.allowance)


def dearest_cost(costs: Iterable[PathCost]) -> PathCost:
    return max(costs, key=lambda cost: (cost.spent, -cost.allowance))


def leaving_work(view: View, ids: Iterable[UnitId]) -> Explanation | None:
    working = [
        id_ for id_ in ids if id_ in view.statuses and digging.at_work(view, view.units[id_])
    ]
    return advise(view.setup, Advice.LEAVES_WORK, working) if working else None


def _tree(ends: Mapping[Hex, Leg]) -> tuple[_Tree, dict[Hex, int]]:
    tree: _Tree = []
    places: dict[int, int] = {}

    def place(leg: Leg) -> int:
        before = leg.before
        if before is None:
            return -1
        tree.append((leg, places[id(before)] if id(before) in places else place(before)))
        places[id(leg)] = len(tree) - 1
        return len(tree) - 1

    return tree, {
        h: places[id(leg)] if id(leg) in places else place(leg) for h, leg in ends.items()
    }


def _costs(marcher: Marcher, tree: _Tree) -> list[PathCost]:
    marches: list[March] = []
    costs: list[PathCost] = []
    judged = _judged(tuple(marcher.readings))
    for leg, before in tree:
        start = tree[before][0].hex if before >= 0 else marcher.unit.hex
        march = marches[before] if before >= 0 else marcher.march
        for step in marcher.steps.steps_from(start, first=not march.hexes):
            if step.to == leg.hex:
                marches.append(march := step.after(march))
                break
        if (sums := (march.by_road, march.by_terrain, march.worst_road)) not in judged:
            judged[sums] = cost_of(marcher, march)
        costs.append(judged[sums])
    return costs


@lru_cache(maxsize=64)
def _judged(_readings: tuple[Reading, ...]) -> dict[object, PathCost]:
    """Many paths come to the same sums, and each sum is judged once."""
    return {}
