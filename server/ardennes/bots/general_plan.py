"""How the general fights: one search settles where every unit stands, and whom it assaults."""

from collections.abc import Collection, Sequence

from ardennes.bots.plan.aims import Aim
from ardennes.bots.plan.goals import Goals
from ardennes.bots.tactics.stakes import Stakes
from ardennes.bots.tactics.tactician import Tactician, Task
from ardennes.bots.turn_plan import TurnPlan
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Assault
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Opening, Unit
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.terms import Mode, Phase

ORDERED, PRESSING = 2, 6
"""How much more a turn is worth to a unit on its axis, and to one bound for a bridge or an exit."""


class GeneralPlan(TurnPlan):
    tactician: Tactician

    def redeploy(self, view: View, free: Collection[UnitId]) -> None:
        self._adopt(self.tactician.deploy(view, free))

    def means_to_stay(self, unit: Unit) -> bool:
        """Near the enemy it digs even where it means to leave, since that costs nothing."""
        if unit.id not in self.tactician.posts:
            return super().means_to_stay(unit)
        return self.tactician.posts[unit.id] == unit.hex or self.situation.gap(unit.hex) <= 3

    def mode_for(self, unit: Unit) -> Mode | None:
        garrisons = self.tactician.posts.get(unit.id) in self.situation.view.setup.objectives
        return super().mode_for(unit) or (Mode.TACTICAL if garrisons else None)

    def waits_for_a_gap(self, _unit: Unit) -> bool:
        """No gain could be measured."""
        return False

    def ground(self, hex_: Hex) -> float:
        return self.tactician.stakes.emptying(hex_)

    def worth_of(self, view: View, order: Assault) -> float:
        return self.tactician.worth_of(view, order)

    def advancing(self, view: View, opening: Opening) -> Sequence[UnitId]:
        return self.tactician.advancing(view, opening)

    def _plan_combat(self, units: list[Unit], goals: Goals) -> None:
        weights, tasks = self.skill.weights, {}
        for unit in units:
            goal = self.goals[unit.id]
            pace = weights.pace_to_hold if goal.aim is Aim.HOLD else weights.pace_to_take
            pace *= weights.idle_pace + (1 - weights.idle_pace) * min(goal.urgency, 1)
            pace *= ORDERED if goal.ordered else 1
            pressing = unit.id in self.jobs or goal.aim is Aim.EXIT
            tasks[unit.id] = Task(self.ends[unit.id], pace * (PRESSING if pressing else 1))
        stakes = Stakes(self.situation, goals.all, self._obstacles)
        self.tactician = Tactician(self.situation, self.pathfinder, self.axes, tasks, stakes)
        if self.situation.view.now.phase is Phase.MODE:
            self.redeploy(self.situation.view, tasks)
