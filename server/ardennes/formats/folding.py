"""A run of entries with each fact once, and back again to the very same bytes.

An entry says much the same for the truth and for each audience. Folded, it is one line: its JSON
with a mark in place of each repeated part, and then those parts, after tabs. An update's number
is a mark too, since it only counts up from those in the first line. The marks are control
characters, which JSON never holds.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Raw, Struct

from ardennes.formats.versions import Stamp, require_known

_NUMBER_MARKS = {"us": b"\x01", "german": b"\x02", "spectator": b"\x03"}
_PART_MARKS = [bytes([code]) for code in range(0x10, 0x20)]


class _Update(Struct):
    number: int
    patch: dict[str, Raw]
    reports: Raw = Raw()


class _Entry(Struct):
    """As much of an entry as every format has in common."""

    truth: dict[str, Raw]
    updates: dict[str, _Update]
    reports: Raw = Raw()


_outline, _stamp = msgspec.json.Decoder(_Entry).decode, msgspec.json.Decoder(Stamp).decode


def fold(entries: Sequence[bytes]) -> bytes:
    """Raises `TooNew`, or for damage a `ValueError` or `MsgspecError`."""
    first: dict[str, int] = {}
    due: dict[str, int] = {}
    lines = []
    for data in entries:
        require_known(_stamp(data).format)
        entry = _outline(data)
        parts = _repeated(entry)
        for mark, part in zip(_PART_MARKS, parts, strict=False):
            data = data.replace(part, mark)
        for who, mark in _NUMBER_MARKS.items():
            if update := entry.updates.get(who):
                number = due.get(who, first.setdefault(who, update.number))
                data = data.replace(_numbered(who, number), mark)
                due[who] = number + (mark in data)
        lines.append(b"\t".join((data, *parts)))
    return b"\n".join((msgspec.json.encode(first), *lines))


def unfold(folded: bytes) -> Iterator[bytes]:
    first, *lines = folded.split(b"\n")
    due = msgspec.json.decode(first, type=dict[str, int])
    for line in lines:
        data, *parts = line.split(b"\t")
        for who, number in due.items():
            if (mark := _NUMBER_MARKS[who]) in data:
                data, due[who] = data.replace(mark, _numbered(who, number)), number + 1
        for mark, part in zip(_PART_MARKS, parts, strict=False):
            data = data.replace(mark, part)
        yield data


def _numbered(who: str, number: int) -> bytes:
    return b'"%b":{"number":%d,"patch":' % (who.encode(), number)


def _repeated(entry: _Entry) -> list[bytes]:
    tellings = [(entry.truth, entry.reports)]
    tellings += [(update.patch, update.reports) for update in entry.updates.values()]
    counts = Counter(
        b'"%b":%b' % (name.encode(), value)
        for patch, reports in tellings
        for name, value in (*patch.items(), ("reports", reports))
        if value
    )
    return [part for part, count in counts.items() if count > 1][: len(_PART_MARKS)]
