"""The ways by which a side can trace supply."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from collections.abc import Set as AbstractSet

from ardennes.rules.model import hexes
from ardennes.rules.model.board import Board
from ardennes.rules.model.hexes import Hex, Hexside
from ardennes.rules.model.memos import remembered
from ardennes.rules.model.position import Position
from ardennes.rules.movement import step_costs
from ardennes.rules.terms import Side, Water


class Lines:
    """One side's possible supply lines: clear of enemies, and of empty hexes that they watch."""

    def __init__(self, position: Position, side: Side) -> None:
        self._position = position
        enemy = position.stacks[side.enemy]
        guarded = set(position.scenario.armies[side.enemy].checkpoints)
        watched = guarded.union(*map(position.board.neighbours.__getitem__, enemy))
        self._blocked = watched.difference(position.stacks[side]).union(enemy)

    def roads_from(self, sources: Iterable[Hex]) -> AbstractSet[Hex]:
        """The sources, and every hex joined to one by open roads and standing bridges."""
        return self.road_distances(sources).keys()

    def road_distances(self, sources: Iterable[Hex]) -> Mapping[Hex, int]:
        board, starts = self._position.board, tuple(sources)
        blocked = frozenset([h for h in self._blocked if h in board.roads or h in starts])
        return _road_distances(board, starts, blocked, frozenset(self._position.bridges.items()))

    def reaches(self, start: Hex, net: AbstractSet[Hex]) -> bool:
        """Whether a few hexes across country, never over a major river, lead to these roads."""
        return any(not net.isdisjoint(ring) for ring in self._rings({start}))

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
                and step_costs.unbridged_water(position, hex_, to) is not Water.MAJOR
            }
            seen |= ring
            yield ring


def passable_roads(position: Position) -> Mapping[Hex, Collection[Hex]]:
    return _passable_roads(position.board, frozenset(position.bridges.items()))


@remembered(128)
def _road_distances(
    board: Board,
    sources: tuple[Hex, ...],
    blocked: frozenset[Hex],
    rebridged: frozenset[tuple[Hexside, bool]],
) -> Mapping[Hex, int]:
    """The running score asks after every order, and few orders open or close a road."""
    roads = _passable_roads(board, rebridged)
    net = {source: 0 for source in sources if source not in blocked}
    frontier = list(net)
    for hex_ in frontier:
        onward = net[hex_] + 1
        for to in roads.get(hex_, ()):
            if to not in net and to not in blocked:
                net[to] = onward
                frontier.append(to)
    return net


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
