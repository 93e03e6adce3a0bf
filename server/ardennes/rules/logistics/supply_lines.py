"""The ways by which a side can trace supply."""

from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from collections.abc import Set as AbstractSet
from heapq import heappop, heappush
from typing import Any

from ardennes.rules.model import hexes
from ardennes.rules.model.board import Board
from ardennes.rules.model.hexes import Hex, Hexside
from ardennes.rules.model.memos import remembered
from ardennes.rules.model.position import Position
from ardennes.rules.movement import crossings
from ardennes.rules.terms import Side, Water


class KnownRoads:
    """Hexes found joined to one side's sources. They stay so from one position to the next, until
    one of them is blocked or a bridge changes."""

    def __init__(self) -> None:
        self._joined: dict[Hex, bool] = {}
        self._bridges: Mapping[Hexside, bool] = {}

    def still_joined(self, position: Position, blocked: AbstractSet[Hex]) -> dict[Hex, bool]:
        """For the search to add to."""
        if position.bridges != self._bridges or not blocked.isdisjoint(self._joined):
            self._joined, self._bridges = {}, position.bridges
        return self._joined


class Lines:
    """One side's possible supply lines: clear of enemies, and of empty hexes that they watch."""

    def __init__(self, position: Position, side: Side) -> None:
        self._position = position
        enemy = position.stacks[side.enemy]
        self._blocked = set(position.scenario.armies[side.enemy].checkpoints)
        self._blocked.update(*map(position.board.neighbours.__getitem__, enemy))
        self._blocked.difference_update(position.stacks[side])
        self._blocked.update(enemy)

    def roads_from(self, sources: Iterable[Hex]) -> AbstractSet[Hex]:
        """The sources, and every hex joined to one by open roads and standing bridges."""
        return self.road_distances(sources).keys()

    def road_distances(self, sources: Iterable[Hex]) -> Mapping[Hex, int]:
        return _spread(passable_roads(self._position), sources, self._blocked)

    def roads_to(self, sources: tuple[Hex, ...], known: KnownRoads | None = None) -> Container[Hex]:
        """The same hexes as `roads_from`, for asking about a few."""
        return _RoadsHome(self._position, sources, self._blocked, known or KnownRoads())

    def reaches(self, start: Hex, net: Container[Hex]) -> bool:
        """Whether a few hexes across country, never over a major river, lead to these roads."""
        return start in net or any(
            any(map(net.__contains__, ring)) for ring in self._rings({start})
        )

    def around(self, net: AbstractSet[Hex]) -> set[Hex]:
        """Every open hex that `reaches` these roads, found in one search outwards from them."""
        return set[Hex]().union(*self._rings(net))

    def _rings(self, start: AbstractSet[Hex]) -> Iterator[AbstractSet[Hex]]:
        """The start, and then the open hexes at each distance that supply can cross."""
        position, seen, ring = self._position, set(start), start
        yield ring
        for _ in range(position.charts.supply.hexes_to_road):
            ring = {
                to
                for hex_ in ring
                for to in position.board.neighbours[hex_]
                if to not in seen
                and to not in self._blocked
                and crossings.unbridged_water(position, hex_, to) is not Water.MAJOR
            }
            seen |= ring
            yield ring


class _RoadsHome:
    """Searches from each hex asked about, towards the sources, until it meets an earlier search.

    The running score asks after every order, and this visits few of the map's roads.
    """

    def __init__(
        self, position: Position, sources: tuple[Hex, ...], blocked: set[Hex], known: KnownRoads
    ) -> None:
        self._position, self._blocked = position, blocked
        self._signposts = _signposts(position.board, sources)
        self._joined, self._cut_off = known.still_joined(position, blocked), set[Hex]()
        self._joined |= {source: True for source in sources if source not in blocked}

    def __contains__(self, start: Any) -> bool:
        if start in self._joined:
            return True
        if start in self._cut_off or start in self._blocked or start not in self._signposts:
            return False
        position, banks = self._position, self._position.board.banks
        seen, queue = {start}, [(0, start)]
        while queue:
            _, here = heappop(queue)
            if here in self._joined:
                self._joined |= dict.fromkeys(seen, True)
                return True
            for left, to in self._signposts[here]:
                if to in seen or to in self._blocked:
                    continue
                if here not in banks or not crossings.unbridged_water(position, here, to):
                    seen.add(to)
                    heappush(queue, (left, to))
        self._cut_off |= seen
        return False


@remembered(8)
def _signposts(board: Board, sources: tuple[Hex, ...]) -> Mapping[Hex, list[tuple[int, Hex]]]:
    """Where each hex's roads lead, and how far the sources are from there on an empty map."""
    left = _spread(board.roads, sources, ())
    return {hex_: [(left[to], to) for to in board.roads.get(hex_, ())] for hex_ in left}


def _spread(
    roads: Mapping[Hex, Collection[Hex]], sources: Iterable[Hex], blocked: Container[Hex]
) -> dict[Hex, int]:
    net = {source: 0 for source in sources if source not in blocked}
    frontier = list(net)
    for hex_ in frontier:
        onward = net[hex_] + 1
        for to in roads.get(hex_, ()):
            if to not in net and to not in blocked:
                net[to] = onward
                frontier.append(to)
    return net


def passable_roads(position: Position) -> Mapping[Hex, Collection[Hex]]:
    return _passable_roads(position.board, frozenset(position.bridges.items()))


@remembered(32)
def _passable_roads(
    board: Board, rebridged: frozenset[tuple[Hexside, bool]]
) -> Mapping[Hex, Collection[Hex]]:
    """Where each hex's roads lead, except over water with no bridge."""
    roads: dict[Hex, Collection[Hex]] = dict(board.roads)
    bridges = dict.fromkeys(board.bridges, True) | dict(rebridged)
    for hex_ in board.banks & roads.keys():
        sides = ((to, hexes.hexside(hex_, to)) for to in roads[hex_])
        roads[hex_] = [to for to, side in sides if side not in board.rivers or bridges.get(side)]
    return roads
