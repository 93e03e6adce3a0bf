"""Measure Ardennes. With no part named, compare it with the peer and the floor."""

import argparse
import gc
import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import NamedTuple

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
    turns,
)
from benchmarks.commits import Commit
from benchmarks.machine import Figures

LOADS: dict[str, tuple[Callable[..., AbstractAsyncContextManager[turns.Load]], str]] = {
    "ardennes": (throughput.ardennes, "orders a second in 50 campaigns"),
    "real_play": (real_play.load, "the same, with all that the players' pages ask"),
    "peer": (throughput.peer, "bare orders for boardgame.io, installed on first use"),
    "floor": (throughput.floor, "the same for our stack with no game"),
    "untuned": (throughput.untuned_peer, "the peer as installed: development mode, with undo"),
}
"""The parts that run together, and take turns."""
ALONE = {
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
PARTS = {name: meaning for name, (_, meaning) in (LOADS | ALONE).items()}
COMPARISON = ("ardennes", "peer", "floor")
SIDE_BY_SIDE = ("ardennes", "real_play", "storage")
"""The parts that `--against` compares unless others are named. They play both editions."""
NOT_OURS = ("peer", "untuned")


class Run(NamedTuple):
    """Of one part. `prefix` begins the names of its figures."""

    part: str
    edition: int
    prefix: str = ""
    commit: Commit | None = None

    def begin(self) -> None:
        whose = f"at {self.commit.name}" if self.commit else f"edition {self.edition}"
        machine.say(f"Starting: {self.part}, {whose}...")
        recording.EDITION.set(self.edition)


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
    runs = []
    for name in PARTS if asked.write else named or usual:
        if commit and name not in NOT_OURS and name in (named or SIDE_BY_SIDE):
            runs += _side_by_side(name, commit)
        else:
            runs.append(Run(name, asked.edition))
    measured = uvloop.run(_in_turns([run for run in runs if run.part in LOADS]))
    results = _by_part(measured | {run: _alone(run) for run in runs if run.part in ALONE})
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
    for name, meaning in PARTS.items():
        parser.add_argument(f"--{name.replace('_', '-')}", action="store_true", help=meaning)
    return parser.parse_args()


def _side_by_side(name: str, commit: Commit) -> list[Run]:
    """Both commits play the games of edition 1, which is all that the first release knows."""
    latest = Run(name, LATEST.number, f"edition_{LATEST.number}_")
    return [Run(name, 1), Run(name, 1, "baseline_", commit), latest]


async def _in_turns(runs: Sequence[Run]) -> dict[Run, Figures]:
    loads = {}
    async with AsyncExitStack() as running:
        for run in runs:
            run.begin()
            start, _ = LOADS[run.part]
            server = start(run.commit) if run.commit else start()
            loads[run] = await running.enter_async_context(server)
        await turns.take_turns(list(loads.values()))
    return {run: _with_load_average(load.figures()) for run, load in loads.items()}


def _alone(run: Run) -> Figures:
    run.begin()
    if run.commit:
        return run.commit.measure(run.part)
    measure, _ = ALONE[run.part]
    return _with_load_average(uvloop.run(measure()))


def _with_load_average(figures: Figures) -> Figures:
    return figures | {"load_average": machine.load_average()}


def _by_part(measured: Mapping[Run, Figures]) -> dict[str, Figures]:
    parts: dict[str, Figures] = {}
    for run, figures in measured.items():
        part = parts.setdefault(run.part, {})
        part |= {"baseline": run.commit.name} if run.commit else {}
        part |= {run.prefix + name: value for name, value in figures.items()}
    return parts


main()
