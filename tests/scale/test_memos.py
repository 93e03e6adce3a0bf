"""What is remembered about a scenario goes when the scenario does."""

import gc
import pickle
import weakref

from ardennes.bots.levels import Level
from ardennes.bots.player import Player
from ardennes.content.library import DATA, load_scenario
from ardennes.engine.dice import keyed_dice
from ardennes.engine.game import Game
from ardennes.rules.model.orders import EndPhase
from ardennes.rules.model.scenario import Options
from ardennes.rules.movement.reach import reach
from ardennes.rules.terms import Side
from ardennes.store.content import scenario_digest
from ardennes.views.outlook import Scorekeeper
from ardennes.views.sandbox import Sandbox


def test_no_cache_keeps_a_scenario_or_its_board_alive():
    def played():
        setup, dice = load_scenario(DATA / "scenarios" / "celles.toml"), keyed_dice("1")
        game = Game.blank(setup, Options()).set_up().game.start(dice).game
        box = Sandbox(game.truth, {side: game.view(side) for side in Side})
        view = box.after(EndPhase(), dice).after(EndPhase(), dice).views[Side.GERMAN]
        assert Scorekeeper().outlook(view).forecast
        assert reach(view, [view.army(Side.GERMAN)[0].id])
        assert Player(Level.GENERAL, Side.GERMAN, "1").next_order(game.view(Side.GERMAN))
        assert scenario_digest(setup)
        assert pickle.loads(pickle.dumps(setup)).scenario == setup.scenario
        return weakref.ref(setup), weakref.ref(setup.board)

    remnants = played()
    gc.collect()
    assert [each() for each in remnants] == [None, None]
