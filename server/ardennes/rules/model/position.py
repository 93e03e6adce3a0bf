"""A position: either the `Truth`, or the `View` of it that one audience has."""

from collections.abc import Mapping
from itertools import chain
from sys import intern
from typing import Any, Never, Self

from msgspec import field
from msgspec.structs import replace

from ardennes.rules.model.board import Board
from ardennes.rules.model.charts import Charts
from ardennes.rules.model.edition import LATEST, Edition
from ardennes.rules.model.hexes import Hex, HexBits
from ardennes.rules.model.rows import Command, Tally, TurnState, Unit
from ardennes.rules.model.scenario import Options, Scenario, Setup, Turn, UnitId
from ardennes.rules.model.systems import System
from ardennes.rules.model.tables import Tables
from ardennes.rules.terms import Ground, Phase, Side, Time


class Position(Tables[Never], kw_only=True, eq=False, weakref=True):
    """Changed only while one order is resolved, on a fresh `fork`; shared and read-only after."""

    setup: Setup
    options: Options
    edition: Edition
    board: Board
    charts: Charts
    scenario: Scenario
    now: TurnState
    stacks: Mapping[Side, dict[Hex, tuple[UnitId, ...]]]
    """An index of `units`, kept by `write`."""
    sight: HexBits = 0
    """In a side's view, the hexes in which it would see an enemy."""
    written: dict[str, set[Any]] = field(default_factory=dict)
    """The keys written since the fork, so that an update costs only what changed."""
    restacked: tuple[Side, ...] = ()
    origin: object = None
    """Marks the position that this is a fork of, without keeping that alive."""

    @classmethod
    def blank(cls, setup: Setup, options: Options, edition: Edition = LATEST) -> Self:
        return cls(
            setup=setup,
            options=options,
            edition=edition,
            board=setup.board,
            charts=setup.charts,
            scenario=setup.scenario,
            now=TurnState(0, setup.scenario.first_side, Phase.SETUP, Ground.NORMAL, None),
            stacks={side: {} for side in Side},
        )

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {self.scenario.id}: {self.now}>"

    def fork(self) -> Self:
        """A position to change. It shares each table with this one until it writes in it."""
        return replace(self, written={}, restacked=(), origin=self.written)

    def is_fork_of(self, other: "Position") -> bool:
        return self.origin is other.written

    def table(self, name: str) -> Mapping[Any, Any]:
        table: Mapping[Any, Any] = getattr(self, name)
        return table

    def write(self, name: str, key: str, row: Any) -> None:
        """Set a row, or with `None` remove it."""
        table = getattr(self, name)
        before = table.get(key)
        if before is row:
            return
        if name not in self.written:
            table, self.written[name] = table.copy(), set()
            setattr(self, name, table)
        self.written[name].add(key)
        if row is None:
            del table[key]
        else:
            table[key] = row
        if name == "units":
            self._restack(before, row)

    @property
    def to_act(self) -> Side:
        """The side that the game is waiting for."""
        return self.now.decision.side if self.now.decision else self.now.side

    @property
    def turn(self) -> Turn:
        return self.scenario.turns[self.now.turn]

    @property
    def is_night(self) -> bool:
        return self.turn.time is Time.NIGHT

    def uses(self, system: System) -> bool:
        return system in self.setup.systems

    def stack(self, side: Side, hex_: Hex) -> list[Unit]:
        return [self.units[id_] for id_ in self.stacks[side].get(hex_, ())]

    def army(self, side: Side) -> list[Unit]:
        """A side's units on the map, in order of id."""
        return list(map(self.units.__getitem__, sorted(chain(*self.stacks[side].values()))))

    def next_to_enemy(self, side: Side, hex_: Hex) -> bool:
        return not self.stacks[side.enemy].keys().isdisjoint(self.board.neighbours[hex_])

    def enemies_around(self, side: Side, hex_: Hex) -> list[Hex]:
        enemy = self.stacks[side.enemy]
        return list(filter(enemy.__contains__, self.board.neighbours[hex_]))

    def put(self, unit: Unit) -> None:
        self.write("units", unit.id, unit)

    def remove(self, id_: UnitId) -> None:
        self.write("units", id_, None)

    def set_status(self, id_: UnitId, **changes: object) -> None:
        self.write("statuses", id_, replace(self.statuses[id_], **changes))

    def set_ledger(self, side: Side, **changes: object) -> None:
        self.write("ledgers", side, replace(self.ledgers[side], **changes))

    def set_now(self, **changes: object) -> None:
        self.now = replace(self.now, **changes)

    def command(self, side: Side, name: str) -> Command:
        return self.commands.get(f"{side}/{name}") or Command(side, name)

    def set_command(self, side: Side, name: str, **changes: object) -> None:
        self.write("commands", f"{side}/{name}", replace(self.command(side, name), **changes))

    def tally(self, side: Side) -> Tally:
        return self.tallies.get(side) or Tally()

    def add_to_tally(self, side: Side, *, steps_lost: int = 0, dated_points: int = 0) -> None:
        tally = self.tally(side)
        steps_lost, dated_points = tally.steps_lost + steps_lost, tally.dated_points + dated_points
        self.write(
            "tallies", side, replace(tally, steps_lost=steps_lost, dated_points=dated_points)
        )

    def add_exit(self, side: Side, hex_: Hex, points: int) -> None:
        tally = self.tally(side)
        exits = tally.exits
        if self.uses(System.HELD_GROUND) or any(
            zone.most is not None for zone in self.scenario.exits
        ):
            exits = exits | {hex_: exits.get(hex_, 0) + points}
        self.write(
            "tallies", side, replace(tally, exit_points=tally.exit_points + points, exits=exits)
        )

    def _restack(self, before: Unit | None, after: Unit | None) -> None:
        if before and after and before.hex == after.hex:
            return
        if before:
            stacks = self._stacks_of(before.side)
            if others := tuple(other for other in stacks.pop(before.hex) if other != before.id):
                stacks[before.hex] = others
        if after:
            stacks = self._stacks_of(after.side)
            stacks[intern(after.hex)] = tuple(sorted((*stacks.get(after.hex, ()), after.id)))

    def _stacks_of(self, side: Side) -> dict[Hex, tuple[UnitId, ...]]:
        if side not in self.restacked:
            self.restacked += (side,)
            self.stacks = {**self.stacks, side: self.stacks[side].copy()}
        return self.stacks[side]


class Truth(Position, eq=False):
    """Everything. Orders are resolved on it, and no check or answer may read it."""


class View(Position, eq=False):
    """What one audience knows. Orders are checked on it, so that a refusal betrays nothing."""
