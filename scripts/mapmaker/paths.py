"""Cheapest paths, for rivers over corners and for roads over hexes."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Node = TypeVar("Node", bound=tuple[int, int])


def spread(
    start: Node, steps: Callable[[Node], Iterable[tuple[Node, float]]]
) -> Iterator[tuple[float, tuple[Node, ...]]]:
    """The cheapest path to each node in reach, cheapest first. Ties fall the same way every run."""
    path: tuple[Node, ...] = (start,)
    queue: list[tuple[float, Node, tuple[Node, ...]]] = [(0, start, path)]
    settled: set[Node] = set()
    while queue:
        cost, node, path = heapq.heappop(queue)
        if node in settled:
            continue
        settled.add(node)
        yield cost, path
        for onward, price in steps(node):
            if onward not in settled:
                # Rounded, so that a platform's last floating-point digit cannot break a tie.
                heapq.heappush(queue, (round(cost + price, 6), onward, (*path, onward)))


def cheapest(
    start: Node,
    arrived: Callable[[Node], bool],
    steps: Callable[[Node], Iterable[tuple[Node, float]]],
    limit: float = float("inf"),
) -> tuple[Node, ...]:
    """The cheapest path to a goal, or nothing if none costs `limit` or less."""
    for cost, path in spread(start, steps):
        if cost > limit:
            break
        if arrived(path[-1]):
            return path
    return ()
