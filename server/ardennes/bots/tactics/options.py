"""The hexes between which the search may choose for a unit, and the ways to them."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from ardennes.bots.assess.situation import Situation
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.movement.legs import Leg
from ardennes.rules.movement.paths import marchers
from ardennes.rules.movement.reach import legs_of
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Mode, Phase

SHORTLIST = 24


class Options:
    """In the Mode Phase it allows for either mode that a unit might fight in."""

    def __init__(self, situation: Situation, view: View) -> None:
        self._situation, self._choosing = situation, view.now.phase is Phase.MODE
        self._sketch = view.fork()
        if self._choosing:
            self._sketch.set_now(phase=Phase.MOVEMENT)

    def of(self, unit: Unit) -> tuple[dict[Hex, Leg], frozenset[Hex]]:
        """Its routes, and the hexes from which it could join a prepared assault."""
        if not self._choosing:
            legs = self._legs(unit)
            return legs, frozenset([unit.hex, *legs] if unit.mode is Mode.PREPARED else ())
        legs = self._legs(replace(unit, mode=Mode.TACTICAL))
        if self._sketch.statuses[unit.id].out_of_command or self._situation.gap(unit.hex) > 3:
            return legs, frozenset()
        short = self._legs(replace(unit, mode=Mode.PREPARED))
        return legs | short, frozenset([unit.hex, *short])

    def shortlist(
        self, unit: Unit, merits: Mapping[Hex, float], prizes: Collection[Hex]
    ) -> dict[Hex, float]:
        """The best for its task, and any other that could matter."""
        view, gap = self._sketch, self._situation.gap
        notable = (view.setup.objectives, prizes, view.stacks[unit.side], hexes.within(unit.hex, 2))
        ranked = sorted(merits, key=merits.__getitem__, reverse=True)
        wanted = set(ranked[:SHORTLIST]).union(*notable)
        return {hex_: merits[hex_] for hex_ in ranked if hex_ in wanted or gap(hex_) <= 1}

    def _legs(self, unit: Unit) -> dict[Hex, Leg]:
        """To full hexes too, since those in them may leave."""
        self._sketch.put(unit)
        try:
            [marcher] = marchers(self._sketch, [unit.id])
        except Refusal:
            return {}
        return legs_of(marcher)
