"""The orders that a scenario gives a formation: an axis to advance on, or ground to hold."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain

from msgspec.structs import replace

from ardennes.bots.assess.situation import Situation, attack, defence
from ardennes.bots.plan import directed, lines
from ardennes.bots.plan.aims import Aim, Goal
from ardennes.rules.command.headquarters import centre
from ardennes.rules.model import hexes
from ardennes.rules.model.formations import Formation, LaterOrders
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.terms import Side

TO_TAKE, TO_HOLD = 14, 4
"""What a place counts for, in points, because it is in a formation's orders."""
WIDTH = 2
"""Hexes to either side of its axis within which any goal is a formation's business."""
ELSEWHERE, ORDERED = 0.01, 3
"""How well a unit suits a goal far from its axis, and one that its orders name."""
LEASH = 7
"""Hexes from the middle of an advancing formation, or from ground to hold, that no unit exceeds."""


class Axes:
    def __init__(self, situation: Situation, units: Sequence[Unit]) -> None:
        self._situation = situation
        self._forces: dict[Formation, list[Unit]] = {}
        self._orders: dict[UnitId, Formation] = {}
        latest = _latest_orders(situation.view, situation.side)
        for unit in units:
            if formation := _ordered_by(situation.view, unit, latest):
                self._forces.setdefault(formation, []).append(unit)
                self._orders[unit.id] = formation
        self._middles = {each: centre(force) for each, force in self._forces.items()}
        self._goals = {each: list(self._goals_of(each)) for each in self._forces}
        self._named = {each: {goal.hex for goal in goals} for each, goals in self._goals.items()}
        self._anchors = {
            each: (self._middles[each],) if each.advance else tuple(sorted(self._named[each]))
            for each in self._forces
        }

    def goals(self) -> list[Goal]:
        """A place in the orders of several formations counts once, and calls for them all."""
        found: dict[object, Goal] = {}
        for goal in chain.from_iterable(self._goals.values()):
            if (first := found.setdefault((goal.aim, goal.ends), goal)) is not goal:
                first.ordered += goal.ordered
        return list(found.values())

    def fit(self, unit: Unit, goal: Goal) -> float:
        """What its orders do to how well a unit suits a goal."""
        formation = self._orders.get(unit.id)
        if formation is None or goal.aim is Aim.EXIT:
            return 1
        if goal.hex in self._named[formation]:
            return ORDERED
        if unit.hex != goal.hex and not self.allows(unit, goal.hex):
            return ELSEWHERE
        beyond = max(_off_the_axis(formation.advance or formation.hold, goal.hex) - WIDTH, 0)
        return 1 if unit.hex == goal.hex else max(1 / (1 + beyond**2), ELSEWHERE)

    def allows(self, unit: Unit, hex_: Hex) -> bool:
        """A unit may go there without outrunning its formation, or leaving the ground it holds."""
        formation = self._orders.get(unit.id)
        if formation is None:
            return True
        there = _nearest(self._anchors[formation], hex_)
        return there <= LEASH or there <= _nearest(self._anchors[formation], unit.hex)

    def _goals_of(self, formation: Formation) -> Iterator[Goal]:
        situation, force = self._situation, self._forces[formation]
        view = situation.view
        if target := directed.next_target(situation, list(formation.advance), force):
            yield Goal(Aim.TAKE, (target,), TO_TAKE, ordered=attack(view, force))
            return
        kept = [
            hex_
            for hex_ in formation.hold or formation.advance[-1:]
            if view.holders.get(hex_) is not situation.side.enemy
            and not _overrun(situation, hex_, min(hexes.distance(u.hex, hex_) for u in force))
        ]
        for hex_ in kept:
            yield Goal(Aim.HOLD, (hex_,), TO_HOLD, ordered=defence(view, force) / len(kept))


def _latest_orders(view: View, side: Side) -> dict[str, LaterOrders]:
    issued = (each for each in view.scenario.later_orders if each.turn <= view.now.turn)
    return {e.formation: e for e in sorted(issued, key=lambda each: each.turn) if e.side is side}


def _ordered_by(view: View, unit: Unit, latest: Mapping[str, LaterOrders]) -> Formation | None:
    """Its own formation's orders, or else those of the nearest superior that has any."""
    for formation in view.setup.trees[unit.side].chain(view.counters[unit.id].formation):
        orders = latest.get(formation.name, formation)
        if orders.advance or orders.hold:
            return replace(formation, advance=orders.advance, hold=orders.hold)
    return None


def _overrun(situation: Situation, hex_: Hex, distance: int) -> bool:
    """The enemy is in it, or nothing of ours is near it and he is nearer than the formation."""
    if hex_ in situation.enemies:
        return True
    if situation.support.get(hex_):
        return False
    return any(hexes.distance(enemy, hex_) < min(distance, 3) for enemy in situation.enemies)


@lru_cache(maxsize=50_000)
def _off_the_axis(axis: tuple[Hex, ...], hex_: Hex) -> int:
    return min(hexes.distance(on, hex_) for on in lines.through(axis))


@lru_cache(maxsize=50_000)
def _nearest(anchors: tuple[Hex, ...], hex_: Hex) -> int:
    return min((hexes.distance(anchor, hex_) for anchor in anchors), default=0)
