"""The short search of the roads, which the score uses, agrees with the whole one."""

from itertools import islice
from random import Random

import pytest

from ardennes.rules.logistics.supply_lines import Lines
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
