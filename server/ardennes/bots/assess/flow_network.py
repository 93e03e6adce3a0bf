"""A network of roads with numbered nodes, and where it is too narrow for what is drawn from it."""

from collections.abc import Iterable, Iterator, Mapping
from math import inf
from typing import NamedTuple

from ardennes.rules.model.hexes import Hex

SOURCE = 0
A_TRICKLE = 1e-6


class Gate(NamedTuple):
    way_in: int
    way_out: int


class FlowNetwork:
    def __init__(self) -> None:
        self._spare: list[dict[int, float]] = [{}]
        """How much more can flow from each node to each other."""
        self._posts: dict[tuple[int, int], Hex] = {}

    def join(self, start: int, end: int, capacity: float = inf) -> None:
        self._spare[start][end] = self._spare[start].get(end, 0) + capacity
        self._spare[end].setdefault(start, 0)

    def narrows(self, start: int, end: int, post: Hex, capacity: float) -> None:
        """A way that could be blocked at a post."""
        if end in self._spare[start]:  # a second road between the same junctions
            self.join(start, start := self._node())
        self.join(start, end, capacity)
        self._posts[start, end] = post

    def gate(self, post: Hex, capacity: float) -> Gate:
        gate = Gate(self._node(), self._node())
        self.narrows(*gate, post, capacity)
        return gate

    def outlet(self, feeders: Iterable[int]) -> int:
        node = self._node()
        for feeder in feeders:
            self.join(feeder, node)
        return node

    def shortages(self, wants: Mapping[int, float]) -> Iterator[tuple[set[Hex], float]]:
        """Each group of outlets that cannot have all it wants: the posts to blame, and its want."""
        wet = self._fill(dict(wants))
        dry = set(range(len(self._spare))) - wet.keys()
        for outlet in wants:
            if outlet in dry:
                pocket = self._pocket(dry, outlet)
                ways_in = ((start, end) for end in pocket for start in self._spare[end])
                posts = {self._posts[w] for w in ways_in if w[0] in wet and w in self._posts}
                yield posts, sum(wants.get(node, 0) for node in pocket)

    def _node(self) -> int:
        self._spare.append({})
        return len(self._spare) - 1

    def _fill(self, wanting: dict[int, float]) -> Mapping[int, int]:
        """Send all that can be sent. Returns the nodes to which more could still go."""
        while True:
            came_from = self._flood()
            thirsty = [n for n, want in wanting.items() if want > A_TRICKLE and n in came_from]
            if not thirsty:
                return came_from
            for node in thirsty:
                wanting[node] -= self._push(came_from, node, wanting[node])

    def _flood(self) -> dict[int, int]:
        came_from, queue, spare = {SOURCE: SOURCE}, [SOURCE], self._spare
        for node in queue:
            for to, capacity in spare[node].items():
                if to not in came_from and capacity > A_TRICKLE:
                    came_from[to] = node
                    queue.append(to)
        return came_from

    def _push(self, came_from: Mapping[int, int], outlet: int, flow: float) -> float:
        spare, way = self._spare, []
        while outlet != SOURCE:
            start = came_from[outlet]
            if (room := spare[start][outlet]) < flow:
                if room <= A_TRICKLE:
                    return 0
                flow = room
            way.append((start, outlet))
            outlet = start
        for start, end in way:
            spare[start][end] -= flow
            spare[end][start] += flow
        return flow

    def _pocket(self, dry: set[int], start: int) -> list[int]:
        """All of the `dry` that are joined to one. They are taken out of the set."""
        pocket = [start]
        dry.remove(start)
        for node in pocket:
            joined = [to for to in self._spare[node] if to in dry]
            dry.difference_update(joined)
            pocket += joined
        return pocket
