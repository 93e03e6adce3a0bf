"""The rings that are worth closing: where a few posts on roads would cut off many steps.

Supply is taken to flow from the sources to the stacks. A road hex passes as much as it would cost
to block, and a stack takes as much as it is worth. The narrowest cut is then the best bargain.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from math import inf
from typing import NamedTuple

from ardennes.rules.logistics.supply_lines import Lines
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.movement import step_costs
from ardennes.rules.terms import Side

Node = tuple[str, Hex]
Network = dict[Node, dict[Node, float]]
"""How much more can flow from each node to each other."""

SOURCE: Node = ("source", "")
A_TRICKLE = 1e-6


class Ring(NamedTuple):
    posts: tuple[Hex, ...]
    worth: float
    """Of the stacks inside it."""


def best_rings(
    view: View, victim: Side, stacks: Mapping[Hex, float], cost: Callable[[Hex], float]
) -> Iterator[Ring]:
    network = _network(view, victim, stacks, cost)
    wanting = {("stack", hex_): worth for hex_, worth in stacks.items()}
    while True:
        came_from = _flood(network)
        if not (thirsty := [n for n in wanting if n in came_from and wanting[n] > A_TRICKLE]):
            break
        for node in thirsty:
            wanting[node] -= _push(network, came_from, node, wanting[node])
    dry = {node for node in network if node not in came_from}
    for start in wanting:
        if start in dry:
            pocket = _pocket(network, dry, start)
            posts = [h for kind, h in pocket if kind == "out" and ("in", h) in came_from]
            worth = sum(stacks[hex_] for kind, hex_ in pocket if kind == "stack")
            yield Ring(tuple(sorted(posts)), worth)


def _network(
    view: View, victim: Side, stacks: Mapping[Hex, float], cost: Callable[[Hex], float]
) -> Network:
    network: Network = defaultdict(dict)

    def join(start: Node, end: Node, capacity: float = inf) -> None:
        network[start][end] = capacity
        network[end].setdefault(start, 0)

    sources, lines = view.scenario.armies[victim].sources, Lines(view, victim)
    for hex_ in sources:
        join(SOURCE, ("in", hex_))
    for hex_ in dict.fromkeys([*view.board.roads, *sources]):
        join(("in", hex_), ("out", hex_), cost(hex_))
        for to in view.board.roads.get(hex_, ()):
            if not step_costs.unbridged_water(view, hex_, to):
                join(("out", hex_), ("in", to))
    for hex_ in stacks:
        network.setdefault(("stack", hex_), {})
        for railhead in sorted(lines.around({hex_})):
            if ("out", railhead) in network:
                join(("out", railhead), ("stack", hex_))
    return network


def _flood(network: Network) -> dict[Node, Node]:
    came_from, queue = {SOURCE: SOURCE}, [SOURCE]
    for node in queue:
        for to, capacity in network[node].items():
            if capacity > A_TRICKLE and to not in came_from:
                came_from[to] = node
                queue.append(to)
    return came_from


def _push(network: Network, came_from: Mapping[Node, Node], end: Node, flow: float) -> float:
    way = []
    while end != SOURCE:
        way.append((came_from[end], end))
        end = came_from[end]
    flow = min(flow, *(network[start][to] for start, to in way))
    for start, to in way:
        network[start][to] -= flow
        network[to][start] += flow
    return flow


def _pocket(network: Network, dry: set[Node], start: Node) -> list[Node]:
    """All of the `dry` that are joined to one. They are taken out of the set."""
    pocket = [start]
    dry.remove(start)
    for node in pocket:
        joined = [to for to in network[node] if to in dry]
        dry.difference_update(joined)
        pocket += joined
    return pocket
