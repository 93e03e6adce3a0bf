"""The difference between two positions, which is how positions are stored and sent."""

from typing import Any

from msgspec import Struct

from ardennes.rules import hexes
from ardennes.rules.hexes import Hex, Hexside
from ardennes.rules.position import TABLES, Position
from ardennes.rules.records import Clock, Contact, Ledger, Status, Tally, Unit, Works
from ardennes.rules.scenario import Counter, UnitId
from ardennes.rules.terms import Side


class Patch(Struct, frozen=True, omit_defaults=True):
    """New rows for a position's tables. A row of `None` is removed."""

    clock: Clock | None = None
    counters: dict[UnitId, Counter | None] = {}
    units: dict[UnitId, Unit | None] = {}
    statuses: dict[UnitId, Status | None] = {}
    works: dict[Hex, Works | None] = {}
    ledgers: dict[Side, Ledger | None] = {}
    destroyed_walls: dict[Hex, bool | None] = {}
    bridges: dict[Hexside, bool | None] = {}
    interdiction: dict[Hex, Side | None] = {}
    holders: dict[Hex, Side | None] = {}
    tallies: dict[Side, Tally | None] = {}
    contacts: dict[UnitId, Contact | None] = {}
    entrenched: dict[Hex, bool | None] = {}
    rolls: dict[str, int | None] = {}
    sighted: tuple[Hex, ...] = ()
    unsighted: tuple[Hex, ...] = ()


NO_CHANGE = Patch()


def changes(parent: Position, fork: Position) -> Patch:
    """What was done to a fork. Only the rows that it wrote are looked at."""
    return _compare(parent, fork, {name: fork.table(name).written for name in TABLES})


def difference(old: Position, new: Position) -> Patch:
    keys = {name: old.table(name).keys() | new.table(name).keys() for name in TABLES}
    return _compare(old, new, keys)


def whole(position: Position) -> Patch:
    """The patch that builds a position from nothing."""
    blank = Position(position.setup, position.options)
    keys = {name: set(position.table(name)) for name in TABLES}
    return _compare(blank, position, keys, always_clock=True)


def apply(position: Position, patch: Patch) -> Position:
    """A new position. The old one is left as it was."""
    fork = position.fork()
    fork.clock = patch.clock or fork.clock
    for id_, unit in patch.units.items():
        if unit:
            fork.put(unit)
        else:
            fork.remove(id_)
    for name in TABLES:
        if name != "units":
            for key, row in getattr(patch, name).items():
                fork.table(name).write(key, row)
    for hex_ in (*patch.sighted, *patch.unsighted):
        fork.sight ^= hexes.bit(hex_)
    return fork


def _compare(
    old: Position, new: Position, keys: dict[str, set[Any]], *, always_clock: bool = False
) -> Patch:
    """Rows come in sorted order, since the order in which they were written could tell tales."""
    fields: dict[str, Any] = {}
    for name, candidates in keys.items():
        if candidates:
            before, after = old.table(name), new.table(name)
            rows = ((key, after.get(key)) for key in sorted(candidates))
            fields[name] = {key: row for key, row in rows if row != before.get(key)}
    if always_clock or new.clock != old.clock:
        fields["clock"] = new.clock
    if new.sight != old.sight:
        if sighted := tuple(hexes.unpack(new.sight & ~old.sight)):
            fields["sighted"] = sighted
        if unsighted := tuple(hexes.unpack(old.sight & ~new.sight)):
            fields["unsighted"] = unsighted
    return Patch(**fields)
