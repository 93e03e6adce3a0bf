"""What a search for routes finds."""

from msgspec import Struct

from ardennes.rules.model.hexes import Hex
from ardennes.rules.movement.ground_steps import HexStep


class Leg(Struct, frozen=True, eq=False, gc=False):
    """The end of a route. `spent` counts the whole phase, and `hexes` likewise."""

    hex: Hex
    spent: float
    allowance: int
    hexes: int
    halts: bool
    before: "Leg | None"
    steps: tuple[HexStep, ...] = ()
    """Into its hex, for each kind of unit in the group."""

    @property
    def path(self) -> tuple[Hex, ...]:
        return (*self.before.path, self.hex) if self.before else ()


class LongSearch(Exception):
    """It was given up, as its caller asked."""
