"""The difference between two positions, which is how positions are stored and sent."""

from collections.abc import Iterable, Mapping
from operator import attrgetter, itemgetter
from sys import intern
from typing import Any, TypeVar

from msgspec.structs import replace

from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import Position
from ardennes.rules.model.rows import TurnState
from ardennes.rules.model.tables import TABLES, Tables

P = TypeVar("P", bound=Position)


class Patch(Tables[None], kw_only=True, omit_defaults=True, rename={"now": "clock"}, gc=False):
    """New rows for a position's tables. A row of `None` is removed."""

    now: TurnState | None = None
    sighted: tuple[Hex, ...] = ()
    unsighted: tuple[Hex, ...] = ()


NO_CHANGE = Patch()
_ROWS, _HAS_ROWS = attrgetter(*TABLES), itemgetter(1)


def changes(parent: Position, fork: Position) -> Patch:
    """What was done to a fork. Only the rows that it wrote are looked at."""
    written = fork.written
    if not written and fork.now is parent.now and fork.sight == parent.sight:
        return NO_CHANGE
    return _compare(parent, fork, written)


def difference(old: Position, new: Position) -> Patch:
    keys = {name: old.table(name).keys() | new.table(name).keys() for name in TABLES}
    return _compare(old, new, keys)


def whole(position: Position) -> Patch:
    """The patch that builds a position from nothing."""
    tables: dict[str, Any] = {name: dict(sorted(position.table(name).items())) for name in TABLES}
    return Patch(now=position.now, sighted=tuple(hexes.unpack(position.sight)), **tables)


def inverse(position: Position, patch: Patch) -> Patch:
    """The patch that leads back to `position` once `patch` has been applied to it."""
    fields: dict[str, Any] = {}
    for name, rows in _tables(patch):
        fields[name] = dict(zip(rows, map(position.table(name).get, rows), strict=True))
    now = position.now if patch.now else None
    return Patch(now=now, sighted=patch.unsighted, unsighted=patch.sighted, **fields)


def apply(position: P, patch: Patch) -> P:
    """A new position. The old one is left as it was."""
    fork = position.fork()
    fork.now = patch.now or fork.now
    for name, rows in _tables(patch):
        for key, row in rows.items():
            fork.write(name, key, row)
    for hex_ in (*patch.sighted, *patch.unsighted):
        fork.sight ^= hexes.bit(hex_)
    return fork


def sharing(patch: Patch, known: Mapping[str, Mapping[Any, Any]]) -> Patch:
    """An equal patch, made of the rows in `known` where it can be: decoding makes copies."""
    fields = {}
    for name, rows in _tables(patch):
        if name in known:
            same = known[name].get
            fields[name] = {
                intern(key): twin if (twin := same(key)) == row else row
                for key, row in rows.items()
            }
    return replace(patch, **fields)


def _tables(patch: Patch) -> Iterable[tuple[str, dict[str, Any]]]:
    """Those in which it changes anything."""
    return filter(_HAS_ROWS, zip(TABLES, _ROWS(patch), strict=True))


def _compare(old: Position, new: Position, keys: Mapping[str, Iterable[Any]]) -> Patch:
    """Rows come in sorted order, since the order in which they were written could tell tales."""
    fields: dict[str, Any] = {}
    for name, candidates in keys.items():
        before, after = old.table(name).get, new.table(name).get
        fields[name] = {
            key: row for key in sorted(candidates) if (row := after(key)) != before(key)
        }
    if new.now != old.now:
        fields["now"] = new.now
    if new.sight != old.sight:
        flipped = new.sight ^ old.sight
        fields["sighted"] = tuple(hexes.unpack(flipped & new.sight))
        fields["unsighted"] = tuple(hexes.unpack(flipped & old.sight))
    return Patch(**fields)
