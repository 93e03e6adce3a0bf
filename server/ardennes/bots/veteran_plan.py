"""How the veteran and the recruit fight: by rules of thumb, one assault at a time."""

from collections.abc import Sequence

from ardennes.bots.assess import scoring
from ardennes.bots.assess.combat_value import assault_worth, bare_ground, looks_overrunnable
from ardennes.bots.assess.situation import defence
from ardennes.bots.plan.aims import Aim
from ardennes.bots.plan.goals import Goals
from ardennes.bots.plan.prepared_assaults import AssaultPlanner
from ardennes.bots.turn_plan import TurnPlan
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Assault
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Opening, Unit, ids_of
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement import stacking
from ardennes.rules.terms import Mobility, Mode, Phase


class VeteranPlan(TurnPlan):
    def waits_for_a_gap(self, unit: Unit) -> bool:
        goal = self.goals.get(unit.id)
        if goal is None or goal.aim is Aim.HOLD or unit.id in self.jobs:
            return False
        if self.situation.view.counters[unit.id].mobility is not Mobility.MECH or not self.assaults:
            return False
        way = self.pathfinder.way(unit, self.ends[unit.id])[:6]
        return any(hexes.distance(hex_, s.target) <= 1 for s in self.assaults for hex_ in way)

    def ground(self, hex_: Hex) -> float:
        place = scoring.open_place(self.situation.view, hex_)
        worth = bare_ground(self.situation, hex_, in_the_way=hex_ in self._obstacles)
        return worth + (min(1 + place.points / 4, 4) if place else 0)

    def worth_of(self, view: View, order: Assault) -> float:
        return assault_worth(view, self.skill, order, self.ground(order.target))

    def advancing(self, view: View, opening: Opening) -> Sequence[UnitId]:
        """The strongest go forward, but not out of their own posts, nor into a trap for nothing."""
        prize = scoring.open_place(view, opening.hex)
        victors = [view.units[id_] for id_ in opening.units]
        going: list[Unit] = []
        for unit in sorted(victors, key=lambda unit: (self.holds(unit), -defence(view, [unit]))):
            wanted = (prize and not going) or self._leads_on(unit, opening.hex)
            if wanted and stacking.has_room(view, opening.hex, [*going, unit]):
                going.append(unit)
        danger = self.situation.danger(opening.hex, defence(view, going))
        return ids_of(going) if prize or danger < self.skill.weights.advancing else ()

    def _leads_on(self, unit: Unit, hex_: Hex) -> bool:
        ends = self.ends.get(unit.id, (unit.hex,))
        there, here = (min(hexes.distance(h, end) for end in ends) for h in (hex_, unit.hex))
        return there <= here

    def _plan_combat(self, _units: list[Unit], _goals: Goals) -> None:
        view, side = self.situation.view, self.situation.side
        dug_in = {unit.id for unit in view.army(side) if self._is_rooted(unit)}
        planner = AssaultPlanner(self.situation, self.skill, dug_in)
        self._adopt(planner.plan(self.ground, self._willing))

    def _is_rooted(self, unit: Unit) -> bool:
        view = self.situation.view
        return self.holds(unit) and (unit.hex in view.setup.objectives or unit.hex in view.works)

    def _willing(self, unit: Unit, target: Hex) -> bool:
        """Armour stops only for what is in its way, and nobody who is falling back stops at all."""
        view, goal = self.situation.view, self.goals.get(unit.id)
        if goal is None or unit.id in self.jobs or view.statuses[unit.id].fatigue > 1:
            return False
        if view.statuses[unit.id].out_of_command or unit.id in self.resting:
            return False
        if view.now.phase is not Phase.MODE:
            return unit.mode is Mode.PREPARED
        stack = view.stack(unit.side, unit.hex)
        if not self.holds(unit) and looks_overrunnable(view, stack, target):
            return False
        if target in self._obstacles or self.stays(unit):
            return True
        on_foot = view.counters[unit.id].mobility is Mobility.LEG
        return hexes.distance(target, goal.hex) <= 4 or (on_foot and goal.aim is Aim.TAKE)
