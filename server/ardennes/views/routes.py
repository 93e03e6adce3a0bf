"""Where a selection can move, and what each of its units would pay."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from math import inf

from msgspec import Struct

from ardennes.rules.engineering import digging
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import March, Row, ids_of
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement import allowance
from ardennes.rules.movement.allowance import Reading
from ardennes.rules.movement.ground_steps import WORSE_ROAD
from ardennes.rules.movement.legs import Leg
from ardennes.rules.movement.paths import Marcher, marchers
from ardennes.rules.movement.reach import alike, reach_of
from ardennes.rules.terms import Road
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


_Tree = dict[Leg, int]
"""Each leg, and its place among the waypoints."""
_Sums = tuple[float, float, Road | None]
"""The fields of a `March` by which it is costed."""


def routes(view: View, ids: Sequence[UnitId], most_legs: float = inf) -> Reach:
    kinds = alike(view, marchers(view, ids))
    found = reach_of(view, kinds, most_legs)
    tree = _tree(found.values())
    befores = [tree.get(leg.before, -1) if leg.before else -1 for leg in tree]
    payers = tuple(
        Payers(ids_of(each.unit for each in kind), _costs(kind[-1], place, tree, befores))
        for place, kind in enumerate(kinds)
    )
    each = zip(*(kind.costs for kind in payers), strict=True)
    dearest = map(dearest_cost, each) if len(payers) > 1 else payers[0].costs
    waypoints = [
        Waypoint(leg.hex, before, cost.spent, cost.allowance, leg.halts)
        for leg, before, cost in zip(tree, befores, dearest, strict=True)
    ]
    ends = {hex_: tree[leg] for hex_, leg in found.items()}
    return Reach(waypoints, ends, payers if len(payers) > 1 else ())


def cost_of(readings: Sequence[Reading], march: March) -> PathCost:
    reading = allowance.reading_paid(readings, march)
    return PathCost(reading.spent(march), reading.allowance)


def dearest_cost(costs: Iterable[PathCost]) -> PathCost:
    return max(costs, key=lambda cost: (cost.spent, -cost.allowance))


def leaving_work(view: View, ids: Iterable[UnitId]) -> Explanation | None:
    working = [
        id_ for id_ in ids if id_ in view.statuses and digging.at_work(view, view.units[id_])
    ]
    return advise(view.setup, Advice.LEAVES_WORK, working) if working else None


def _tree(ends: Iterable[Leg]) -> _Tree:
    """They, and the legs that lead to them, each after the one before it."""
    tree: _Tree = {}

    def add(leg: Leg) -> None:
        if (before := leg.before) and before not in tree and before.before:
            add(before)
        tree.setdefault(leg, len(tree))

    for leg in ends:
        add(leg)
    return tree


def _costs(marcher: Marcher, kind: int, tree: _Tree, befores: list[int]) -> list[PathCost]:
    march = marcher.march
    so_far, sums = (march.by_road, march.by_terrain, march.worst_road), list[_Sums]()
    for leg, before in zip(tree, befores, strict=True):
        by_road, by_terrain, worst = sums[before] if before >= 0 else so_far
        step = leg.steps[kind]
        sums.append(
            (by_road + step.by_road, by_terrain + step.by_terrain, WORSE_ROAD[worst][step.road])
        )
    return list(map(_judge(tuple(marcher.readings)), sums))


@lru_cache(maxsize=64)
def _judge(readings: tuple[Reading, ...]) -> Callable[[_Sums], PathCost]:
    """Many paths come to the same sums, and each is judged once."""
    return cache(lambda sums: cost_of(readings, March(*sums)))
