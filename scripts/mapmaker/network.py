"""A road net under construction."""

from collections import defaultdict
from itertools import pairwise

from mapmaker.grid import Hex, Hexside, hexside
from mapmaker.paths import cheapest, spread

KINDS = ("primary", "secondary", "trail")


class Network:
    def __init__(self) -> None:
        self.kinds: dict[Hexside, str] = {}
        self.exits: dict[Hex, set[Hex]] = defaultdict(set)

    def lay(self, path: tuple[Hex, ...], kind: str) -> None:
        """Where two roads share a hexside, the better one counts."""
        for one, other in pairwise(path):
            side = hexside(one, other)
            self.kinds[side] = min(kind, self.kinds.get(side, kind), key=KINDS.index)
            self.exits[one].add(other)
            self.exits[other].add(one)

    def joins(self, start: Hex, end: Hex, limit: float) -> bool:
        """Whether roads lead from one hex to the other within so many miles."""
        return bool(cheapest(start, lambda here: here == end, self._steps, limit))

    def _steps(self, here: Hex) -> list[tuple[Hex, float]]:
        return [(onward, 1) for onward in self.exits[here]]

    def open_triangles(self) -> None:
        """Three hexes joined each to each are one junction drawn badly: drop the least side."""
        for one, other in list(self.kinds):
            for third in sorted(self.exits[one] & self.exits[other]):
                sides = [hexside(one, other), hexside(one, third), hexside(other, third)]
                if all(side in self.kinds for side in sides):
                    age = list(self.kinds).index
                    self._lift(max(sides, key=lambda s: (KINDS.index(self.kinds[s]), age(s))))

    def _lift(self, side: Hexside) -> None:
        del self.kinds[side]
        self.exits[side[0]].remove(side[1])
        self.exits[side[1]].remove(side[0])

    def drop_islands(self, anchor: Hex) -> None:
        """Remove any trails that never join the roads through `anchor`."""
        joined = {path[-1] for _, path in spread(anchor, self._steps)}
        for side in [side for side in self.kinds if side[0] not in joined]:
            self._lift(side)

    def stretches(self) -> list[tuple[str, list[Hex]]]:
        """The net as runs of one kind, each from a junction or end to the next."""
        unwalked = set(self.kinds)
        found = []

        def extend(run: list[Hex], kind: str) -> None:
            while len(self.exits[run[-1]]) == 2:
                (onward,) = self.exits[run[-1]] - {run[-2]}
                side = hexside(run[-1], onward)
                if side not in unwalked or self.kinds[side] != kind:
                    return
                unwalked.remove(side)
                run.append(onward)

        for side in sorted(self.kinds, key=lambda s: (KINDS.index(self.kinds[s]), s)):
            if side in unwalked:
                unwalked.remove(side)
                run = [side[1], side[0]]
                extend(run, self.kinds[side])
                run.reverse()
                extend(run, self.kinds[side])
                found.append((self.kinds[side], run))
        return found
