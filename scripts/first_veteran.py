"""Run by `rate_veteran` on the first release's code, so the names imported are that release's.

It keeps a game of its own, writes its orders, reads its opponent's, and at last writes the score.
"""

# ruff: noqa: I001
import sys
from pathlib import Path

import msgspec

from ardennes.bots.levels import Level
from ardennes.bots.player import Player
from ardennes.content.library import load_scenario
from ardennes.engine.dice import keyed_dice
from ardennes.engine.game import Game
from ardennes.rules.orders import Order
from ardennes.rules.scenario import Options
from ardennes.rules.terms import Side


def write(value: object) -> None:
    print(msgspec.json.encode(value).decode(), flush=True)


path, side, seed = sys.argv[1:]
player, dice = Player(Level.VETERAN, Side(side), seed), keyed_dice(seed)
game = Game.blank(load_scenario(Path(path)), Options()).set_up().game.start(dice).game
while not (clock := game.truth.clock).outcome:
    if clock.side is player.side:
        write(order := player.next_order(game.view(clock.side)))
    else:
        order = msgspec.json.decode(sys.stdin.readline(), type=Order)
    game = game.give(clock.side, order, dice).game
write(clock.outcome.points)
