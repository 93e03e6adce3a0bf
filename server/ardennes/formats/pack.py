"""A game's log as one value, in pages that can each be read alone."""

from collections.abc import Iterable, Iterator, Sequence

import msgspec
from msgspec import Struct

from ardennes.formats.compression import TIGHT, Compressor, decompress
from ardennes.formats.folding import fold, unfold
from ardennes.formats.versions import FORMAT, Stamp, require_known


class Page(Struct, frozen=True, array_like=True):
    length: int
    data: bytes

    def entries(self) -> list[bytes]:
        return list(unfold(decompress(self.data)))


class Pack(Struct, frozen=True):
    """The first entries of a log. All that it holds is compressed."""

    format: int = FORMAT
    pages: tuple[Page, ...] = ()
    snapshot: bytes = b""
    orders: bytes = b""

    @property
    def length(self) -> int:
        return sum(page.length for page in self.pages)

    def pages_after(self, place: int) -> Iterator[tuple[int, Page]]:
        """Each that has a later entry, with the number of entries before it."""
        before = 0
        for page in self.pages:
            if before + page.length > place:
                yield before, page
            before += page.length

    def order_ids(self) -> list[str]:
        return msgspec.json.decode(decompress(self.orders) or b"[]", type=list[str])


class PackMaker:
    """Adds to an earlier pack, whose pages stay as they are."""

    def __init__(self, earlier: Pack, level: int = TIGHT) -> None:
        self._earlier, self._pages = earlier, list(earlier.pages)
        self._compress = Compressor(level)

    @property
    def length(self) -> int:
        return sum(page.length for page in self._pages)

    def add(self, entries: Sequence[bytes]) -> None:
        """The page is read back, since the entries themselves are about to be dropped."""
        page = Page(len(entries), self._compress(fold(entries)))
        if page.entries() != list(entries):
            raise ValueError("its entries do not come out of a pack as they went in")
        self._pages.append(page)

    def finish(self, snapshot: bytes | None, order_ids: Iterable[str] = ()) -> bytes:
        """With `None`, the earlier pack's snapshot is still the latest."""
        ids = msgspec.json.encode(sorted({*self._earlier.order_ids(), *order_ids}))
        latest = self._earlier.snapshot if snapshot is None else snapshot
        tight = self._compress(decompress(latest)) if latest else b""
        return msgspec.msgpack.encode(Pack(FORMAT, tuple(self._pages), tight, self._compress(ids)))


def read_pack(data: bytes) -> Pack:
    require_known(msgspec.msgpack.decode(data, type=Stamp).format)
    return msgspec.msgpack.decode(data, type=Pack)
