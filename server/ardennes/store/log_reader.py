"""Reading a game's log back, from its pack and then from its stream."""

from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

from redis.asyncio import Redis

from ardennes.formats.compression import decompress
from ardennes.formats.entries import Entry, Snapshot, read_entry, read_snapshot
from ardennes.formats.hosted import HostedGame, read_hosted
from ardennes.formats.pack import Pack, Page
from ardennes.store import keys
from ardennes.store.faults import DamagedGame, NoSuchGame, decoding
from ardennes.store.loading import in_loading_thread
from ardennes.store.packs import IN_PACK, Packs

PAGE = 400
"""Entries. A longer stretch comes in pages, so that others go on. Longer ones pack tighter."""
SHORT_READING_BYTES = 10_000
"""As stored. So much is decoded at once, and more in a thread."""

_READ = """#!lua flags=no-writes
local meta = redis.call('HMGET', KEYS[1], 'head', 'sitting', 'snapshot_at', 'pack_id', 'packed')
if not meta[1] then return false end
local from, snapshot = ARGV[1], ''
if from == 'snapshot' then
  from = meta[3] or '0'
  snapshot = redis.call('HGET', KEYS[1], 'snapshot') or ''
end
local rows, last = redis.call('XRANGE', KEYS[2], from .. '-0', '+', 'COUNT', ARGV[2]), {}
if #rows == tonumber(ARGV[2]) then last = redis.call('XREVRANGE', KEYS[2], '+', '-', 'COUNT', 1) end
return {meta[1], meta[2] or '', snapshot, from, meta[4] or '', meta[5] or 0, rows, last}
"""

_PAGE = """#!lua flags=no-writes
local meta = redis.call('HMGET', KEYS[1], 'head', 'packed')
if not meta[1] then return false end
return {meta[2] or 0, redis.call('XRANGE', KEYS[2], '(' .. ARGV[1], ARGV[2], 'COUNT', ARGV[3])}
"""
_MISSING = "entries are missing from its log"


class Logged(NamedTuple):
    """An entry, its place counting from 1, and the head that it was saved under, unless packed."""

    place: int
    head: str
    entry: Entry


class StoredLog(NamedTuple):
    """A game at one instant. `entries` begins with the one at `start`, which a reader has."""

    head: str
    hosted: HostedGame
    snapshot: Snapshot | None
    start: int
    entries: list[Logged]


Unpack = Callable[[], list[bytes]]
"""Gives a page of entries as JSON. Call it in a thread, and within `decoding`."""


class LogReader:
    def __init__(self, redis: Redis, packs: Packs) -> None:
        self._read, self._page = redis.register_script(_READ), redis.register_script(_PAGE)
        self._packs = packs

    async def read(self, game_id: str, start: int | None = None) -> StoredLog:
        """From the entry at `start` (0 for the whole log), or else from the latest snapshot."""
        while True:  # again if it was packed or restored between two steps
            answer = await self._read(
                _keys(game_id), ["snapshot" if start is None else start, PAGE]
            )
            if not answer:
                raise NoSuchGame(game_id)
            head, stored, snapshot, first, pack_id, packed, rows, last = answer
            decode = partial(_decode, game_id, head, stored, snapshot, int(first))
            needs_pack = pack_id and (snapshot == IN_PACK or int(first) <= int(packed))
            size = len(snapshot) + sum(len(fields[-1]) for _, fields in rows)
            if not last and not needs_pack and size <= SHORT_READING_BYTES:
                return decode(Pack(), rows)
            opened, pack = await self._packs.open(game_id) if needs_pack else (None, Pack())
            is_same = opened in (None, pack_id.decode())
            if is_same and (not last or await self._extend(game_id, rows, last[0], int(packed))):
                return await in_loading_thread(decode, pack, rows)

    async def read_by_pages(
        self,
        game_id: str,
        take: Callable[[list[Entry]], None],
        in_thread: Callable[[Callable[[], None]], Awaitable[None]],
        after: int = 0,
    ) -> None:
        """Hand the entries after that place to `take`, in a thread, with only a page unpacked."""

        def hand_over(unpack: Unpack) -> None:
            with decoding(game_id):
                entries = [read_entry(data) for data in unpack()]
            take(entries)

        async for unpack in self.pages(game_id, after):
            await in_thread(partial(hand_over, unpack))

    async def pages(
        self, game_id: str, after: int, last: int | None = None
    ) -> AsyncIterator[Unpack]:
        """`last` is where to stop in the stream. The game may be packed meanwhile."""
        while True:
            packed, rows = await self._rows(game_id, f"{after}-0", "+" if last is None else last)
            if after < packed:
                _, pack = await self._packs.open(game_id)
                if pack.length <= after:
                    raise DamagedGame(f"Game {game_id} is damaged: {_MISSING}")
                for before, page in pack.pages_after(after):
                    yield partial(_rest_of, page, max(after - before, 0))
                after = pack.length
            elif rows:
                after += len(rows)
                if rows[-1][0] != b"%d-0" % after:
                    raise DamagedGame(f"Game {game_id} is damaged: {_MISSING}")
                yield partial(_entries_in, rows)
            elif after or last == 0:
                return
            else:
                raise DamagedGame(f"Game {game_id} is damaged: its log is missing")

    async def _extend(self, game_id: str, rows: list[Any], last: Any, packed: int) -> bool:
        """Add the rest of the stream, and say whether it was the same stream throughout."""
        while True:
            packed_now, page = await self._rows(game_id, rows[-1][0], last[0])
            if packed_now != packed or not page:
                return packed_now == packed and bool(rows[-1] == last)
            rows += page

    async def _rows(self, game_id: str, after: str, last: str | int) -> tuple[int, list[Any]]:
        """With the number of entries that are packed."""
        if not (answer := await self._page(_keys(game_id), [after, last, PAGE])):
            raise NoSuchGame(game_id)
        return int(answer[0]), answer[1]


def _keys(game_id: str) -> list[str]:
    return [keys.game(game_id, "meta"), keys.game(game_id, "log")]


def _rest_of(page: Page, skipped: int) -> list[bytes]:
    return page.entries()[skipped:]


def _entries_in(rows: list[Any]) -> list[bytes]:
    return [decompress(fields[3]) for _, fields in rows]


def _decode(
    game_id: str,
    head: bytes,
    stored: bytes,
    snapshot: bytes,
    start: int,
    pack: Pack,
    rows: list[Any],
) -> StoredLog:
    first = max(start, 1)
    with decoding(game_id):
        hosted = read_hosted(stored)  # first, since a later edition's entries may look damaged
        entries = [
            Logged(place, "", read_entry(data))
            for before, page in pack.pages_after(first - 1)
            for place, data in enumerate(page.entries(), start=before + 1)
            if place >= first
        ]
        entries += [
            Logged(int(place[:-2]), fields[1].decode(), read_entry(decompress(fields[3])))
            for place, fields in rows
        ]
        places = [row.place for row in entries]
        if places != list(range(first, first + len(entries))) or (entries and not rows):
            raise ValueError(_MISSING)
        snapshot = pack.snapshot if snapshot == IN_PACK else snapshot
        unpacked = read_snapshot(decompress(snapshot)) if snapshot else None
        return StoredLog(head.decode(), hosted, unpacked, start, entries)
