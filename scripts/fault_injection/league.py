"""Short rated games among a few accounts, so that faults fall on endings and on their counting."""

import asyncio
import json
import secrets
from collections import Counter
from contextlib import suppress
from random import Random
from typing import NamedTuple
from urllib.parse import urlsplit

from ardennes.formats.ratings import Rating
from ardennes.hosting.accounts import registration, sessions
from ardennes.rules.model.orders import EndPhase, Resign
from ardennes.rules.model.position import View
from ardennes.rules.model.scenario import Options, Setup
from ardennes.rules.terms import Phase, Side
from ardennes.store import keys
from ardennes.store.content import scenario_digest
from ardennes.store.database import Database
from ardennes.store.outbox import CLAIM_SECONDS
from fault_injection.clients import Client
from fault_injection.servers import PATIENCE, Site, until

NAMES = ("Alder", "Birch", "Cedar")
"""Any two games share a player, so two workers may reach for one rating at once."""
PAUSE_SECONDS = 0.3


class Result(NamedTuple):
    """As the loser was told it."""

    game: str
    accounts: dict[Side, str]
    winner: Side
    turn: int


class League:
    def __init__(self, site: Site, setup: Setup, chance: Random) -> None:
        self.results: list[Result] = []
        self.closing = False
        self._site, self._setup, self._chance = site, setup, chance
        self._cookies: dict[str, str] = {}

    async def enrol(self, database: Database) -> None:
        for name in NAMES:
            account = await registration.proposed(database, name, secrets.token_hex(), "")
            await registration.register(database, account, "")
            session = await sessions.begin(database, account, "Chaos", "")
            self._cookies[account.id] = f"{secrets.token_urlsafe(24)}; ardennes_session={session}"

    async def keep_playing(self) -> None:
        while not self.closing:
            accounts = dict(zip(Side, self._chance.sample(list(self._cookies), 2), strict=True))
            us, german = (self._cookies[accounts[side]] for side in Side)
            terms = json.dumps({"scenario": self._setup.scenario.id, "rated": True})
            made = json.loads(await self._site.post(self._chance, "/api/games", us, terms))
            await self._site.post(self._chance, urlsplit(made["links"]["invite"]).path, german, "")
            await self._play(made["id"], accounts)
            await asyncio.sleep(PAUSE_SECONDS)

    async def _play(self, game: str, accounts: dict[Side, str]) -> None:
        """One side resigns: at once, or in the second turn, which counts in the results by side."""
        blank, last_turn = View.blank(self._setup, Options()), self._chance.randrange(2)
        clients = {s: Client(game, s, self._cookies[accounts[s]], blank) for s in Side}
        winner = self._chance.choice(list(Side))
        seen = clients[winner.enemy].seen
        async with asyncio.TaskGroup() as tasks:
            links = [
                tasks.create_task(client.stay_connected(self._site.ports, self._chance))
                for client in clients.values()
            ]
            await until(lambda: seen.view.now.phase is not Phase.SETUP)
            while seen.view.now.turn < last_turn:
                await clients[seen.view.now.side].give(EndPhase(withdraw=True))
                await asyncio.sleep(0.01)
            await clients[winner.enemy].give(Resign())
            await until(lambda: seen.view.now.outcome)
            for link in links:
                link.cancel()
        self.results.append(Result(game, accounts, winner, seen.view.now.turn))

    async def miscounted(self, database: Database) -> int:
        """Once every outbox is empty. The wait before a dead worker's are taken over is skipped."""
        redis = database.redis
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                for result in self.results:
                    while await redis.exists(keys.game(result.game, "outbox")):
                        await redis.expire(keys.game(result.game, "outbox-claim"), 1, lt=True)
                        await redis.hincrby(keys.SERVICE_TIME, "service", CLAIM_SECONDS)
                        await asyncio.sleep(0.5)
        return await miscounted(database, self._setup, self.results)


async def miscounted(database: Database, setup: Setup, results: list[Result]) -> int:
    """Wins, losses and tallies that are missing or extra, and ratings that do not add up."""
    games = (await database.games.hosted_games([result.game for result in results])).values()
    changes = await database.results.changes(filter(None, games))
    expected: Counter[tuple[object, ...]] = Counter()
    gains: Counter[str] = Counter()
    for result in results:
        expected["tally", result.winner] += result.turn > 0
        for side, account in result.accounts.items():
            expected[account, side, side is result.winner] += 1
            change = changes.get(result.game, {}).get(side)
            gains[account] += change.after - change.before if change else 0

    battle = setup.scenario.id
    tally = (await database.results.tallies({battle: scenario_digest(setup)}))[battle]
    ratings = await database.results.ratings(gains)
    for winner, count in tally.current.items():
        expected["tally", winner] -= count
    for account, rating in ratings.items():
        for side, score in rating.scores.items():
            expected[account, side, True] -= score.won
            expected[account, side, False] -= score.lost
    astray = sum(ratings[id_].points != Rating().points + gain for id_, gain in gains.items())
    return sum(map(abs, expected.values())) + astray
