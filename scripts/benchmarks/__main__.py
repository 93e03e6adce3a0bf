"""Measure Ardennes. With no part named, compare it with the peer and the floor."""

import argparse
import gc
import json

import uvloop

from ardennes.rules.model.edition import EDITIONS, LATEST
from ardennes.web.app import COLLECT_EVERY
from benchmarks import (
    browser,
    commits,
    crowds,
    editor,
    engine,
    machine,
    real_play,
    recording,
    report,
    scale,
    stalls,
    storage,
    throughput,
)
from benchmarks.machine import Figures

PARTS = {
    "ardennes": (throughput.ardennes, "orders a second in 50 campaigns"),
    "real_play": (real_play.measure, "the same, with all that the players' pages ask"),
    "peer": (throughput.peer, "bare orders for boardgame.io, installed on first use"),
    "floor": (throughput.floor, "the same for our stack with no game"),
    "untuned": (throughput.untuned_peer, "the peer as installed: development mode, with undo"),
    "orders": (engine.orders, "an order's cost by army size and by turn, and phase changes"),
    "reach": (engine.reaches, "a unit's reach"),
    "storage": (storage.measure, "bytes in Redis, and cold loads"),
    "sockets": (crowds.sockets, "5,000 sockets over 1,000 games, and then none"),
    "spectators": (crowds.spectators, "latency with 500 spectators"),
    "computer": (crowds.computer, "latency while the computer thinks"),
    "crowd": (stalls.measure, "latency beside a crowd at an end screen, an upload and computers"),
    "scale": (scale.measure, "costs with ten times the log, the lobby and the accounts"),
    "browser": (browser.measure, "loading and panning the campaign in Chromium"),
    "editor": (editor.measure, "panning and editing the campaign in the scenario editor"),
}
COMPARISON = ("ardennes", "peer", "floor")
SIDE_BY_SIDE = ("ardennes", "real_play", "storage")
"""The parts that `--against` compares unless others are named. They play both editions."""
NOT_OURS = ("peer", "untuned")


def main() -> None:
    asked = _arguments()
    if asked.record:
        recording.record_afresh()
        return
    against = asked.against or (commits.FIRST_RELEASE if asked.write else None)
    commit = commits.export(against) if against else None
    named = [name for name in PARTS if asked.all or getattr(asked, name)]
    usual = dict.fromkeys(COMPARISON + SIDE_BY_SIDE if commit else COMPARISON)
    gc.set_threshold(*COLLECT_EVERY)
    results = {}
    for name in PARTS if asked.write else named or usual:
        if commit and name not in NOT_OURS and name in (named or SIDE_BY_SIDE):
            results[name] = _side_by_side(name, commit)
        else:
            results[name] = _run(name, asked.edition)
    if asked.json:
        print(json.dumps(results))
    else:
        for name, figures in results.items():
            print(name, *(f"  {key}: {value}" for key, value in figures.items()), sep="\n")
    if asked.write:
        report.write(results)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    scope, games = parser.add_mutually_exclusive_group(), parser.add_mutually_exclusive_group()
    scope.add_argument("--all", action="store_true", help="every part")
    scope.add_argument("--write", action="store_true", help="every part, and update the docs")
    scope.add_argument("--record", action="store_true", help="play the latest edition's games anew")
    games.add_argument("--against", metavar="COMMIT", help="measure that commit too, in this run")
    games.add_argument(
        "--edition", type=int, choices=EDITIONS, default=LATEST.number, help="whose games to play"
    )
    for name, (_, meaning) in PARTS.items():
        parser.add_argument(f"--{name.replace('_', '-')}", action="store_true", help=meaning)
    return parser.parse_args()


def _side_by_side(name: str, commit: commits.Commit) -> Figures:
    """Both commits play the games of edition 1, which is all that the first release knows."""
    ours = _run(name, 1)
    machine.say(f"Measuring: {name}, at {commit.name}...")
    theirs = uvloop.run(real_play.measure(commit)) if name == "real_play" else commit.measure(name)
    if theirs is None:
        machine.say(f"{commit.name} has no such part.")
    figures = ours | {"baseline": commit.name} | _prefixed("baseline", theirs or {})
    return figures | _prefixed(f"edition_{LATEST.number}", _run(name, LATEST.number))


def _prefixed(prefix: str, figures: Figures) -> Figures:
    return {f"{prefix}_{key}": value for key, value in figures.items()}


def _run(name: str, edition: int) -> Figures:
    machine.say(f"Measuring: {name}, edition {edition}...")
    recording.EDITION.set(edition)
    figures = uvloop.run(PARTS[name][0]())
    return figures | {"load_average": machine.load_average()}


main()
