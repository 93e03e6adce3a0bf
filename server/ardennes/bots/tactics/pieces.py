"""A unit as the search sees it: its figures, and the hexes in which it could end its move."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ardennes.rules.command import cooperation
from ardennes.rules.logistics import condition
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.scenario import Counter
from ardennes.rules.movement import stacking


@dataclass(slots=True, eq=False)
class Piece:
    unit: Unit
    counter: Counter
    bit: int
    """Its mark in a set of pieces."""
    attack: float
    defence: float
    stacking: int
    division: str | None
    merits: Mapping[Hex, float] = field(default_factory=dict)
    """Where it may end, with what each hex does for its task. Empty if it is not to move."""
    prepared: frozenset[Hex] = frozenset()
    """Those of them from which it could join a prepared assault."""
    fights: bool = False
    """It may be given a target."""
    hex: Hex = ""
    target: Hex | None = None
    """Where the layout has it, and whom it is to assault."""


def pieces_of(view: View, units: list[Unit]) -> list[Piece]:
    return [_piece(view, unit, 1 << number) for number, unit in enumerate(units)]


def _piece(view: View, unit: Unit, bit: int) -> Piece:
    counter = view.counters[unit.id]
    return Piece(
        unit,
        counter,
        bit,
        attack=condition.striking_power(view, unit) if counter.is_combat_unit else 0,
        defence=counter.defence * unit.steps / counter.steps,
        stacking=stacking.counter_points(view.charts.stacking, counter),
        division=cooperation.serves_with(view, unit),
    )
