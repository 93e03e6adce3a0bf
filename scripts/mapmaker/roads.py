"""Thins today's roads to those of 1944: listed corridors, then trails where a detour is long."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise

from mapmaker.facts import BadFact, Corridor, Place
from mapmaker.grid import HEXES, Hex, Hexside, hex_at, hexside, miles, within
from mapmaker.network import Network
from mapmaker.paths import cheapest
from mapmaker.survey import Survey

SURVEYED_COST = {"trunk": 1.0, "primary": 1.0, "secondary": 1.3, "tertiary": 1.7}
CROSS_COUNTRY_COST = 3.2
SHARED_COST = 0.9
BRIDGE_COST = {"stream": 0.6, "river": 4.0, "major": 9.0}
TRIANGLE_COST, JUNCTION_COST = 3.0, 0.6
LONGEST_TRAIL, BEARABLE_DETOUR = 5.5, 2.4


def surveyed_links(survey: Survey) -> dict[Hexside, float]:
    """Each hexside that a modern road crosses, with the cost of the best road there."""
    links: dict[Hexside, float] = {}
    for grade, lines in survey.roads.items():
        for line in lines:
            for one, other in pairwise(map(hex_at, line)):
                if one != other and one.on_map and other in one.neighbours():
                    side = hexside(one, other)
                    links[side] = min(SURVEYED_COST[grade], links.get(side, CROSS_COUNTRY_COST))
    return _corners_cut(links) | links


def _corners_cut(links: dict[Hexside, float]) -> dict[Hexside, float]:
    """A road that only grazes a hex should not zigzag through its centre."""
    cuts: dict[Hexside, float] = {}
    for grazed in HEXES:
        linked = [other for other in grazed.neighbours() if hexside(grazed, other) in links]
        for one, other in combinations(linked, 2):
            if other in one.neighbours():
                cost = 1.3 * max(links[hexside(grazed, one)], links[hexside(grazed, other)])
                cuts[hexside(one, other)] = min(cost, cuts.get(hexside(one, other), cost))
    return cuts


@dataclass(frozen=True)
class Router:
    net: Network
    links: dict[Hexside, float]
    water: dict[Hexside, str]

    def route(
        self, start: Hex, end: Hex, *, may_bridge_rivers: bool, behind: Collection[Hex] = ()
    ) -> tuple[Hex, ...]:
        """Not doubling back over `behind` puts a waypoint on the road instead of on a spur."""

        def steps(here: Hex) -> Iterator[tuple[Hex, float]]:
            for onward in here.neighbours():
                side = hexside(here, onward)
                if onward in behind:
                    continue
                if side in self.net.kinds:
                    yield onward, SHARED_COST
                elif may_bridge_rivers or self.water.get(side, "stream") == "stream":
                    yield onward, self._new_road_cost(here, onward)

        return cheapest(start, lambda here: here == end, steps, 4 * miles(start, end) + 12)

    def _new_road_cost(self, here: Hex, onward: Hex) -> float:
        side, exits = hexside(here, onward), self.net.exits
        return (
            self.links.get(side, CROSS_COUNTRY_COST)
            + BRIDGE_COST.get(self.water.get(side, ""), 0)
            + (TRIANGLE_COST if exits[here] & exits[onward] else 0)
            + (JUNCTION_COST if exits[onward] else 0)
        )


def build(
    corridors: list[Corridor],
    places: list[Place],
    links: dict[Hexside, float],
    water: dict[Hexside, str],
) -> Network:
    router = Router(Network(), links, water)
    for corridor in corridors:
        _add_corridor(router, corridor)
    _add_trails(router, sorted(place.hex for place in places))
    for place in places:
        _add_spur(router, place.hex)
    router.net.open_triangles()
    router.net.drop_islands(corridors[0].waypoints[0])
    return router.net


def _add_corridor(router: Router, corridor: Corridor) -> None:
    path: tuple[Hex, ...] = ()
    for start, end in pairwise(corridor.waypoints):
        if end in start.neighbours():
            path = (start, end)
        else:
            path = router.route(start, end, may_bridge_rivers=True, behind=path[-2:-1])
        if not path:
            raise BadFact(f"roads.toml: no way from {start} to {end}")
        router.net.lay(path, corridor.kind)


def _add_trails(router: Router, settled: list[Hex]) -> None:
    """These trails bridge streams but never a river, so every river crossing is a listed one."""
    pairs = sorted((round(miles(*pair), 6), pair) for pair in combinations(settled, 2))
    for distance, (start, end) in pairs:
        if distance > LONGEST_TRAIL:
            break
        bearable = BEARABLE_DETOUR * distance + 2
        if not router.net.joins(start, end, bearable):
            path = router.route(start, end, may_bridge_rivers=False)
            if len(path) <= 1.5 * distance + 2:
                router.net.lay(path, "trail")


def _add_spur(router: Router, where: Hex) -> None:
    """Every place gets at least a trail to the nearest road on its own side of the river."""
    if router.net.exits[where]:
        return
    on_roads = [each for each in sorted(within(where, 4)) if router.net.exits[each]]
    ways = [router.route(where, each, may_bridge_rivers=False) for each in on_roads]
    router.net.lay(min(filter(None, ways), key=len, default=()), "trail")
