"""A position: either the truth, or as much of it as one audience knows."""

from collections.abc import Iterable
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

    __slots__ = ("written",)
    written: set[K]

    def __init__(self, rows: dict[K, V] | None = None) -> None:
        super().__init__(rows or ())
        self.written = set()

    def __setitem__(self, key: K, value: V) -> None:
        self.written.add(key)
        super().__setitem__(key, value)

    def write(self, key: K, value: V | None) -> None:
        """Set a row, or with `None` remove it if it is there."""
        if value is not None:
            self[key] = value
        elif self.pop(key, None) is not None:
            self.written.add(key)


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


class Position:
    """Changed only while one order is resolved, on a fresh `fork`; shared and read-only after."""

    def __init__(self, setup: Setup, options: Options) -> None:
        self.setup = setup
        self.options = options
        self.board = setup.board
        self.charts = setup.charts
        self.scenario = setup.scenario
        self.clock = Clock(0, setup.scenario.first_side, Phase.SETUP, Ground.NORMAL, None)
        self.counters: Table[UnitId, Counter] = Table()
        self.units: Table[UnitId, Unit] = Table()
        self.statuses: Table[UnitId, Status] = Table()
        self.works: Table[Hex, Works] = Table()
        self.ledgers: Table[Side, Ledger] = Table()
        self.destroyed_walls: Table[Hex, bool] = Table()
        self.bridges: Table[Hexside, bool] = Table()  # those built or blown since the map was drawn
        self.interdiction: Table[Hex, Side] = Table()
        self.holders: Table[Hex, Side] = Table()
        self.tallies: Table[Side, Tally] = Table()
        # In a side's view only:
        self.contacts: Table[UnitId, Contact] = Table()
        self.entrenched: Table[Hex, bool] = Table()  # seen to hold an enemy ET, so perhaps mined
        self.sight: HexBits = 0
        # In the truth only: how often each subject has rolled in this phase.
        self.rolls: Table[str, int] = Table()
        # An index of `units`, kept by `put` and `remove`.
        self.stacks: dict[Side, dict[Hex, tuple[UnitId, ...]]] = {side: {} for side in Side}

    def fork(self) -> "Position":
        fork = object.__new__(Position)
        fields = vars(fork)
        fields.update(vars(self))
        for name in TABLES:
            fields[name] = Table(fields[name])
        fork.stacks = {side: stacks.copy() for side, stacks in self.stacks.items()}
        return fork

    def table(self, name: str) -> Table[Any, Any]:
        table: Table[Any, Any] = getattr(self, name)
        return table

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
        return [other for other in self.board.neighbours[hex_] if other in enemy]

    def name(self, unit: Unit) -> str:
        return self.counters[unit.id].label

    def names(self, units: Iterable[Unit]) -> str:
        *others, last = (self.name(unit) for unit in units)
        return f"{', '.join(others)} and {last}" if others else last

    def put(self, unit: Unit) -> None:
        before = self.units.get(unit.id)
        if before is None or before.hex != unit.hex:
            self.remove(unit.id)
            stacks = self.stacks[unit.side]
            stacks[unit.hex] = tuple(sorted((*stacks.get(unit.hex, ()), unit.id)))
        self.units[unit.id] = unit

    def remove(self, id_: UnitId) -> None:
        if unit := self.units.get(id_):
            self.units.write(id_, None)
            stacks = self.stacks[unit.side]
            if others := tuple(other for other in stacks.pop(unit.hex) if other != id_):
                stacks[unit.hex] = others

    def set_status(self, id_: UnitId, **changes: object) -> None:
        self.statuses[id_] = replace(self.statuses[id_], **changes)

    def set_ledger(self, side: Side, **changes: object) -> None:
        self.ledgers[side] = replace(self.ledgers[side], **changes)

    def set_clock(self, **changes: object) -> None:
        self.clock = replace(self.clock, **changes)

    def add_to_tally(self, side: Side, *, steps_lost: int = 0, exit_points: int = 0) -> None:
        tally = self.tallies.get(side, Tally())
        self.tallies[side] = Tally(tally.steps_lost + steps_lost, tally.exit_points + exit_points)
