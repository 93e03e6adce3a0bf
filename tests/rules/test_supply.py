"""Supply lines, depots, and going without."""

import pytest

from ardennes.rules.logistics import condition, supply
from ardennes.rules.model.orders import EndPhase
from ardennes.rules.model.scenario import Army, Depot
from ardennes.rules.terms import Side
from support.positions import Match, column, german, us


def supplied_by(army, *units, checkpoints=(), **keys):
    armies = {Side.US: army, Side.GERMAN: Army(checkpoints=checkpoints)}
    scenario = {"armies": armies, "traces_supply": True}
    return Match(*units, routes=[("trail", column("0301", "0320"))], scenario=scenario, **keys)


def traces(*units, **keys):
    match = supplied_by(Army(sources=("0301",)), *units, **keys)
    return match.at("a") not in supply.trace(match.truth, Side.US)[0]


def test_a_unit_traces_four_hexes_to_a_road():
    assert traces(us("a", "0324"))
    assert not traces(us("a", "0325"))


@pytest.mark.parametrize(
    ("others", "open_"),
    [
        ([german("foe", "0310")], False),
        ([german("foe", "0410")], False),
        ([german("foe", "0410"), us("b", "0310"), us("c", "0311")], True),
        ([german("foe", "0510")], True),
    ],
)
def test_enemies_and_empty_hexes_next_to_them_cut_the_road(others, open_):
    assert traces(us("a", "0320"), *others) is open_


def test_an_enemy_checkpoint_cuts_the_road_unless_a_friend_stands_in_it():
    assert not traces(us("a", "0320"), checkpoints=("0310",))
    assert traces(us("a", "0320"), us("b", "0310"), checkpoints=("0310",))
    assert traces(us("a", "0320"), checkpoints=("0410",))


def test_a_road_needs_its_bridge():
    river = {"river": ["0310-0311"]}
    assert traces(us("a", "0320"), rivers=river, bridges=["0310-0311"])
    assert not traces(us("a", "0320"), rivers=river)


def test_two_failures_running_put_a_unit_out_of_supply_and_one_success_restores_it():
    match = supplied_by(Army(sources=("0301",)), us("a", "0325"))
    history = []
    for turn in range(3):
        match.until("us movement")
        if turn == 2:
            match.move("a", "0324")
        match.until("german mode")
        history.append(condition.out_of_supply(match.truth, match.unit("a")))
    assert history == [False, True, False]


@pytest.mark.parametrize(
    ("time", "dice", "steps"), [("pm", [], 3), ("night", [6], 3), ("night", [7], 2)]
)
def test_once_a_day_an_unsupplied_unit_checks_or_loses_a_step(time, dice, steps):
    match = supplied_by(Army(), us("a", "0325", supplied=False), start="us exploitation", time=time)
    match.give(EndPhase(), dice=dice)
    assert match.unit("a").steps == steps


def test_a_depot_feeds_a_pocket_for_its_days_and_no_longer():
    match = supplied_by(Army(depots=(Depot("0315", 1),)), us("a", "0320"))
    failures = []
    for _ in range(4):
        match.until("german mode")
        failures.append(match.status("a").supply_failures)
    assert failures == [0, 0, 0, 1]


def test_a_depot_is_spared_while_the_road_is_open():
    match = supplied_by(Army(sources=("0301",), depots=(Depot("0315", 1),)), us("a", "0320"))
    match.until("german mode")
    assert match.truth.ledgers[Side.US].depots == {"0315": 3}
