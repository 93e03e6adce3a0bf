"""The chain of command: armies, corps, divisions and regiments, as a tree."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from ardennes.rules.model.hexes import Hex
from ardennes.rules.terms import Side


class Echelon(StrEnum):
    """Highest first."""

    ARMY = "army"
    CORPS = "corps"
    DIVISION = "division"
    REGIMENT = "regiment"


class Formation(Struct, frozen=True, omit_defaults=True):
    """`name` is what its units' counters give as their formation, and `parent` is another's."""

    name: str
    side: Side
    echelon: Echelon = Echelon.DIVISION
    parent: str | None = None
    advance: tuple[Hex, ...] = ()
    hold: tuple[Hex, ...] = ()
    """Its orders: places to take in turn, or ground to keep. Only the computer reads them."""


class LaterOrders(Struct, frozen=True, omit_defaults=True):
    """From `turn` on, they take the place of a formation's own."""

    side: Side
    formation: str
    turn: int
    advance: tuple[Hex, ...] = ()
    hold: tuple[Hex, ...] = ()


class Tree:
    """A side's formations by name. One that it does not list is a division with no superior."""

    def __init__(self, side: Side, formations: Iterable[Formation]) -> None:
        self._side = side
        self._named = {each.name: each for each in formations if each.side is side}
        self._commanders: dict[str, list[Formation]] = {}

    def chain(self, name: str) -> list[Formation]:
        """The formation, and then each of its superiors."""
        chain = [self._named.get(name) or Formation(name, self._side)]
        while (parent := self._named.get(chain[-1].parent or "")) and parent not in chain:
            chain.append(parent)
        return chain

    def commanders(self, name: str) -> list[Formation]:
        """Those of its `chain` that have a headquarters."""
        if name not in self._commanders:
            chain = self.chain(name)
            self._commanders[name] = [f for f in chain if f.echelon is not Echelon.REGIMENT]
        return self._commanders[name]

    def division(self, name: str) -> str | None:
        """A formation with no division at or above it is independent."""
        return next((f.name for f in self.chain(name) if f.echelon is Echelon.DIVISION), None)
