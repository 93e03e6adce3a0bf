"""The general's search for posts and assaults, and the sums that it rests on."""

from random import Random

import pytest
from msgspec.structs import replace

from ardennes.bots.assess.rings import Ring, best_rings
from ardennes.bots.assess.situation import Situation
from ardennes.bots.general import doctrine
from ardennes.bots.general.doctrine import Role
from ardennes.bots.levels import Level
from ardennes.bots.plan import encirclement
from ardennes.bots.tactics.appraisal import Appraisal
from ardennes.bots.tactics.expectations import Defence, Expectations
from ardennes.bots.tactics.layout import Layout
from ardennes.bots.tactics.pieces import pieces_of
from ardennes.bots.tactics.stakes import Stakes
from ardennes.bots.tactics.targets import SURRENDER, Target
from ardennes.bots.tactics.threats import Threats
from ardennes.content.library import load_scenarios
from ardennes.rules.model import hexes, orders
from ardennes.rules.model.scenario import Army, Objective
from ardennes.rules.terms import Side, Stance
from support.exercises import ARMIES, ROAD, TOWN, fight, of_kind
from support.positions import Match, column, german, us

THREE_TO_ONE = 5


@pytest.fixture(scope="module")
def table():
    return Expectations(load_scenarios()["tutorial"].charts.assault)


def test_the_average_of_a_column_is_the_tables(table):
    """At 3:1 the ten rolls read 1/0 twice, 1/0P, 0/0P twice, 0/1P, and 0/1R four times."""
    holding = table.at(THREE_TO_ONE, 0, Defence(3, 6, Stance.HOLD))
    assert holding == pytest.approx((0.3, 0.5, 0.4 + 0.4 * 0.4, 0.4 + 0.4 * 0.4))
    yielding = table.at(THREE_TO_ONE, 0, Defence(3, 6, Stance.GIVE_GROUND))
    assert yielding.defender_steps == pytest.approx(0.5 - 0.1 * 0.6)
    last_step = table.at(THREE_TO_ONE, 0, Defence(1, 6, Stance.HOLD))
    assert (last_step.emptied, last_step.retreats) == pytest.approx((0.5 + 0.3 * 0.4, 0.3 * 0.4))
    standing = table.at(THREE_TO_ONE, 0, Defence(3, 6, Stance.AT_ALL_COSTS))
    assert standing.emptied == pytest.approx(0.4 * holding.emptied)
    assert standing.defender_steps == pytest.approx(0.5 + 0.6 * holding.emptied)


@pytest.mark.parametrize(("attack", "column"), [(1, -1), (2, 0), (17, 4), (18, 5), (99, 8)])
def test_odds_are_rounded_for_the_defender(table, attack, column):
    assert table.column(attack, 6) == column


def test_a_layout_that_is_changed_piece_by_piece_is_worth_the_same_as_one_made_afresh(table):
    attackers = [german(f"a{n}", "0513") for n in range(2)]
    attackers += [german(f"t{n}", "0613", kind="armour") for n in range(2)]
    view = Match(us("x", TOWN), us("y", "0611"), *attackers, start="german mode").view()
    situation = Situation(view, Side.GERMAN)

    def empty_layout():
        threats = Threats(situation, table)
        threats.note(view, view.stack(Side.US, TOWN), 1)
        targets = [Target(situation, view, table, h, 1, seen=True) for h in (TOWN, "0611")]
        return Layout(targets, Appraisal(situation, view, threats, Stakes(situation, (), ())), 7)

    chance, layout, pieces = Random(1), empty_layout(), pieces_of(view, view.army(Side.GERMAN))
    posts = sorted(set(hexes.within(TOWN, 2)) - {TOWN, "0611"})
    for piece in pieces:
        piece.prepared = frozenset(posts)
        layout.place(piece, piece.unit.hex, None)
    for _ in range(200):
        piece, post = chance.choice(pieces), chance.choice(posts)
        aim = chance.choice([None, *view.enemies_around(Side.GERMAN, post)])
        layout.lift(piece)
        promised = layout.worth + layout.gain(piece, post, aim)
        layout.place(piece, post, aim)
        fresh = empty_layout()
        for each in pieces:
            fresh.place(each, each.hex, each.target)
        assert layout.worth == pytest.approx(promised) == fresh.worth


def rings(costs, steps, checkpoints=()):
    """Two roads lead from the US sources at 0101 and 0901 to a stack at 0520."""
    roads = [("primary", column("0101", "0120")), ("primary", column("0901", "0920"))]
    armies = ARMIES | {Side.US: Army(sources=("0101", "0901"))}
    armies[Side.GERMAN] = Army(checkpoints=checkpoints)
    view = Match(us("a", "0520"), routes=roads, scenario={"armies": armies}).view()
    return list(best_rings(view, Side.US, {"0520": steps}, lambda hex_: costs.get(hex_, 99)))


def test_a_ring_has_the_cheapest_post_on_every_road():
    assert rings({"0105": 3, "0108": 2, "0910": 4}, steps=7) == [Ring(("0108", "0910"), 7)]


def test_a_road_with_a_checkpoint_needs_no_post():
    assert rings({"0108": 2, "0910": 4}, steps=5, checkpoints=("0905",)) == [Ring(("0108",), 5)]


def test_no_ring_is_closed_that_costs_more_than_it_would_catch():
    assert rings({"0108": 2, "0910": 4}, steps=5) == []


def test_weak_units_in_danger_gather_in_one_hex():
    def hexes_held(level):
        units = us("a", "0313"), us("b", "0413"), german("g0", "0415"), german("g1", "0415")
        keys = {"counters": {id_: {"attack": 9} for id_ in ("g0", "g1")}}
        keys["scenario"] = {"objectives": (Objective("0413", 3, Side.US),)}
        return set(fight(Side.US, 1, *units, level=level, **keys)[0].stacks[Side.US])

    assert hexes_held(Level.GENERAL) == {"0413"}
    assert len(hexes_held(Level.VETERAN)) == 2


def test_supply_that_fails_for_no_known_cause_sends_a_patrol_down_the_road():
    def goals(*raiders):
        body = (us(f"u{n}", f"052{n}") for n in range(4))
        scenario = {"armies": ARMIES, "traces_supply": True}
        match = Match(*body, *raiders, start="us mode", routes=ROAD, scenario=scenario)
        while match.truth.now.turn < 1:
            match.give(orders.EndPhase())
        weights = doctrine.tuned()[Role.DEFENCE]
        situation = Situation(match.view(), Side.US, weights)
        return [goal.hex for goal in encirclement.goals(situation, large_army=False)]

    assert goals(german("raider", "0508")) == ["0501"]
    assert goals() == []


def test_only_one_unit_of_a_garrison_pays_a_step_to_stand_fast():
    garrison = us("a", TOWN), us("b", TOWN)
    truth, _ = fight(Side.US, 1, *garrison, german("g", "0512"), level=Level.GENERAL)
    assert sorted(status.stance for status in map(truth.statuses.get, "ab")) == [
        Stance.AT_ALL_COSTS,
        Stance.HOLD,
    ]


def test_it_digs_where_it_stays():
    _, given = fight(Side.US, 1, us("a", TOWN), german("g", "0512"), level=Level.GENERAL)
    assert [order.units for order in of_kind(given, orders.Build)] == [("a",)]


def test_it_does_not_assault_with_the_odds_against_it():
    units = us("a", TOWN), us("b", TOWN), german("g", "0511")
    truth, given = fight(Side.GERMAN, 2, *units, level=Level.GENERAL, routes=ROAD)
    assert not of_kind(given, orders.Assault)
    assert truth.tally(Side.GERMAN).steps_lost == 0


def test_it_stands_next_to_an_isolated_stack_that_is_too_strong_to_assault():
    def worth_of_contact(*, isolated):
        view = Match(us("x", TOWN), german("g", "0512"), start="german mode").view().fork()
        view.put(replace(view.units["x"], isolated=isolated))
        table = Expectations(view.charts.assault)
        target = Target(Situation(view, Side.GERMAN), view, table, TOWN, 0, seen=True)
        return target.worth((), target.closes["0511"], 0) - target.worth((), 0, 0)

    assert worth_of_contact(isolated=True) == pytest.approx(3 * SURRENDER)
    assert worth_of_contact(isolated=False) == 0


def test_the_fewer_its_ways_out_the_less_it_likes_to_end_beside_the_enemy_in_the_open(table):
    def cost(*enemies):
        units = [us(f"x{n}", hex_) for n, hex_ in enumerate(enemies)]
        view = Match(
            *units, german("g", "0512"), start="german mode", options={"fog": False}
        ).view()
        situation = Situation(view, Side.GERMAN)
        appraisal = Appraisal(situation, view, Threats(situation, table), Stakes(situation, (), ()))
        return appraisal.idling(*pieces_of(view, view.army(Side.GERMAN)), "0512")

    assert 0 == cost("0509") < cost("0511") < cost("0511", "0514") < cost("0511", "0513")
