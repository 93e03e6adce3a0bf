"""Small positions in which the general sees what the veteran does not."""

from dataclasses import replace

import pytest
from msgspec import structs

from ardennes.bots.general import doctrine
from ardennes.bots.general.doctrine import Role
from ardennes.bots.levels import Level
from ardennes.bots.player import Player
from ardennes.bots.suggestion import suggest
from ardennes.content.library import load_scenarios
from ardennes.rules.model import hexes, orders
from ardennes.rules.model.formations import Formation, LaterOrders
from ardennes.rules.model.scenario import Objective
from ardennes.rules.terms import Side
from ardennes.views import lookahead
from ardennes.views.sandbox import Sandbox
from support.exercises import ARMIES, ROAD, TOWN, fight, of_kind
from support.positions import Match, german, us


def general(side, turns, *units, **keys):
    return fight(side, turns, *units, level=Level.GENERAL, **keys)


def test_the_side_that_starts_with_fewer_places_attacks():
    setups = load_scenarios()
    roles = {name: doctrine.role_of(setups[name].scenario, Side.US) for name in setups}
    assert roles["wahlerscheid"] is Role.ATTACK
    assert roles["bastogne"] is roles["campaign"] is Role.DEFENCE


def test_armour_with_no_place_to_take_hunts_unguarded_guns():
    def steps_taken(level):
        units = us("guns", "0827", kind="artillery"), german("tanks", "0528", kind="armour")
        truth, _ = fight(
            Side.GERMAN,
            1,
            *units,
            level=level,
            counters={"tanks": {"attack": 14}, "guns": {"defence": 1}},
            scenario={"objectives": ()},
        )
        return truth.tally(Side.US).steps_lost

    assert steps_taken(Level.GENERAL) > steps_taken(Level.VETERAN) == 0


def test_a_defender_is_surrounded_before_he_is_driven_back():
    def steps_taken(level):
        attackers = (german(f"a{n}", "0512") for n in range(2))
        truth, _ = fight(
            Side.GERMAN,
            1,
            us("garrison", TOWN, steps=3),
            *attackers,
            german("scouts", "0710", kind="armour"),
            level=level,
            counters={"a0": {"attack": 30}, "a1": {"attack": 30}, "scouts": {"armour": 0}},
        )
        return truth.tally(Side.US).steps_lost

    assert steps_taken(Level.GENERAL) == 2
    assert steps_taken(Level.VETERAN) == 1


def test_it_marches_through_the_night_to_reach_an_empty_place():
    def outcome(level):
        match = Match(
            german("a", "0517"),
            start="german mode",
            routes=ROAD,
            scenario={"objectives": (Objective(TOWN, 10, Side.US),), "armies": ARMIES},
            time="night",
        )
        player, given = Player(level, Side.GERMAN, "1"), []
        while match.truth.is_night:
            given.append(player.next_order(match.view()))
            match.give(given[-1])
        return match.truth.holders[TOWN], len(of_kind(given, orders.ExtendNight))

    assert outcome(Level.GENERAL) == (Side.GERMAN, 1)
    assert outcome(Level.VETERAN) == (Side.US, 0)


@pytest.mark.parametrize("told", ["0205", "1005"])
def test_a_formation_keeps_to_the_axis_that_the_scenario_gives_it(told):
    places = (Objective("0205", 5, Side.US), Objective("1005", 5, Side.US))
    formations = (Formation("Division", Side.GERMAN, advance=(told,)),)
    truth, _ = general(
        Side.GERMAN,
        2,
        *(german(f"a{n}", "0618") for n in range(2)),
        counters={f"a{n}": {"formation": "Division"} for n in range(2)},
        scenario={"objectives": places, "formations": formations},
        routes=(),
    )
    [other] = {place.hex for place in places} - {told}
    for unit in truth.units.values():
        assert hexes.distance(unit.hex, told) < hexes.distance(unit.hex, other)


@pytest.mark.parametrize(("turn", "expected"), [(1, "1005"), (9, "0205")])
def test_later_orders_take_the_place_of_a_formations_own_from_their_turn(turn, expected):
    scenario = {
        "objectives": (),
        "formations": (Formation("Division", Side.GERMAN, advance=("0205",)),),
        "later_orders": (LaterOrders(Side.GERMAN, "Division", turn, hold=("1005",)),),
    }
    counters = {"a": {"formation": "Division"}}
    units = german("a", "0612"), us("far", "0130")
    truth, _ = general(Side.GERMAN, 5, *units, counters=counters, scenario=scenario, routes=())
    assert hexes.distance(truth.units["a"].hex, expected) <= 1


def raiders_near_an_empty_town():
    return Match(
        us("garrison", "0512"),
        german("raiders", "0713", kind="armour"),
        german("hidden", "0528"),
        start="us mode",
        routes=ROAD,
        scenario={"objectives": (Objective(TOWN, 10, Side.US),), "armies": ARMIES},
    )


def test_an_imagined_enemy_has_only_what_has_been_seen_of_him():
    box = Sandbox.of(lookahead.imagine(raiders_near_an_empty_town().view(), Side.US))
    assert set(box.truth.units) == set(box.views[Side.GERMAN].units) == {"garrison", "raiders"}
    assert set(box.views[Side.GERMAN].statuses) == {"raiders"}


def test_looking_ahead_mends_a_plan_that_would_lose_a_place():
    def holder(*, looks_ahead):
        """Its usual plan is made careless, so that only the look ahead can save the town."""
        match = Match(
            us("garrison", "0513"),
            german("raiders", "0813", kind="armour"),
            start="us mode",
            routes=ROAD,
            scenario={
                "objectives": (Objective(TOWN, 10, Side.US), Objective("0516", 6, Side.GERMAN)),
                "armies": ARMIES,
            },
        )
        usual = doctrine.skill_of(Level.GENERAL, match.truth.scenario, Side.US)
        careless = structs.replace(usual.weights, alarm=2000, place_won=0, horizon=9)
        skill = replace(usual, weights=careless, looks_ahead=looks_ahead)
        players = {
            Side.US: Player(Level.GENERAL, Side.US, "1", skill=skill),
            Side.GERMAN: Player(Level.VETERAN, Side.GERMAN, "1"),
        }
        while match.truth.now.turn == 0:
            match.give(players[match.truth.to_act].next_order(match.view()))
        return match.truth.holders[TOWN]

    assert holder(looks_ahead=False) is Side.GERMAN
    assert holder(looks_ahead=True) is Side.US


def test_it_tells_of_its_progress_as_it_thinks():
    told = []
    Player(Level.GENERAL, Side.US, "1").next_order(raiders_near_an_empty_town().view(), told.append)
    assert len(told) > 1
    assert told == sorted(set(told))
    assert told[0] > 0
    assert told[-1] < 1


def test_a_suggested_plan_shows_digging_only_by_those_who_stay():
    def kinds(start):
        match = Match(
            us("a", start),
            german("g", "0513"),
            start="us mode",
            routes=ROAD,
            scenario={"objectives": (Objective(TOWN, 10, Side.US),), "armies": ARMIES},
        )
        return [step.kind for step in suggest(match.view(), Level.GENERAL, Side.US, "1").steps]

    assert kinds(TOWN) == ["work"]
    assert kinds("0511") == ["move"]
