"""Play today's veteran against the first release's, on that release's battles and rules."""

import argparse
import os
import shutil
import sys
from multiprocessing import Pool
from pathlib import Path
from statistics import fmean
from subprocess import PIPE, Popen

import msgspec

from ardennes.bots.levels import Level
from ardennes.bots.player import Player
from ardennes.content.library import load_scenario
from ardennes.engine.dice import keyed_dice
from ardennes.engine.game import Game
from ardennes.rules.model.edition import FIRST
from ardennes.rules.model.orders import Order
from ardennes.rules.model.rows import Outcome
from ardennes.rules.model.scenario import Options
from ardennes.rules.terms import Side
from benchmarks import commits
from rate_general import share

BATTLES = ["wahlerscheid", "skyline-drive", "celles", "elsenborn", "st-vith", "bastogne"]


def as_first_release(order: Order) -> bytes:
    """Without the fields that it leaves unset, some of which that release does not know."""
    fields = msgspec.to_builtins(order).items()
    return msgspec.json.encode({name: value for name, value in fields if value is not None})


def gather(first: commits.Commit) -> None:
    """Its map and charts go beside its battles, where they take the place of today's."""
    data, folder = first.folder / "server/ardennes/content/data", first.folder / "battles"
    shutil.copytree(data / "scenarios", folder, dirs_exist_ok=True)
    (folder / "standard").mkdir(exist_ok=True)
    shutil.copy(data / "charts.toml", folder / "standard/charts.toml")
    shutil.copy(data / "maps/ardennes.toml", folder / "standard/map.toml")


def play(first: commits.Commit, battle: str, side: Side, seed: str) -> Outcome:
    """Today's veteran has `side`. Each release referees the game, and they must agree."""
    path = first.folder / "battles" / f"{battle}.toml"
    player, dice = Player(Level.VETERAN, side, seed), keyed_dice(seed)
    game = Game.blank(load_scenario(path), Options(), FIRST).set_up().game.start(dice).game
    script = Path(__file__).with_name("first_veteran.py")
    command = [sys.executable, "-P", script, path, side.enemy, seed]
    with Popen(command, stdin=PIPE, stdout=PIPE, env=os.environ | first.variables) as rival:
        while not (outcome := game.truth.now.outcome):
            if (acting := game.truth.to_act) is side:
                order = player.next_order(game.view(side))
                rival.stdin.write(as_first_release(order) + b"\n")
                rival.stdin.flush()
            else:
                order = msgspec.json.decode(rival.stdout.readline(), type=Order)
            game = game.give(acting, order, dice).game
        if msgspec.json.decode(rival.stdout.readline()) != outcome.points:
            raise RuntimeError(f"The two releases scored {battle}, seed {seed}, differently")
    return outcome


def rate(games: int, seed: int, jobs: int) -> None:
    first, seeds = commits.export(commits.FIRST_RELEASE), map(str, range(seed, seed + games))
    gather(first)
    plays = [(first, battle, side, each) for each in seeds for battle in BATTLES for side in Side]
    with Pool(jobs) as pool:
        outcomes = pool.starmap(play, plays, chunksize=1)
    results = [(side, outcome) for (_, _, side, _), outcome in zip(plays, outcomes, strict=True)]
    decided = [outcome.winner == side for side, outcome in results if outcome.winner != "draw"]
    lead = fmean(outcome.points[side] - outcome.points[side.enemy] for side, outcome in results)
    print(f"Today's won {sum(decided)} of {len(decided)} decided games, of {len(results)} played:")
    print(f"{share(sum(decided), len(decided))}, with a mean lead of {lead:+.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5, help="on each side of each battle")
    parser.add_argument("--seed", type=int, default=5001, help="the first")
    parser.add_argument("--jobs", type=int, default=2)
    rate(**vars(parser.parse_args()))
