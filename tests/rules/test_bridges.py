"""Demolishing and building bridges."""

import pytest

from ardennes.rules.model.orders import (
    Advance,
    Assault,
    AutoBlow,
    BlowBridge,
    BuildBridge,
    PrepareBridge,
)
from ardennes.rules.movement.crossings import bridge_stands
from ardennes.rules.reporting.reasons import Reason
from support.positions import Match, column, german, us

SIDE = "0305-0306"


def at_the_river(*units, **keys):
    road = [("primary", column("0301", "0330"))]
    return Match(*units, start="us construction", rivers={"river": [SIDE]}, routes=road, **keys)


def wired(*others, **keys):
    match = at_the_river(us("eng", "0305", kind="engineer"), *others, bridges=[SIDE], **keys)
    match.give(PrepareBridge(("eng",), SIDE))
    return match


def test_only_engineers_on_the_bank_work_on_a_bridge():
    match = at_the_river(us("inf", "0305"), us("eng", "0304", kind="engineer"), bridges=[SIDE])
    assert match.refusal(PrepareBridge(("inf",), SIDE)) is Reason.BRIDGE_NEEDS_ENGINEERS
    assert match.refusal(PrepareBridge(("eng",), SIDE)) is Reason.NOT_ON_BANK
    assert match.refusal(PrepareBridge(("eng",), "0304-0305")) is Reason.NO_WATER
    assert match.refusal(BlowBridge(SIDE)) is Reason.NOT_WIRED


def test_a_bridge_is_blown_on_a_seven_and_everyone_knows():
    match = wired(german("far", "0330"))
    match.give(BlowBridge(SIDE), dice=[7])
    assert not any(bridge_stands(match.view(who), SIDE) for who in ("us", "german", "spectator"))


def test_a_failed_demolition_spends_the_charge_and_stays_secret():
    match = wired(german("far", "0330"))
    match.give(BlowBridge(SIDE), dice=[8])
    assert bridge_stands(match.truth, SIDE)
    assert match.refusal(BlowBridge(SIDE)) is Reason.NOT_WIRED
    assert match.traffic("german") == match.traffic("spectator") == []


@pytest.mark.parametrize(("roll", "end"), [(7, "0306"), (8, "0304")])
def test_a_prepared_bridge_is_fired_as_the_enemy_comes_up(roll, end):
    match = wired(german("foe", "0310", kind="armour"))
    match.until("us movement")
    match.move("eng", "0205", "0105")
    match.until("german movement")
    match.move("foe", *column("0309", "0304"), dice=[roll])
    assert match.at("foe") == end


def test_a_standing_order_may_spare_the_bridge():
    match = wired(german("foe", "0307"))
    match.give(AutoBlow(SIDE, on=False))
    match.until("german movement")
    match.move("foe", "0306", dice=[])
    assert bridge_stands(match.truth, SIDE)


def test_tanks_cannot_advance_over_a_bridge_blown_since_their_assault():
    tanks = [german(id_, "0306", kind="armour", mode="exploit") for id_ in "ab"]
    match = wired(*tanks, result="retreat", terrain={"woods": ["0305", "0306"]})
    match.until("german exploitation")
    match.give(Assault("0305", ("a",)))
    match.move("b", "0305", dice=[1])
    assert match.refusal(Advance(("a",))) is Reason.WATER_BARS_ATTACK


@pytest.mark.parametrize(("steps", "turns"), [(3, 1), (2, 2), (1, 3)])
def test_a_bridge_takes_one_to_three_turns_by_steps(steps, turns):
    match = at_the_river(us("eng", "0305", kind="engineer", steps=steps))
    match.give(BuildBridge(("eng",), SIDE))
    for _ in range(turns):
        assert not bridge_stands(match.view("german"), SIDE)
        match.until("us construction")
    assert bridge_stands(match.view("german"), SIDE)


def test_a_bridge_is_given_up_when_its_builders_leave():
    match = at_the_river(us("eng", "0305", kind="engineer"))
    match.give(BuildBridge(("eng",), SIDE))
    match.until("us movement")
    match.move("eng", "0304", "0305")
    match.until("us construction")
    assert not bridge_stands(match.truth, SIDE)


def test_no_bridge_is_built_to_a_bank_that_the_enemy_holds():
    match = at_the_river(us("eng", "0305", kind="engineer"), german("foe", "0306"))
    assert match.refusal(BuildBridge(("eng",), SIDE)) is Reason.ENEMY_ON_BANK
