"""A scenario made of a moment of a game, and the mines that a scenario can start with."""

from itertools import takewhile

import pytest
from msgspec.structs import replace

from ardennes.bots import selfplay
from ardennes.bots.levels import Level
from ardennes.content.checking.scenarios import check_scenario
from ardennes.content.editing.documents import document_of
from ardennes.content.editing.findings import check_document
from ardennes.content.editing.playing_on import playing_on
from ardennes.content.library import DATA, load_scenario
from ardennes.engine.game import Game
from ardennes.rules.model.formations import LaterOrders
from ardennes.rules.model.scenario import Options, Setup
from ardennes.rules.terms import Audience, Side
from ardennes.rules.turn import victory


def built_in(id_):
    return load_scenario(DATA / f"scenarios/{id_}.toml")


def standing(truth):
    return {unit.id.replace("+", "-co"): (unit.hex, unit.steps) for unit in truth.units.values()}


def bridges(truth):
    return {
        side for side in (*truth.board.bridges, *truth.bridges) if truth.bridges.get(side, True)
    }


@pytest.mark.parametrize(("id_", "turns"), [("skyline-drive", 7), ("celles", 3)])
def test_play_goes_on_from_the_same_position_and_the_same_level_of_victory(id_, turns):
    steps = selfplay.play(built_in(id_), Options(), dict.fromkeys(Side, Level.VETERAN), "test")
    truths = takewhile(lambda truth: truth.now.turn < turns, (step.game.truth for step in steps))
    moments = {truth.now.turn: truth for truth in truths}
    for then in list(moments.values())[::2]:
        setup, findings = check_document(document_of(playing_on(then)))
        assert setup, findings
        again = Game.blank(setup, Options()).set_up().game.truth
        assert standing(again) == standing(then)
        assert bridges(again) == bridges(then)
        assert (again.turn, again.now.side) == (then.turn, then.now.side)
        assert again.scenario.turns[-1] == then.scenario.turns[-1]
        assert victory.level(again).name == victory.level(then).name
        for side in Side:
            assert again.ledgers[side].due == then.ledgers[side].due
            assert again.ledgers[side].mines == then.ledgers[side].mines


def test_later_orders_keep_their_dates_and_the_latest_that_is_past_still_stands():
    setup = built_in("skyline-drive")
    formation, place = setup.scenario.formations[0], setup.scenario.objectives[0].hex
    orders = tuple(
        LaterOrders(formation.side, formation.name, turn, hold=(place,) * (turn == 2))
        for turn in (5, 2, 1)
    )
    setup = Setup(replace(setup.scenario, later_orders=orders), setup.map, setup.charts)
    truth = Game.blank(setup, Options()).set_up().game.truth.fork()
    truth.set_now(turn=3)
    shifted = playing_on(truth).scenario.later_orders
    assert [(each.turn, each.hold) for each in shifted] == [(0, ()), (0, (place,)), (2, ())]


def mined(hex_):
    tutorial = built_in("tutorial")
    draft = replace(tutorial.draft, us=replace(tutorial.draft.us, mines=(hex_,)))
    return check_scenario(draft, tutorial.map, tutorial.charts)


def test_mines_laid_before_the_battle_are_known_only_to_their_side():
    corner = built_in("tutorial").scenario.window[0]
    setup = mined(corner).setup
    game = Game.blank(setup, Options()).set_up().game
    assert game.view(Side.US).ledgers[Side.US].mines == (corner,)
    assert Side.US not in game.view(Side.GERMAN).ledgers
    assert not game.view(Audience.SPECTATOR).ledgers
    without = Game.blank(setup, Options(minefields=False)).set_up().game
    assert without.truth.ledgers[Side.US].mines == ()


def test_mines_cannot_lie_under_a_unit():
    [problem] = mined(built_in("tutorial").scenario.deployments[0].hex).problems.errors
    assert problem.keys == ("us", "mines", 0)
