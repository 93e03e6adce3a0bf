"""The reach of unlike units that move together.

A route that suits them all may be the cheapest for none. So a hex is passed again by every route
that no earlier one beats on all counts.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import accumulate, pairwise
from math import inf
from operator import add, le, sub

from ardennes.rules.model.hexes import Hex
from ardennes.rules.movement.ground_steps import HexStep
from ardennes.rules.movement.legs import Leg, LongSearch
from ardennes.rules.movement.paths import Marcher
from ardennes.rules.terms import Road

Costs = list[float]
"""MP on each reading of each unit in turn: infinite where a reading does not apply."""
_Way = tuple[Hex, tuple[HexStep, ...], Costs]
"""A hex, each unit's step into it, and their prices."""
_ANY_GOING: tuple[Road | None, ...] = (*Road, None)


def legs_together(group: Sequence[Marcher], most_legs: float) -> dict[Hex, Leg]:
    """The legs give the figures of the first unit."""
    party, lead = _Party(group), group[0]
    room = [m.hex_limit - m.march.hexes for m in group if m.hex_limit is not None]
    furthest = min(room, default=inf)
    costs = [r.spent(m.march) if r.applies(m.march) else inf for m in group for r in m.readings]
    start = party.leg(lead.unit.hex, costs, None, ())
    queue, pushed = [(start.spent, 0, start, party.live(costs))], 0
    found: dict[Hex, Leg] = {}
    passed: dict[Hex, list[Costs]] = {}
    while queue:
        _, _, leg, costs = heappop(queue)
        found.setdefault(leg.hex, leg)
        taken = leg.hexes - start.hexes
        counts = [*costs, taken] if room else costs
        if leg.halts or taken >= furthest or _beaten(passed.setdefault(leg.hex, []), counts):
            continue
        if pushed > most_legs:
            raise LongSearch
        passed[leg.hex].append(counts)
        for to, steps, prices in party.steps_from(leg.hex, setting_out=not taken):
            if to == start.hex:
                continue
            after = list(map(add, costs, prices))
            if to in passed and _beaten(passed[to], [*after, taken + 1]):
                continue
            live = party.live(after)
            if party.can_pay(live, setting_out=not taken):
                pushed += 1
                onward = party.leg(to, after, leg, steps)
                heappush(queue, (onward.spent, pushed, onward, live))
    del found[start.hex]
    return found


def _beaten(rivals: list[Costs], counts: Costs) -> bool:
    for rival in rivals:  # noqa: SIM110 (a generator would double the cost of the search's core)
        if all(map(le, rival, counts)):
            return True
    return False


class _Party:
    def __init__(self, group: Sequence[Marcher]) -> None:
        self._group = group
        self._allowances = [reading.allowance for each in group for reading in each.readings]
        self._own = self._allowances[: len(group[0].readings)]
        ends = accumulate((len(each.readings) for each in group), initial=0)
        self._shares = [slice(*pair) for pair in pairwise(ends)]
        self._tariffs = [
            (kind, reading.road_rates, reading.only_along or _ANY_GOING)
            for kind, each in enumerate(group)
            for reading in each.readings
        ]
        self._steps: dict[Hex, list[_Way]] = {}

    def steps_from(self, start: Hex, *, setting_out: bool) -> list[_Way]:
        """Those that all can take."""
        if start not in self._steps:
            ways: dict[Hex, tuple[HexStep, ...]] = {}
            for each in self._group:
                first = setting_out and not each.march.hexes
                for step in each.steps.steps_from(start, first=first):
                    ways[step.to] = (*ways.get(step.to, ()), step)
            self._steps[start] = [
                (to, steps, self._prices(steps))
                for to, steps in ways.items()
                if len(steps) == len(self._group)
            ]
        return self._steps[start]

    def _prices(self, steps: Sequence[HexStep]) -> Costs:
        return [
            (step.by_road if road_rates else step.by_terrain)
            if (step := steps[kind]).road in roads
            else inf
            for kind, road_rates, roads in self._tariffs
        ]

    def live(self, costs: Costs) -> Costs:
        """Those beyond their allowance are all alike."""
        pairs = zip(costs, self._allowances, strict=True)
        return [cost if cost <= most else inf for cost, most in pairs]

    def can_pay(self, live: Costs, *, setting_out: bool) -> bool:
        """The first hex of a phase may always be entered."""
        for each, share in zip(self._group, self._shares, strict=True):
            if min(live[share]) == inf and (each.march.hexes or not setting_out):
                return False
        return True

    def leg(self, hex_: Hex, costs: Costs, before: Leg | None, steps: tuple[HexStep, ...]) -> Leg:
        """On the reading that leaves the first unit the most MP."""
        left = list(map(sub, self._own, costs))
        best = left.index(max(left))
        hexes = before.hexes + 1 if before else self._group[0].march.hexes
        halts = bool(steps) and steps[0].halts
        return Leg(hex_, costs[best], self._own[best], hexes, halts, before, steps)
