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

Path = tuple[Hex, ...]


@dataclass(slots=True, eq=False)
class Piece:
    unit: Unit
    counter: Counter
    bit: int
    """Its mark in a set of pieces."""
    attack: float
    defence: float
    room: int
    division: str | None
    merits: Mapping[Hex, float] = field(default_factory=dict)
    """Where it may end, with what each hex is worth to its own task. Empty if it is not to move."""
    prepared: frozenset[Hex] = frozenset()
    """Those of them from which it could join a prepared assault."""
    fights: bool = False
    """It may be given a target."""
    hex: Hex = ""
    target: Hex | None = None

    @classmethod
    def of(cls, view: View, unit: Unit, number: int) -> "Piece":
        counter = view.counters[unit.id]
        return cls(
            unit,
            counter,
            bit=1 << number,
            attack=float(condition.striking_power(view, unit)) if counter.is_combat_unit else 0,
            defence=counter.defence * unit.steps / counter.steps,
            room=stacking.counter_points(view.charts.stacking, counter),
            division=cooperation.serves_with(view, unit),
        )
