"""Play, break things, and then compare what the players were told with what Redis holds."""

import argparse
import asyncio
import json
import logging
import signal
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack, aclosing
from pathlib import Path
from random import Random

from ardennes.content.library import load_scenarios
from ardennes.store.database import Database
from ardennes.store.games import NoSuchGame
from ardennes.store.server.embedded import EmbeddedRedis
from fault_injection.cluster import ReplicatedCluster
from fault_injection.faults import Faults
from fault_injection.league import League
from fault_injection.servers import PATIENCE, OneRedis, Site, Store
from fault_injection.tables import Club
from fault_injection.verdict import judge

SCENARIOS = ("wahlerscheid", "skyline-drive", "celles")
RATED_SCENARIO, RATED_TABLES = "elsenborn", 2
"""No other table plays it, so its results by side are the league's alone."""
FAILURES = ("lost", "duplicated", "diverged", "miscounted")
TEAM_SCENARIO = "skyline-drive"


async def run(site: Site, url: str, count: int, seed: int) -> tuple[dict[str, int], str]:
    scenarios = load_scenarios()
    club = Club(site, Random(seed))
    faults = Faults(site, club, Random(seed))
    league = League(site, scenarios[RATED_SCENARIO], Random(seed))
    async with aclosing(Database(url)) as database:
        await league.enrol(database)
    async with asyncio.TaskGroup() as tasks:
        for _ in range(RATED_TABLES):
            tasks.create_task(league.keep_playing())
        for name in SCENARIOS:
            tasks.create_task(club.keep_playing(scenarios[name]))
        tasks.create_task(club.keep_playing(scenarios[TEAM_SCENARIO], in_teams=True))
        await faults.inflict(count)
        league.closing = True
        club.closing.set()
    found: Counter[str] = Counter()
    database = Database(url)
    for match in club.matches:
        try:
            entries = [row.entry for row in (await database.games.read(match.id, 0)).entries]
            hosted = (await database.games.hosted_games([match.id]))[match.id]
        except NoSuchGame:
            entries, hosted = [], None
        found += judge(match, entries, hosted)
    found["miscounted"] = await league.miscounted(database)
    await database.close()
    figures = {"faults": faults.done.total(), "acknowledged": club.acknowledged}
    figures["rated"] = len(league.results)
    kinds = ", ".join(f"{kind} {times}" for kind, times in sorted(faults.done.items()))
    in_teams = sum(len(match.acknowledged) for match in club.matches if match.team_mates)
    detail = (
        f"{len(club.matches)} games, {in_teams} orders in teams, {club.resent} orders sent again. "
        f"Faults: {kinds}."
    )
    return figures | {name: found[name] for name in FAILURES}, detail


def main() -> int:
    parser = argparse.ArgumentParser("scripts/chaos", description=__doc__)
    parser.add_argument("--faults", type=int, default=100, help="how many (default 100)")
    parser.add_argument("--seed", type=int, default=1, help="picks the faults, but not the dice")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument(
        "--failover",
        action="store_true",
        help="use a cluster with replicas, and kill its primaries",
    )
    parser.add_argument("--wait-for-replicas", type=int, default=0, help="as for `ardennes serve`")
    options = parser.parse_args()
    logging.getLogger("ardennes.store.server.embedded").setLevel(logging.ERROR)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    with ExitStack() as running:
        folder = Path(running.enter_context(tempfile.TemporaryDirectory(prefix="ardennes-chaos-")))
        store: Store = (
            running.enter_context(ReplicatedCluster(folder, Random(options.seed)))
            if options.failover
            else OneRedis(running.enter_context(EmbeddedRedis(folder)))
        )
        site = running.enter_context(Site(store, folder, options.wait_for_replicas))
        try:
            figures, detail = asyncio.run(run(site, store.url, options.faults, options.seed))
        except* TimeoutError:
            print(site.output(), file=sys.stderr)
            sys.exit(f"Play did not resume within {PATIENCE} seconds.")
        if "Traceback" in site.output():
            print(site.output(), file=sys.stderr)
    print(detail, file=sys.stderr)
    plain = ", ".join(f"{figure} {name}" for name, figure in figures.items())
    print(json.dumps(figures) if options.json else plain)
    return int(any(figures[name] for name in FAILURES))


sys.exit(main())
