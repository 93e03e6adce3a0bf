"""The rings that are worth closing: where a few posts on roads would cut off many steps.

Supply is taken to flow from the sources to the stacks. A road hex passes as much as it would cost
to block, and a stack takes as much as it is worth. The narrowest cut is then the best bargain.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple

from ardennes.bots.assess.flow_network import SOURCE, FlowNetwork
from ardennes.rules.logistics.supply_lines import Lines, passable_roads
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.terms import Side

Roads = Mapping[Hex, Collection[Hex]]


class Ring(NamedTuple):
    posts: tuple[Hex, ...]
    worth: float
    """Of the stacks inside it."""


def best_rings(
    view: View, victim: Side, stacks: Mapping[Hex, float], cost: Callable[[Hex], float]
) -> Iterator[Ring]:
    sources, lines = view.scenario.armies[victim].sources, Lines(view, victim)
    roads = dict.fromkeys(sources, ()) | dict(passable_roads(view))
    railheads = {hex_: _outermost(roads, lines.around({hex_}), sources) for hex_ in stacks}
    junctions = {hex_ for hex_, onward in roads.items() if len(onward) > 2}
    network, guarded = FlowNetwork(), set(view.scenario.armies[victim.enemy].checkpoints)
    gates = {
        hex_: network.gate(hex_, 0 if hex_ in guarded else cost(hex_))
        for hex_ in sorted(junctions.union(sources, guarded & roads.keys(), *railheads.values()))
    }
    for hex_ in sources:
        network.join(SOURCE, gates[hex_].way_in)
    for start, between, end in _stretches(roads, gates):
        if between:
            price, post = min((cost(hex_), hex_) for hex_ in between)
            network.narrows(gates[start].way_out, gates[end].way_in, post, price)
        else:
            network.join(gates[start].way_out, gates[end].way_in)
    wants = {
        network.outlet(gates[hex_].way_out for hex_ in railheads[stack]): worth
        for stack, worth in stacks.items()
    }
    for posts, worth in network.shortages(wants):
        yield Ring(tuple(sorted(posts - guarded)), worth)


def _outermost(roads: Roads, near: set[Hex], sources: tuple[Hex, ...]) -> list[Hex]:
    """Of the road hexes on which a stack can draw, those that supply would come to first."""
    return sorted(h for h in near & roads.keys() if h in sources or not near.issuperset(roads[h]))


def _stretches(roads: Roads, ends: Mapping[Hex, object]) -> Iterator[tuple[Hex, list[Hex], Hex]]:
    """Each road from one of the `ends` to the next. Only its cheapest hex would ever be blocked."""
    for start in ends:
        for here in roads[start]:
            last, between = start, []
            while here not in ends and len(roads[here]) == 2:
                between.append(here)
                one, other = roads[here]
                last, here = here, other if one == last else one
            if here in ends:
                yield start, between, here
