"""A position: either the truth, or as much of it as one audience knows."""

from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from typing import Any, TypeVar

from msgspec.structs import replace

from ardennes.rules.hexes import Hex, HexBits, Hexside
from ardennes.rules.records import Clock, Contact, Ledger, Status, Tally, Unit, Works
from ardennes.rules.scenario import Counter, Options, Setup, Turn, UnitId
from ardennes.rules.terms import Ground, Phase, Side, Time

K = TypeVar("K", bound=str)
V = TypeVar("V")


class Table(dict[K, V]):
    """A dict that notes which keys were written, so that an update costs only what changed."""

    written: AbstractSet[K] = frozenset()

    def __setitem__(self, key: K, value: V) -> None:
        self.write(key, value)

    def write(self, key: K, value: V | None) -> None:
        """Set a row, or with `None` remove it if it is there."""
        if value is not None:
            dict.__setitem__(self, key, value)
        elif self.pop(key, None) is None:
            return
        if isinstance(self.written, set):
            self.written.add(key)
        else:
            self.written = {key}


TABLES = (
    "counters",
    "units",
    "statuses",
    "works",
    "ledgers",
    "destroyed_walls",
    "bridges",
    "interdiction",
    "holders",
    "tallies",
    "contacts",
    "entrenched",
    "rolls",
)
_COPIED_AT_ONCE = ("ledgers", "bridges", "rolls")
"""These are small. A fork shares the others until it has something to `write` in them."""


class Position:
    """Changed only while one order is resolved, on a fresh `fork`; shared and read-only after."""

    def __init__(self, setup: Setup, options: Options) -> None:
        self.setup = setup
        self.options = options
        self.board = setup.board
        self.charts = setup.charts
        self.scenario = setup.scenario
        self.clock = Clock(0, setup.scenario.first_side, Phase.SETUP, Ground.NORMAL, None)
        self.counters: Mapping[UnitId, Counter] = Table()
        self.units: Mapping[UnitId, Unit] = Table()
        self.statuses: Mapping[UnitId, Status] = Table()
        self.works: Mapping[Hex, Works] = Table()
        self.ledgers: Table[Side, Ledger] = Table()
        self.destroyed_walls: Mapping[Hex, bool] = Table()
        self.bridges: Table[Hexside, bool] = Table()  # those built or blown since the map was drawn
        self.interdiction: Mapping[Hex, Side] = Table()
        self.holders: Mapping[Hex, Side] = Table()
        self.tallies: Mapping[Side, Tally] = Table()
        # In a side's view only:
        self.contacts: Mapping[UnitId, Contact] = Table()
        self.entrenched: Mapping[Hex, bool] = Table()  # seen to hold an enemy ET, so perhaps mined
        self.sight: HexBits = 0
        # In the truth only: how often each subject has rolled in this phase.
        self.rolls: Table[str, int] = Table()
        # An index of `units`, kept by `put` and `remove`.
        self.stacks: dict[Side, dict[Hex, tuple[UnitId, ...]]] = {side: {} for side in Side}
        self._own_tables: dict[str, Table[Any, Any]] = {n: getattr(self, n) for n in TABLES}
        self._own_stacks: tuple[Side, ...] = tuple(Side)

    def fork(self) -> "Position":
        """A position to change. This one must be left alone for as long as the fork is used."""
        fork, fields = object.__new__(Position), vars(self)
        copies = {name: Table(fields[name]) for name in _COPIED_AT_ONCE}
        fork.__dict__ = fields | copies
        fork._own_tables, fork._own_stacks = copies, ()
        return fork

    def table(self, name: str) -> Mapping[Any, Any]:
        table: Mapping[Any, Any] = getattr(self, name)
        return table

    def write(self, name: str, key: str, row: object) -> None:
        """Set a row of any table but `units`, or with `None` remove it."""
        if getattr(self, name).get(key) is not row:
            self._own(name).write(key, row)

    def written(self) -> dict[str, AbstractSet[Any]]:
        """The keys written since the fork, for each table that has any."""
        return {name: table.written for name, table in self._own_tables.items() if table.written}

    @property
    def turn(self) -> Turn:
        return self.scenario.turns[self.clock.turn]

    @property
    def is_night(self) -> bool:
        return self.turn.time is Time.NIGHT

    def stack(self, side: Side, hex_: Hex) -> list[Unit]:
        return [self.units[id_] for id_ in self.stacks[side].get(hex_, ())]

    def army(self, side: Side) -> list[Unit]:
        """A side's units on the map, in order of id."""
        return [self.units[id_] for id_ in sorted(self.units) if self.units[id_].side is side]

    def next_to_enemy(self, side: Side, hex_: Hex) -> bool:
        return not self.stacks[side.enemy].keys().isdisjoint(self.board.neighbours[hex_])

    def enemies_around(self, side: Side, hex_: Hex) -> list[Hex]:
        enemy = self.stacks[side.enemy]
        return list(filter(enemy.__contains__, self.board.neighbours[hex_]))

    def name(self, unit: Unit) -> str:
        return self.counters[unit.id].label

    def names(self, units: Iterable[Unit]) -> str:
        *others, last = (self.name(unit) for unit in units)
        return f"{', '.join(others)} and {last}" if others else last

    def put(self, unit: Unit) -> None:
        before = self.units.get(unit.id)
        if before is unit:
            return
        if before is None or before.hex != unit.hex:
            if before:
                self._unstack(before)
            stacks = self._stacks_of(unit.side)
            stacks[unit.hex] = tuple(sorted((*stacks.get(unit.hex, ()), unit.id)))
        self._own("units").write(unit.id, unit)

    def remove(self, id_: UnitId) -> None:
        if unit := self.units.get(id_):
            self._own("units").write(id_, None)
            self._unstack(unit)

    def set_status(self, id_: UnitId, **changes: object) -> None:
        self._own("statuses").write(id_, replace(self.statuses[id_], **changes))

    def set_ledger(self, side: Side, **changes: object) -> None:
        self.ledgers[side] = replace(self.ledgers[side], **changes)

    def set_clock(self, **changes: object) -> None:
        self.clock = replace(self.clock, **changes)

    def add_to_tally(self, side: Side, *, steps_lost: int = 0, exit_points: int = 0) -> None:
        tally = self.tallies.get(side, Tally())
        total = Tally(tally.steps_lost + steps_lost, tally.exit_points + exit_points)
        self.write("tallies", side, total)

    def _own(self, name: str) -> Table[Any, Any]:
        if name not in self._own_tables:
            self._own_tables[name] = vars(self)[name] = Table(getattr(self, name))
        return self._own_tables[name]

    def _stacks_of(self, side: Side) -> dict[Hex, tuple[UnitId, ...]]:
        if side not in self._own_stacks:
            self._own_stacks += (side,)
            self.stacks = self.stacks | {side: self.stacks[side].copy()}
        return self.stacks[side]

    def _unstack(self, unit: Unit) -> None:
        stacks = self._stacks_of(unit.side)
        if others := [other for other in stacks.pop(unit.hex) if other != unit.id]:
            stacks[unit.hex] = tuple(others)
