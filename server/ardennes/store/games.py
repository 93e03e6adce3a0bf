"""Each game's log in Redis: appending to it atomically, and looking games up."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from enum import StrEnum
from functools import partial
from typing import NamedTuple

import msgspec
from redis.asyncio import Redis

from ardennes.formats import milestones
from ardennes.formats.compression import QUICK, Compressor
from ardennes.formats.entries import Entry, Snapshot
from ardennes.formats.hosted import HostedGame, read_hosted
from ardennes.rules.terms import Side
from ardennes.store import keys
from ardennes.store.batches import BatchedScript
from ardennes.store.faults import DamagedGame, NewerGame, NoSuchGame, decoding
from ardennes.store.log_reader import LogReader
from ardennes.store.outbox import Outboxes
from ardennes.store.packs import Packs

__all__ = ["Commit", "DamagedGame", "GameStore", "NewerGame", "NoSuchGame", "Saved"]

GAMES_AT_A_TIME = 200
DECODED_AT_A_TIME = 100
LEAST_ENTRY_BYTES = 2000
"""What a smaller entry counts for, so that a limit on bytes is a limit on entries too."""

# The shebang makes Redis refuse the whole script when it is full. Even so: check first, write last.
_COMMIT = """#!lua
local meta, log, orders, outbox = KEYS[1], KEYS[2], KEYS[3], KEYS[5]
local expected, head, order, sitting, snapshot = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]
local snapshot_at, lifetime, channel = tonumber(ARGV[6]), tonumber(ARGV[7]), ARGV[8]
local length, most_bytes, last_entry = tonumber(ARGV[9]), tonumber(ARGV[12]), 13 + ARGV[13]
local written = {['bytes:us'] = tonumber(ARGV[10]), ['bytes:german'] = tonumber(ARGV[11])}
if order ~= '' and redis.call('SISMEMBER', orders, order) == 1 then return 'duplicate' end
local state = redis.call('HMGET', meta, 'head', 'asleep')
if (state[1] or '') ~= expected then return 'clash' end
if state[2] and (order ~= '' or last_entry > 13) then return 'asleep' end
for side, size in pairs(written) do
  if size == 0 then written[side] = nil
  elseif most_bytes > 0 and size + (redis.call('HGET', meta, side) or 0) > most_bytes then
    return 'full'
  end
end
for i = 14, last_entry do
  length = length + 1
  redis.call('XADD', log, string.format('%d-0', length), 'head', head, 'entry', ARGV[i])
end
for i = last_entry + 1, #ARGV do redis.call('RPUSH', outbox, ARGV[i]) end
redis.call('HSET', meta, 'head', head)
for side, size in pairs(written) do redis.call('HINCRBY', meta, side, size) end
if order ~= '' then redis.call('SADD', orders, order) end
if snapshot ~= '' and snapshot_at > tonumber(redis.call('HGET', meta, 'snapshot_at') or 0) then
  redis.call('HSET', meta, 'snapshot', snapshot, 'snapshot_at', snapshot_at)
end
if sitting ~= '' then
  redis.call('HSET', meta, 'sitting', sitting)
  for _, key in ipairs(KEYS) do
    if lifetime > 0 then redis.call('EXPIRE', key, lifetime) else redis.call('PERSIST', key) end
  end
end
redis.call('PUBLISH', channel, 'head ' .. head)
return 'saved'
"""

_HAS_ORDER = """#!lua flags=no-writes
if redis.call('HEXISTS', KEYS[1], 'asleep') == 1 then return 'asleep' end
return redis.call('SISMEMBER', KEYS[2], ARGV[1])
"""
_ASLEEP = b"asleep"


class Saved(StrEnum):
    YES = "saved"
    CLASH = "clash"
    DUPLICATE = "duplicate"
    FULL = "full"


class Commit(NamedTuple):
    """A change, saved only if the game's head is still `expected`. `length` is the log's."""

    expected: str
    head: str
    length: int
    entries: Sequence[Entry] = ()
    hosted: HostedGame | None = None
    snapshot: Snapshot | None = None
    order_id: str = ""
    snapshot_at: int | None = None
    """The place of the last entry that the snapshot takes in, if that is not the last of all."""
    before: HostedGame | None = None
    most_bytes: int = 0
    """What the ordering side's entries may come to with these, or 0 for no limit."""


class GameStore:
    def __init__(self, redis: Redis, outboxes: Outboxes, packs: Packs) -> None:
        self._redis, self._outboxes, self._packs = redis, outboxes, packs
        self._commit, self._compress = BatchedScript(redis, _COMMIT), Compressor(QUICK)
        self._has_order = redis.register_script(_HAS_ORDER)
        reader = LogReader(redis, packs)
        self.read, self.read_by_pages, self.pages = reader.read, reader.read_by_pages, reader.pages

    async def commit(self, game_id: str, commit: Commit) -> Saved:
        """The milestones that it passes go on the game's outbox in the same step."""
        hosted, encode = commit.hosted, msgspec.json.encode
        snapshot = b""
        if commit.snapshot:
            snapshot = self._compress(encode(commit.snapshot))
        passed = milestones.passed(commit.before, hosted, commit.head) if hosted else []
        if passed:
            await self._outboxes.expect(game_id)
        entries = [encode(entry) for entry in commit.entries]
        written = _written(commit.entries, entries)
        save = partial(
            self._commit,
            keys=[keys.game(game_id, part) for part in keys.GAME_PARTS],
            args=[
                commit.expected,
                commit.head,
                commit.order_id,
                encode(hosted) if hosted else b"",
                snapshot,
                commit.snapshot_at or commit.length + len(entries),
                hosted.lifetime if hosted else 0,
                keys.channel(game_id),
                commit.length,
                written[Side.US],
                written[Side.GERMAN],
                commit.most_bytes,
                len(entries),
                *map(self._compress, entries),
                *map(encode, passed),
            ],
        )
        while (answer := await save()) == _ASLEEP:
            await self._packs.wake(game_id)
        if passed:
            self._outboxes.just_filled.add(game_id)
            self._outboxes.has_news.set()
        return Saved(answer.decode())

    async def is_at(self, game_id: str, head: str) -> bool:
        """Far cheaper than `read`, which decodes at least one entry."""
        return await self.heads([game_id]) == [head]

    async def heads(self, game_ids: Sequence[str]) -> list[str]:
        return [(head or b"").decode() for head in await self.field("head", game_ids)]

    async def hosted(self, game_id: str) -> HostedGame:
        (stored,) = await self.field("sitting", [game_id])
        if stored is None:
            raise NoSuchGame(game_id)
        with decoding(game_id):
            return read_hosted(stored)

    async def hosted_games(self, game_ids: Sequence[str]) -> dict[str, HostedGame | None]:
        """A damaged or newer game is `None`, and one that is gone is left out."""
        found: dict[str, HostedGame | None] = {}
        for first in range(0, len(game_ids), DECODED_AT_A_TIME):  # so that other games go on
            some = game_ids[first : first + DECODED_AT_A_TIME]
            for game_id, stored in zip(some, await self.field("sitting", some), strict=True):
                if stored is not None:
                    found[game_id] = None
                    with suppress(DamagedGame), decoding(game_id):
                        found[game_id] = read_hosted(stored)
        return found

    async def find(self, game_id: str) -> HostedGame | None:
        """`None` if it is gone or unreadable, or the id is empty."""
        return (await self.hosted_games([game_id])).get(game_id) if game_id else None

    async def sizes(self, game_ids: Sequence[str]) -> list[int]:
        """The bytes that each game's orders have added to its log. Any that is gone is left out."""
        names = ("head", *(f"bytes:{side}" for side in Side))
        columns = [await self.field(name, game_ids) for name in names]
        rows = zip(*columns, strict=True)
        return [sum(int(size or 0) for size in sizes) for head, *sizes in rows if head]

    async def has_order(self, game_id: str, order_id: str) -> bool:
        places = [keys.game(game_id, "meta"), keys.game(game_id, "orders")]
        while (answer := await self._has_order(places, [order_id])) == _ASLEEP:
            await self._packs.wake(game_id)
        return bool(answer)

    async def lease(self, game_id: str, holder: str, seconds: int) -> bool:
        """Take or keep the right to play the game's automatic turns, which saves double work."""
        key = keys.game(game_id, "lease")
        current = await self._redis.set(key, holder, nx=True, get=True, ex=seconds)
        if current == holder.encode():
            await self._redis.expire(key, seconds)
        return current in (None, holder.encode())

    async def release(self, game_id: str) -> None:
        await self._redis.delete(keys.game(game_id, "lease"))

    async def delete(self, game_id: str) -> None:
        """While its pack is out of reach it stays whole, since nothing else would find the pack."""
        if await self.field("pack_id", [game_id]) != [None]:
            await self._packs.delete(game_id)
        parts = (keys.game(game_id, part) for part in keys.GAME_PARTS)
        await self._redis.unlink(*parts, keys.review(game_id))

    async def field(self, name: str, game_ids: Sequence[str]) -> list[bytes | None]:
        """One field of each game's `meta`, as it is stored."""
        answers = []
        for first in range(0, len(game_ids), GAMES_AT_A_TIME):  # so that orders pass in between
            async with self._redis.pipeline(transaction=False) as pipe:
                for game_id in game_ids[first : first + GAMES_AT_A_TIME]:
                    pipe.hget(keys.game(game_id, "meta"), name)
                answers += await pipe.execute(raise_on_error=False)
        for answer in answers:  # a key of the wrong type is a damaged game, not an absent Redis
            if isinstance(answer, Exception) and "WRONGTYPE" not in str(answer):
                raise answer
        return [b"" if isinstance(answer, Exception) else answer for answer in answers]


def _written(entries: Sequence[Entry], encoded: Sequence[bytes]) -> Counter[Side | None]:
    written: Counter[Side | None] = Counter()
    for entry, data in zip(entries, encoded, strict=True):
        written[entry.side] += max(len(data), LEAST_ENTRY_BYTES)
    return written
