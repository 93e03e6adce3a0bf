"""Tune the general's weights by self-play, and write them where it reads them.

Each trial is two games on one seed. In the first, every weight in the file is nudged up or down at
random, and in the second the other way. Each weight then moves a little towards the better game.
"""

import argparse
import gc
import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from multiprocessing import Pool
from random import Random
from statistics import fmean
from typing import NamedTuple

import msgspec

from ardennes.bots.general import doctrine
from ardennes.bots.general.doctrine import Role
from ardennes.bots.levels import SKILLS, Level
from ardennes.bots.player import Player
from ardennes.bots.weights import Weights
from ardennes.content.library import load_scenarios
from ardennes.engine.dice import keyed_dice
from ardennes.engine.game import Game
from ardennes.rules.model.scenario import Options
from ardennes.rules.terms import Side
from ardennes.views.sandbox import Sandbox

BATTLES = {
    "bastogne": 1,
    "st-vith": 3,
    "celles": 5,
    "elsenborn": 5,
    "peiper": 2,
    "skyline-drive": 6,
    "wahlerscheid": 6,
}
"""The trials of each in a round: more of those that are quick."""
POOL = {Level.VETERAN: 12, Level.GENERAL: 6, Level.RAIDER: 1, Level.DOOMSTACK: 1}
"""Its opponents, and how often it meets each."""
NUDGE = 0.45
"""In the logarithm of a weight."""
SHARED = 0.6
"""How far a lesson that is learned in attack holds for defence, and the reverse."""
FREAK = 2
"""A difference counts as no more than this many times the usual one."""

Numbers = dict[str, float]
setups = cache(load_scenarios)


class Trial(NamedTuple):
    battle: str
    seed: str
    side: Side
    opponent: Level
    signs: dict[str, int]

    @property
    def role(self) -> Role:
        return doctrine.role_of(setups()[self.battle].scenario, self.side)


def draw(battle: str, seed: str, names: Iterable[str]) -> Trial:
    chance = Random(seed)
    [opponent] = chance.choices(list(POOL), list(POOL.values()))
    signs = {name: chance.choice((-1, 1)) for name in names}
    return Trial(battle, seed, chance.choice(list(Side)), opponent, signs)


def general(side: Side, seed: str, weights: Numbers) -> Player:
    """It does not look ahead here, which would make each game several times as long."""
    skill = replace(SKILLS[Level.GENERAL], weights=Weights(**weights), looks_ahead=False)
    return Player(Level.GENERAL, side, seed, skill=skill)


def lead(trial: Trial, weights: dict[Role, Numbers], nudge: float) -> int:
    side, setup = trial.side, setups()[trial.battle]
    tried = {k: v * math.exp(nudge * trial.signs[k]) for k, v in weights[trial.role].items()}
    rival = Player(trial.opponent, side.enemy, trial.seed)
    if trial.opponent is Level.GENERAL:
        role = doctrine.role_of(setup.scenario, side.enemy)
        rival = general(side.enemy, trial.seed, weights[role])
    players = {side: general(side, trial.seed, tried), side.enemy: rival}
    dice = keyed_dice(trial.seed)
    game = Game.blank(setup, Options()).set_up().game.start(dice).game
    box = Sandbox(game.truth, {each: game.view(each) for each in Side})
    while not (outcome := box.truth.now.outcome):
        acting = box.truth.to_act
        box = box.after(players[acting].next_order(box.views[acting]), dice)
    return outcome.points[side] - outcome.points[side.enemy]


def save(weights: dict[Role, Numbers]) -> None:
    short = {
        role: {k: float(f"{v:.3g}") for k, v in each.items()} for role, each in weights.items()
    }
    doctrine.TUNED.write_bytes(msgspec.json.format(msgspec.json.encode(short)) + b"\n")


def tune(rounds: int, rate: float, seed: str, jobs: int) -> None:
    weights = msgspec.json.decode(doctrine.TUNED.read_bytes(), type=dict[Role, Numbers])
    battles = [name for name, trials in BATTLES.items() for _ in range(trials)]
    squares: dict[str, list[int]] = defaultdict(list)
    setups()
    gc.freeze()
    gc.set_threshold(100_000)
    with Pool(jobs) as pool:
        for round_ in range(rounds):
            trials = [
                draw(battle, f"tuning/{seed}/{round_}/{n}", weights[Role.ATTACK])
                for n, battle in enumerate(battles)
            ]
            games = [(trial, weights, nudge) for trial in trials for nudge in (NUDGE, -NUDGE)]
            leads = pool.starmap(lead, games, chunksize=1)
            gains = [up - down for up, down in zip(leads[::2], leads[1::2], strict=True)]
            for trial, gain in zip(trials, gains, strict=True):
                squares[trial.battle].append(gain**2)
            for trial, gain in zip(trials, gains, strict=True):
                surprise = min(
                    max(gain / math.sqrt(fmean(squares[trial.battle]) + 1), -FREAK), FREAK
                )
                for role, each in weights.items():
                    step = rate * surprise * (1 if role is trial.role else SHARED)
                    each.update({k: v * math.exp(step * trial.signs[k]) for k, v in each.items()})
            save(weights)
            print(f"Round {round_ + 1} of {rounds}: mean lead {fmean(leads):+.1f}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help="of 56 games each")
    parser.add_argument(
        "--rate", type=float, default=0.012, help="the step, for a usual difference"
    )
    parser.add_argument("--seed", default="1")
    parser.add_argument("--jobs", type=int, default=2)
    tune(**vars(parser.parse_args()))
