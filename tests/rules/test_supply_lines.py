"""The short search of the roads, which the score uses, agrees with the whole one."""

from itertools import islice
from random import Random

import pytest

from ardennes.rules.logistics.supply_lines import KnownRoads, Lines
from ardennes.rules.terms import Side
from support.recorded import moments


@pytest.mark.parametrize("line", [1, 2, 4])
def test_a_hex_has_a_road_to_a_source_just_when_a_source_has_one_to_it(line):
    chance, cut_off = Random(line), 0
    for *_, game in islice(moments(2, line), 0, None, 20):
        for side in Side:
            lines, sources = Lines(game.truth, side), game.truth.scenario.armies[side].sources
            asked = chance.sample(sorted(game.truth.board.terrain), len(game.truth.board.terrain))
            home, net = lines.roads_to(sources), lines.roads_from(sources)
            assert {hex_ for hex_ in asked if hex_ in home} == net
            cut_off += len(game.truth.board.roads.keys() - net)
    assert cut_off


@pytest.mark.parametrize("line", [1, 2, 4])
def test_roads_known_from_earlier_positions_give_the_same_answers(line):
    known, nets = {side: KnownRoads() for side in Side}, set()
    for *_, game in islice(moments(2, line), 0, None, 3):
        for side in Side:
            lines, sources = Lines(game.truth, side), game.truth.scenario.armies[side].sources
            home, net = lines.roads_to(sources, known[side]), lines.roads_from(sources)
            assert {hex_ for hex_ in [*sources, *game.truth.board.roads] if hex_ in home} == net
            nets.add(frozenset(net))
    assert len(nets) > 10


def test_known_roads_are_forgotten_when_bridges_are_blown():
    (*_, game), known = next(iter(moments(2, 1))), KnownRoads()
    whole, blown = game.truth, game.truth.fork()
    for bridge in whole.board.bridges:
        blown.write("bridges", bridge, False)
    sources, joined = whole.scenario.armies[Side.US].sources, []
    for position in (whole, blown):
        home = Lines(position, Side.US).roads_to(sources, known)
        joined.append({hex_ for hex_ in whole.board.roads if hex_ in home})
    assert joined[1] < joined[0]
