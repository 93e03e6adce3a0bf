"""Scenarios, maps and charts, stored once by hash, so that a game keeps those it began with.

Content that no game uses is first set aside, and deleted only if none uses it a day later. A game
may be made of it just as it is set aside, so it can still be read there, and be brought back.
"""

import gzip
import hashlib
import zlib
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache, partial
from weakref import WeakValueDictionary

import msgspec
from redis.asyncio import Redis

from ardennes.formats.compression import GZIP_LEVEL
from ardennes.formats.hosted import ContentIds
from ardennes.rules.model.board import Map
from ardennes.rules.model.charts import Charts
from ardennes.rules.model.memos import remembered
from ardennes.rules.model.scenario import Scenario, Setup
from ardennes.store import keys
from ardennes.store.games import DamagedGame
from ardennes.store.loading import in_loading_thread

GRACE_SECONDS = 24 * 3600

# Each script's keys are those of `_places`. A full Redis allows them all.
_READ = """#!lua flags=no-writes
return redis.call('GET', KEYS[1]) or redis.call('GET', KEYS[2])
"""

_KEEP = """#!lua flags=allow-oom
if redis.call('EXISTS', KEYS[2]) == 1 then
  redis.call('RENAMENX', KEYS[2], KEYS[1])
  redis.call('DEL', KEYS[2], KEYS[3])
end
return redis.call('EXISTS', KEYS[1])
"""

_DISCARD = """#!lua flags=allow-oom
if redis.call('EXISTS', KEYS[1]) == 1 then
  redis.call('RENAME', KEYS[1], KEYS[2])
  redis.call('SET', KEYS[3], '', 'EX', ARGV[1])
  return 'set aside'
end
if redis.call('EXISTS', KEYS[3]) == 1 then return 'waiting' end
redis.call('DEL', KEYS[2])
return 'deleted'
"""


class Discarded(StrEnum):
    SET_ASIDE = "set aside"
    WAITING = "waiting"
    DELETED = "deleted"


class ContentStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._read, self._keep, self._discard = map(redis.register_script, (_READ, _KEEP, _DISCARD))
        self._setups: WeakValueDictionary[ContentIds, Setup] = WeakValueDictionary()

    def share(self, setups: Iterable[Setup]) -> None:
        """Stored games of these scenarios use them, and do not each set theirs up from Redis."""
        self._setups.update((_pack(setup)[0], setup) for setup in setups)

    async def save(self, setup: Setup) -> ContentIds:
        ids, packed = await in_loading_thread(_pack, setup)
        for digest, data in packed.items():
            await self.put(digest, data)
        self._setups.setdefault(ids, setup)
        return ids

    async def load(self, ids: ContentIds) -> Setup:
        """Games of one scenario share a `Setup`, and so its caches."""
        if setup := self._setups.get(ids):
            return setup
        parts = [await self.read(digest) for digest in (ids.scenario, ids.map, ids.charts)]
        try:
            loaded = await in_loading_thread(partial(_setup_of, *parts))
        except msgspec.MsgspecError as error:
            raise DamagedGame(f"A stored scenario is damaged: {error}") from error
        return self._setups.setdefault(ids, loaded)

    async def gzipped_map(self, digest: str) -> bytes | None:
        """Only a map: scenarios are stored alongside, and hold both sides' set-up."""
        packed = await self.packed(digest)
        return await in_loading_thread(_gzipped_map, packed) if packed else None

    async def read(self, digest: str) -> bytes:
        """The JSON that has this hash."""
        try:
            return zlib.decompress(await self.packed(digest) or b"")
        except zlib.error as error:
            raise DamagedGame(f"The stored content {digest} is missing or damaged") from error

    async def packed(self, digest: str) -> bytes | None:
        """As it is stored, whether or not it has been set aside."""
        if not digest.isalnum():  # it may come from an address, and braces would change its slot
            return None
        data: bytes | None = await self._read(keys=_places(digest))
        return data

    async def put(self, digest: str, packed: bytes, *, overwrite: bool = False) -> None:
        if not await self.keep(digest) or overwrite:
            await self._redis.set(keys.content(digest), packed)

    async def digests(self) -> set[str]:
        """One that is set aside or brought back meanwhile may be missed."""
        found = set()
        for pattern in (keys.content("*"), keys.beside_content("*", "unused")):
            before, after = pattern.encode().split(b"*")
            async for key in self._redis.scan_iter(pattern, count=1000):
                found.add(key.removeprefix(before).removesuffix(after).decode())
        return found

    async def keep(self, digest: str) -> bool:
        """Bring it back if it has been set aside. Says whether it is there."""
        return bool(await self._keep(keys=_places(digest)))

    async def discard(self, digest: str) -> Discarded:
        """Take content that no game was seen to use one step towards deletion."""
        return Discarded((await self._discard(keys=_places(digest), args=[GRACE_SECONDS])).decode())


def _places(digest: str) -> list[str]:
    return [keys.content(digest), *(keys.beside_content(digest, p) for p in ("unused", "grace"))]


@remembered(1)
def scenario_digest(setup: Setup) -> str:
    """The hash under which a game of it would keep its scenario."""
    return _digest(msgspec.json.encode(setup.scenario, order="deterministic"))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


@remembered(1)
def _pack(setup: Setup) -> tuple[ContentIds, dict[str, bytes]]:
    parts = (setup.scenario, setup.map, setup.charts)
    encoded = [msgspec.json.encode(part, order="deterministic") for part in parts]
    digests = [_digest(data) for data in encoded]
    return ContentIds(*digests), dict(zip(digests, map(zlib.compress, encoded), strict=True))


@lru_cache(maxsize=16)
def _gzipped_map(packed: bytes) -> bytes | None:
    """Once, since a crowd asks for the same map together."""
    try:
        data = zlib.decompress(packed)
        msgspec.json.decode(data, type=Map)
    except (zlib.error, msgspec.MsgspecError):
        return None
    return gzip.compress(data, GZIP_LEVEL)


def _setup_of(scenario: bytes, map_: bytes, charts: bytes) -> Setup:
    decode = msgspec.json.decode
    return Setup(
        decode(scenario, type=Scenario), decode(map_, type=Map), decode(charts, type=Charts)
    )
