"""A short run of `scripts/chaos`, and proof that its count would notice a fault."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from msgspec.structs import replace

from ardennes.formats.hosted import Progress
from ardennes.hosting.results import counting
from ardennes.rules.model.orders import EndPhase
from ardennes.rules.model.scenario import Setup
from ardennes.rules.terms import Audience, Side
from ardennes.store import keys
from fault_injection import clients, league, tables, verdict
from support.processes import clean_environment
from support.results import add_account, add_game
from trust.staging import CROSSROADS

SCRIPTS = Path(__file__).parents[2] / "scripts"


def test_a_short_run_loses_duplicates_and_diverges_nothing():
    command = [SCRIPTS / "chaos", "--json", "--faults=8", "--seed=6"]
    result = subprocess.run(command, env=clean_environment(), capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    figures = json.loads(result.stdout)
    assert figures.pop("acknowledged") >= 45
    assert figures.pop("rated") >= 2
    assert figures == {"faults": 8, "lost": 0, "duplicated": 0, "diverged": 0, "miscounted": 0}
    assert all(kind in result.stderr for kind in ("worker", "redis", "connection", "reply"))
    assert int(re.search(r"(\d+) orders in teams", result.stderr)[1]) > 0
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("fault", [None, "lost", "duplicated", "diverged"])
async def test_each_kind_of_failure_is_counted(online, host, database, fault):
    us = await host.sit(online, "us", setup=CROSSROADS)
    await us.end_phases(3)
    reading = await database.games.read(online["id"], 0)
    entries = [row.entry for row in reading.entries]
    shown = [entry.updates[Audience.US] for entry in entries[2:]]
    given = [tables.Given(Side.US, seen, EndPhase(withdraw=True)) for seen in (2, 3, 4)]
    if fault == "lost":
        given.append(given[-1]._replace(seen=5))
    elif fault == "duplicated":
        given.pop()
    elif fault == "diverged":
        shown[0] = replace(shown[0], patch=shown[1].patch)
    witnesses = {Audience.US: clients.Testimony(us.view, us.number, shown)}
    match = tables.Match(online["id"], CROSSROADS, witnesses, given)
    assert +verdict.judge(match, entries, reading.hosted) == ({fault: 1} if fault else {})


async def test_a_game_that_is_counted_never_or_twice_is_noticed(database):
    players = [await add_account(database) for _ in Side]
    hosted = await add_game(database, *players, progress=Progress(), assistance=True)  # no outbox
    setup = Setup(replace(CROSSROADS.scenario, id="unplayed"), CROSSROADS.map, CROSSROADS.charts)
    told, found = [league.Result(hosted.id, hosted.rated, Side.US, 0)], []
    for _times_counted in range(3):
        found.append(await league.miscounted(database, setup, told) > 0)
        await database.redis.delete(keys.results("game", hosted.id, str(hosted.created)))
        await counting.count(database, hosted.id)
    assert found == [True, False, True]
