"""What a step from hex to hex costs by the map and the weather alone."""

from functools import cache, lru_cache

from msgspec import Struct

from ardennes.rules import weather
from ardennes.rules.model import hexes
from ardennes.rules.model.edition import Edition
from ardennes.rules.model.hexes import Hex, Hexside
from ardennes.rules.model.memos import remembered
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import March
from ardennes.rules.model.scenario import Setup
from ardennes.rules.movement.crossings import unbridged_water
from ardennes.rules.terms import Ground, Mobility, Road, Water

_BEST_FIRST = (*Road, None)
WORSE_ROAD = {a: {b: max(a, b, key=_BEST_FIRST.index) for b in _BEST_FIRST} for a in _BEST_FIRST}


class HexStep(Struct, frozen=True, gc=False):
    to: Hex
    by_road: float
    by_terrain: float
    road: Road | None
    halts: bool = False

    def after(self, march: March) -> March:
        return March(
            march.by_road + self.by_road,
            march.by_terrain + self.by_terrain,
            WORSE_ROAD[march.worst_road][self.road],
            march.hexes + 1,
            self.halts,
        )


class GroundSteps:
    """Those of one mobility class in a view. All games of a scenario share what is worked out."""

    def __init__(self, view: View, mobility: Mobility) -> None:
        self._view, self._rebridged = view, banks(tuple(view.bridges))
        self._going = _going(view.setup, view.edition, mobility, view.now.ground, view.is_night)

    def between(self, start: Hex, to: Hex) -> HexStep | None:
        """`None` if water bars it."""
        road, water = self._view.board.road(start, to), unbridged_water(self._view, start, to)
        return self._going.step(to, road, water) if road or water else self._going.off_road(to)

    def leaving(self, start: Hex) -> tuple[HexStep, ...]:
        known = {} if start in self._rebridged else self._going.as_mapped
        if start not in known:
            around = self._view.board.neighbours[start]
            known[start] = tuple([step for to in around if (step := self.between(start, to))])
        return known[start]


@lru_cache(maxsize=256)
def banks(bridges: tuple[Hexside, ...]) -> frozenset[Hex]:
    return frozenset(end for side in bridges for end in hexes.ends(side))


class _Going:
    """The chart, as it applies to one mobility class in one weather, by day or by night."""

    def __init__(
        self, setup: Setup, edition: Edition, mobility: Mobility, ground: Ground, is_night: bool
    ) -> None:
        self._board, self._chart, self._edition = setup.board, setup.charts.movement, edition
        self._mobility, self._ground, self._is_night = mobility, ground, is_night
        self.off_road = cache(self.step)
        self.as_mapped: dict[Hex, tuple[HexStep, ...]] = {}
        """The steps from each hex, while its bridges are as the map has them."""

    def step(self, to: Hex, road: Road | None = None, water: Water | None = None) -> HexStep | None:
        board, chart, mobility = self._board, self._chart, self._mobility
        cost = chart.terrain[board.terrain[to]][mobility]
        if to in board.soft:
            cost += weather.soft_ground_cost(self._ground, chart.soft[mobility])
        if water:
            if mobility not in chart.water[water]:
                return None
            cost += chart.water[water][mobility]
            road = None  # a road ends at a blown bridge
        if road:
            rate = chart.road[road][mobility]
            if road is Road.TRAIL and to in board.soft and self._edition.thaw_slows_soft_trails:
                rate += weather.soft_ground_cost(self._ground, 0)
            return HexStep(to, min(cost, rate), cost, road)
        if self._is_night:
            cost += chart.night_off_road[mobility]
        return HexStep(to, cost, cost, None)


_going = remembered(32)(_Going)
