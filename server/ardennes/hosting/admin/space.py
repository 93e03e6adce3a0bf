"""What takes the space in Redis: by kind, by game and by player."""

import asyncio
from collections import Counter
from fnmatch import fnmatchcase
from typing import NamedTuple

from ardennes.formats.hosted import HostedGame
from ardennes.hosting.accounts import inventory
from ardennes.hosting.limits import MEGABYTE
from ardennes.store import keys, plain_keys
from ardennes.store.database import Database
from ardennes.wording.plurals import counted

LARGEST = 20
OTHER = "lists and other"


class GameSize(NamedTuple):
    id: str
    hosted: HostedGame | None
    """None if it is damaged, or of a later release."""
    size: int

    @property
    def description(self) -> str:
        if self.hosted is None:
            return "Unreadable"
        names = ", ".join(filter(None, (person.name for person in self.hosted.occupants)))
        facts = f"{self.hosted.title} ({self.hosted.mode}, {self.hosted.progress.stage})"
        return f"{facts}: {names}" if names else facts


class PlayerSize(NamedTuple):
    name: str
    is_account: bool
    games: int
    size: int

    @property
    def description(self) -> str:
        kind = "account" if self.is_account else "guest"
        return f"{self.name or 'No name'} ({kind}, {counted(self.games, 'game')})"


class Space(NamedTuple):
    """In bytes, largest first."""

    kinds: list[tuple[str, int]]
    games: list[GameSize]
    players: list[PlayerSize]

    @property
    def total(self) -> int:
        return sum(size for _, size in self.kinds)


def megabytes(size: int) -> str:
    return f"{size / MEGABYTE:,.2f} MB" if size >= MEGABYTE / 100 else "< 0.01 MB"


async def measure(database: Database) -> Space:
    kinds, games = await asyncio.to_thread(_add_up, await plain_keys.sizes(database))
    found = await database.games.hosted_games(list(games))
    largest = [GameSize(id_, found.get(id_), size) for id_, size in games.most_common(LARGEST)]
    return Space(kinds.most_common(), largest, await asyncio.to_thread(_players, found, games))


def _add_up(sizes: dict[str, int]) -> tuple[Counter[str], Counter[str]]:
    patterns = {pattern: kind.name for kind in inventory.KINDS for pattern in kind.keys} | {
        keys.game("*", "chat"): "chat",
        **{
            keys.game("*", part): "games" for part in (*keys.GAME_PARTS, "review") if part != "chat"
        },
        keys.content("*"): "scenarios and maps in use",
        f"{keys.PREFIX}:account*": "accounts",
    }
    kinds: Counter[str] = Counter()
    games: Counter[str] = Counter()
    for key, size in sizes.items():
        kind = next((name for shape, name in patterns.items() if fnmatchcase(key, shape)), OTHER)
        kinds[kind] += size
        if kind in ("games", "chat"):
            games[key[key.index("{") + 1 : key.index("}")]] += size
    return kinds, games


def _players(found: dict[str, HostedGame | None], sizes: Counter[str]) -> list[PlayerSize]:
    """A game counts in full for each player who keeps it."""
    players: dict[str, PlayerSize] = {}
    for hosted in filter(None, found.values()):
        people = {person.identity: person for person in hosted.occupants if not person.has_left}
        for identity, person in people.items():
            name, _, games, size = players.get(identity, PlayerSize("", False, 0, 0))
            players[identity] = PlayerSize(
                name or person.name, bool(person.account), games + 1, size + sizes[hosted.id]
            )
    return sorted(players.values(), key=lambda player: -player.size)[:LARGEST]
