"""A goal: a place to hold or take, or a way off the map."""

from dataclasses import dataclass
from enum import Enum
from math import inf

from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.terms import Mobility

UNREACHABLE = 99.0
HEXES_A_TURN = {Mobility.LEG: 3, Mobility.MECH: 6}


class Aim(Enum):
    HOLD = "hold"
    TAKE = "take"
    EXIT = "exit"


@dataclass(slots=True, eq=False)
class Goal:
    aim: Aim
    ends: tuple[Hex, ...]
    points: float
    need: float = 1
    """The strength beyond which more is of little use."""
    urgency: float = 1
    bearing: complex = 0
    """Where the threat comes from: of length 1 if all from one side, and 0 if from all round."""
    most_steps: float = inf
    """The steps that an exit still has room for."""
    ordered: float = 0
    """The strength of the formations that have orders to take it, or to hold it."""
    detached: bool = False
    """It is worth sending a unit away from its division for."""
    ring: tuple[Hex, ...] = ()
    """The posts on supply roads, this among them, that are of use only if all are manned."""

    @property
    def hex(self) -> Hex:
        return self.ends[0]


def bearing(origin: Hex, target: Hex) -> complex:
    """A direction on the map, of length 1, or 0 from a hex to itself."""
    (c1, r1), (c2, r2) = hexes.column_and_row(origin), hexes.column_and_row(target)
    line = complex(0.866 * (c2 - c1), r2 - r1 + (c1 % 2 - c2 % 2) / 2)
    return line / (abs(line) or 1)
