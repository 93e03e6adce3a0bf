"""A whole history or record as gzipped JSON. Only that and one page of the log are in memory."""

import zlib
from collections.abc import Callable, Hashable, Sequence

import msgspec

from ardennes.formats.compression import GZIP_LEVEL
from ardennes.formats.entries import Entry
from ardennes.formats.game_record import ViewRecord, WholeRecord
from ardennes.hosting import queues
from ardennes.hosting.history import updates
from ardennes.hosting.history.reading import Log, Shared

_AS_GZIP = zlib.MAX_WBITS | 16
_CLOSING = b"]}"

_encode = msgspec.json.Encoder(order="deterministic").encode
Items = Callable[[list[Entry], int], Sequence[object]]


async def history(log: Log, who: updates.Viewer, chair: str) -> bytes:
    name = ("history", who, log.updates_for(who))
    empty = msgspec.Raw(msgspec.json.encode({"audience": who, "updates": []}))
    return await _filled(log, chair, name, empty, _told_to(who))


async def record(log: Log, empty: WholeRecord | ViewRecord, chair: str) -> bytes:
    heading = _encode((empty.game, empty.randomness))  # a player's name can change at any time
    if isinstance(empty, WholeRecord):
        name: Hashable = ("record", heading, log.length)
        return await _filled(log, chair, name, empty, lambda entries, _after: entries)
    name = ("record", heading, empty.audience, log.updates_for(empty.audience))
    return await _filled(log, chair, name, empty, _told_to(empty.audience))


def _told_to(who: updates.Viewer) -> Items:
    return lambda entries, after: updates.told_to(entries, who, after)


async def _filled(log: Log, chair: str, name: Hashable, empty: object, items: Items) -> bytes:
    """The last field of `empty` is an empty list, which is given the log's items."""
    shared = Shared(log, name)
    async with shared.lock:
        if (kept := shared.get()) is None:
            async with queues.DOWNLOADS.turn(log.game_id, chair) as run:
                file = await run(lambda: _File(empty))
                await log.read(lambda entries, after: file.add(items(entries, after)), run, 0)
                kept = await run(file.close)
            shared.keep(kept, len(kept))
        return bytes(kept)


class _File:
    def __init__(self, empty: object) -> None:
        opening = _encode(empty).removesuffix(_CLOSING)
        assert opening.endswith(b"[")
        self._packer, self._comma = zlib.compressobj(GZIP_LEVEL, wbits=_AS_GZIP), b""
        self._parts = [self._packer.compress(opening)]

    def add(self, items: Sequence[object]) -> None:
        """One at a time, so that no packed byte depends on how the log's pages fell."""
        for item in items:
            self._parts.append(self._packer.compress(self._comma + _encode(item)))
            self._comma = b","

    def close(self) -> bytes:
        return b"".join((*self._parts, self._packer.compress(_CLOSING), self._packer.flush()))
