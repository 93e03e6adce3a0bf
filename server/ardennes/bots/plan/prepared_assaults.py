"""Planning prepared assaults, by trying them out on a sketch of the position."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from msgspec.structs import replace

from ardennes.bots.assess import combat_value
from ardennes.bots.assess.situation import Situation, attack, defence, protection
from ardennes.bots.levels import Skill
from ardennes.rules.command import cooperation
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Assault
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement import crossings, stacking
from ardennes.rules.movement.reach import reach
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Mode, Phase

ANOTHER_UNIT = 0.13
"""What each further attacker must add to be worth keeping from other work."""

Paths = dict[Hex, tuple[Hex, ...]]


class PlannedAssault(NamedTuple):
    target: Hex
    approaches: dict[UnitId, tuple[Hex, ...]]
    """Each attacker's path to the target's side, in the order in which they should move."""
    worth: float
    mode: Mode = Mode.PREPARED


class AssaultPlanner:
    def __init__(self, situation: Situation, skill: Skill, dug_in: Collection[UnitId]) -> None:
        """Units that are `dug_in` attack only from where they stand."""
        self._situation, self._skill, self._dug_in = situation, skill, dug_in
        self._sketch = situation.view.fork()
        self._sketch.set_now(phase=Phase.MOVEMENT)
        for hex_, units in situation.enemies.items():
            for unit in units if situation.support.get(hex_) else ():
                self._sketch.put(unit)
        self._paths: dict[UnitId, Paths] = {}
        self._committed: set[UnitId] = set()

    def plan(
        self, ground: Callable[[Hex], float], willing: Callable[[Unit, Hex], bool]
    ) -> list[PlannedAssault]:
        """The most valuable and weakest targets get first call on the units around them."""
        situation, side = self._situation, self._situation.side
        targets = sorted(self._sketch.stacks[side.enemy])
        targets.sort(key=lambda hex_: -(1 + ground(hex_)) / (8 + situation.resistance(hex_)))
        found = []
        for target in targets:
            near = [
                unit
                for hex_ in hexes.within(target, 3)
                for unit in situation.view.stack(side, hex_)
                if unit.id not in self._committed and willing(unit, target)
            ]
            if planned := self._choose(target, near, ground(target)):
                found.append(planned)
                self._committed.update(planned.approaches)
                for id_, path in planned.approaches.items():
                    if path:
                        self._sketch.put(replace(self._sketch.units[id_], hex=path[-1]))
        return found

    def _choose(self, target: Hex, near: list[Unit], ground: float) -> PlannedAssault | None:
        """One division alone may do better than several, which would be a column worse."""
        view, groups = self._sketch, [near]
        if cooperation.are_mixed(view, near):
            groups = [*combat_value.by_division(view, near), near]
        tried = filter(None, (self._gather(target, group, ground) for group in groups))
        return max(tried, key=lambda planned: planned.worth, default=None)

    def _gather(self, target: Hex, near: list[Unit], ground: float) -> PlannedAssault | None:
        view = self._sketch
        least = self._situation.resistance(target)
        if attack(view, near) < 1.3 * least:
            return None
        trial = view.fork()
        trial.set_now(phase=Phase.ASSAULT)
        approaches: dict[UnitId, tuple[Hex, ...]] = {}
        worthwhile = self._skill.weights.worth_preparing
        best, best_count, strength = worthwhile - 2 * ANOTHER_UNIT, 0, 0.0
        for unit in sorted(near, key=lambda u: -self._usefulness(u, target)):
            path = self._approach(trial, unit, target)
            if path is None:
                continue
            approaches[unit.id] = path
            trial.put(replace(unit, hex=path[-1] if path else unit.hex, mode=Mode.PREPARED))
            strength += attack(view, [unit])
            if strength >= least:
                order = Assault(target, tuple(approaches))
                worth = combat_value.assault_worth(trial, self._skill, order, ground)
                if worth >= worthwhile and worth - ANOTHER_UNIT * min(len(approaches), 2) > best:
                    best, best_count = worth, len(approaches)
            top = strength >= 7 * defence(view, view.stack(unit.side.enemy, target))
            if top or len(approaches) == self._skill.most_attackers:
                break
        return (
            PlannedAssault(target, dict(list(approaches.items())[:best_count]), best)
            if best_count
            else None
        )

    def _usefulness(self, unit: Unit, target: Hex) -> float:
        view, counter = self._sketch, self._sketch.counters[unit.id]
        works = target in view.works or target in view.board.west_wall
        sapper = 6 if works and counter.is_engineer else 0
        return attack(view, [unit]) + counter.armour + sapper - hexes.distance(unit.hex, target)

    def _approach(self, trial: View, unit: Unit, target: Hex) -> tuple[Hex, ...] | None:
        """A way to the target's side, by preference into cover and on to an open flank."""
        paths, side = self._reach(unit), unit.side
        choices = [
            hex_
            for hex_ in trial.board.neighbours[target]
            if hex_ in paths
            and not crossings.barred(trial, unit, hex_, target)
            and stacking.has_room(trial, hex_, [unit])
        ]

        def merit(hex_: Hex) -> float:
            wet = hexes.hexside(hex_, target) in trial.board.rivers
            fresh = hex_ not in trial.stacks[side]
            return protection(trial, hex_) + 1.5 * fresh + 2 * (hex_ == unit.hex) - wet

        return paths[max(choices, key=merit)] if choices else None

    def _reach(self, unit: Unit) -> Paths:
        if unit.id not in self._paths:
            paths: Paths = {unit.hex: ()}
            if unit.id not in self._dug_in:
                self._sketch.put(replace(unit, mode=Mode.PREPARED))
                try:
                    paths |= {h: leg.path for h, leg in reach(self._sketch, [unit.id]).items()}
                except Refusal:
                    paths = {unit.hex: ()}
            self._paths[unit.id] = paths
        return self._paths[unit.id]
