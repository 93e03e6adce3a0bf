"""The cost of getting about the map, with no regard to the enemy. Everything here is cached."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from heapq import heappop, heappush
from math import inf

from ardennes.rules import weather
from ardennes.rules.model.hexes import BY_NUMBER, Hex
from ardennes.rules.model.memos import remembered
from ardennes.rules.model.position import View
from ardennes.rules.model.scenario import Options, Setup
from ardennes.rules.movement.ground_steps import GroundSteps
from ardennes.rules.terms import Ground, Mobility, Road, Time

Ways = tuple[tuple[int, float], ...]
Links = Sequence[Ways]
"""For each hex, the neighbours from which it can be entered, and at what cost.

These searches cover the whole map, so they know a hex by its number and keep flat lists.
"""

USUAL_ALLOWANCE = {Mobility.LEG: 6, Mobility.MECH: 12}
COST_OF_A_TURN = 7
"""Costs are scaled so that a turn's march is worth the same to either class."""
ROAD_DISCOUNT = 0.8
"""Of two equal ways the road is better: it carries supply, and Strat Mode."""


class CostField:
    """The cost from each hex to the nearest of some ends. The search goes only as far as asked."""

    def __init__(self, links: Links, ends: tuple[Hex, ...], tolls: Mapping[int, float]) -> None:
        self._costs, self._onward = [inf] * len(links), [0] * len(links)
        self._links, self._tolls = links, tolls
        self._queue = [(0.0, int(end)) for end in sorted(ends)]
        for _, end in self._queue:
            self._costs[end] = 0

    def explore(self, start: Hex | None = None, margin: float = 0) -> None:
        """Settle every hex that costs up to `margin` more than `start`, or the whole map."""
        costs, queue, links, onward = self._costs, self._queue, self._links, self._onward
        asked, tolls = int(start or 0), self._tolls
        while queue and queue[0][0] <= costs[asked] + margin:
            cost, here = heappop(queue)
            if cost > costs[here]:
                continue
            if here in tolls:
                cost += tolls[here]
            for before, step in links[here]:
                if cost + step < costs[before]:
                    costs[before], onward[before] = cost + step, here
                    heappush(queue, (cost + step, before))

    def cost(self, hex_: Hex, otherwise: float = inf) -> float:
        """`otherwise` is for a hex that the search has not come to."""
        cost = self._costs[int(hex_)]
        return cost if cost < inf else otherwise

    def toll(self, hex_: Hex) -> float:
        return self._tolls.get(int(hex_), 0)

    def way(self, start: Hex) -> Iterator[Hex]:
        """The hexes entered on the cheapest way from an explored hex."""
        here = int(start)
        while here := self._onward[here]:
            yield BY_NUMBER[here]


def ways_into(view: View, mobility: Mobility, places: Iterable[Hex]) -> Iterator[tuple[int, Ways]]:
    """Each of those hexes, by its number."""
    steps, ground = GroundSteps(view, mobility), view.now.ground
    allowances = {
        road: USUAL_ALLOWANCE[mobility]
        + weather.allowance_adjustment(ground, road, road_movement=True)
        for road in (*Road, None)
    }
    for hex_ in places:
        found = []
        for before in view.board.neighbours[hex_]:
            if step := steps.between(before, hex_):
                cost = step.by_road * COST_OF_A_TURN / allowances[step.road]
                found.append((int(before), cost * ROAD_DISCOUNT if step.road else cost))
        yield int(hex_), tuple(found)


@remembered(4)
def by_day(setup: Setup, ground: Ground) -> View:
    """An empty map in daylight, with its bridges as drawn."""
    blank = View.blank(setup, Options())
    turns = enumerate(setup.scenario.turns)
    blank.set_now(turn=next((n for n, t in turns if t.time is not Time.NIGHT), 0), ground=ground)
    return blank


@remembered(8)
def links(setup: Setup, mobility: Mobility, ground: Ground) -> Links:
    ways = dict(ways_into(by_day(setup, ground), mobility, setup.board.terrain))
    return [ways.get(number, ()) for number in range(max(ways) + 1)]


@remembered(256)
def highways(setup: Setup, ends: tuple[Hex, ...]) -> CostField:
    """How vehicles would drive to a place in fair weather. Fully explored, so safe to share."""
    field = CostField(links(setup, Mobility.MECH, Ground.NORMAL), ends, {})
    field.explore()
    return field
