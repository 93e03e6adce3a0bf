"""The plan for one player-turn, which every phase follows. It is made from the view alone."""

from collections.abc import Collection
from itertools import pairwise
from random import Random

from ardennes.bots.assess import scoring
from ardennes.bots.assess.combat_value import looks_overrunnable
from ardennes.bots.assess.pathfinding import Pathfinder
from ardennes.bots.assess.situation import Situation
from ardennes.bots.levels import Skill
from ardennes.bots.plan import assignment, directed, engineer_jobs, recovery, sieges
from ardennes.bots.plan.aims import Aim, Goal
from ardennes.bots.plan.axes import Axes
from ardennes.bots.plan.defensive_posts import DefensivePosts
from ardennes.bots.plan.goals import Goals
from ardennes.bots.plan.prepared_assaults import AssaultPlanner, PlannedAssault
from ardennes.bots.remit import Remit
from ardennes.bots.tactics.stakes import Stakes
from ardennes.bots.tactics.tactician import Tactician, Task
from ardennes.formats.levels import Directive
from ardennes.rules.logistics import condition
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex, Hexside
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement import step_costs
from ardennes.rules.terms import Mobility, Mode, Phase, Side
from ardennes.rules.turn.sequence import EXTENDED_NIGHT

LOOKING_AHEAD = 5
"""An enemy this many hexes along a unit's way is in its way now."""
PRIORITY = 2.5
ORDERED, PRESSING = 2, 6
"""How much more a turn is worth to a unit on its axis, and to one bound for a bridge or an exit."""


class TurnPlan:
    def __init__(
        self, view: View, side: Side, skill: Skill, seed: str, remit: Remit, last: "TurnPlan | None"
    ) -> None:
        self.skill, self.remit, self.turn, self._basis = skill, remit, view.now.turn, view
        self.situation = situation = Situation(view, side, skill.weights)
        self.pathfinder = Pathfinder(situation)
        fighters = [unit for unit in view.army(side) if view.counters[unit.id].is_combat_unit]
        self.axes = Axes(situation, fighters if skill.follows_orders else ())
        goals = Goals(
            situation,
            lambda h: 1 + skill.bias * Random(f"{seed}/{h}").uniform(-1, 1),
            self.axes.goals(),
        )
        for goal in goals.all:
            if goal.hex in skill.priorities:
                goal.points, goal.urgency = PRIORITY * goal.points, max(goal.urgency, 1)
        self.approaches = goals.approaches
        self.goals: dict[UnitId, Goal] = {}
        self.ends: dict[UnitId, tuple[Hex, ...]] = {}
        """Where each combat unit is bound: a post, a place to take, or a set of exits."""
        self._obstacles: set[Hex] = set()
        free = [unit for unit in fighters if unit.id in remit and not condition.is_held(view, unit)]
        self._assign(self._direct(free), goals, last.goals if last else {})
        busy = [unit for unit in free if unit.id in self.ends]
        self.resting = dict(recovery.resting(situation, busy))
        self.ends.update(recovery.rejoining(situation, busy))
        self.ends.update(self.resting)
        self.ends.update(recovery.breaking_out(situation, busy))
        self.jobs = self._send_engineers(free, self._survey(free))
        self.assaults: list[PlannedAssault] = []
        self.attackers: dict[UnitId, Mode] = {}
        """Whoever has a part in an assault, with the mode that it needs."""
        self.tactician = self._brief(busy, goals) if skill.enterprising else None
        if not self.tactician:
            self._adopt(self._plan_assaults())
        elif view.now.phase is Phase.MODE:
            self.redeploy(view, self.tactician.tasks)

    def redeploy(self, view: View, free: Collection[UnitId]) -> None:
        assert self.tactician
        self._adopt(self.tactician.deploy(view, free))

    def serves(self, view: View) -> bool:
        """It lasts the player-turn, unless reinforcements arrive or a bridge opens or falls."""
        basis = self._basis
        arrivals = view.statuses.keys() - basis.statuses.keys()
        same_army = not arrivals or arrivals <= set(view.setup.companies.values())
        same_turn = self.turn == view.now.turn and (
            (view.now.phase in EXTENDED_NIGHT) == (basis.now.phase in EXTENDED_NIGHT)
        )
        return same_turn and same_army and basis.bridges == view.bridges

    def stays(self, unit: Unit) -> bool:
        return unit.hex in self.ends.get(unit.id, (unit.hex,))

    def holds(self, unit: Unit) -> bool:
        """It is defending, and is at its post."""
        goal = self.goals.get(unit.id)
        return (goal is None or goal.aim is Aim.HOLD) and self.stays(unit)

    def ground(self, hex_: Hex) -> float:
        """What driving the enemy out of a hex is worth, in steps."""
        if self.tactician:
            return self.tactician.stakes.emptying(hex_)
        view, weights = self.situation.view, self.skill.weights
        place, ground = scoring.open_place(view, hex_), weights.ground
        worth = ground + ground * (hex_ in view.works) + ground * (hex_ in view.board.roads)
        worth += weights.obstacle * (hex_ in self._obstacles)
        return worth + (min(1 + place.points / 4, 4) if place else 0)

    def _adopt(self, assaults: list[PlannedAssault]) -> None:
        self.assaults = assaults
        self.attackers = {id_: each.mode for each in assaults for id_ in each.approaches}

    def _brief(self, units: list[Unit], goals: Goals) -> Tactician:
        weights, tasks = self.skill.weights, {}
        for unit in units:
            goal = self.goals[unit.id]
            pace = weights.pace_to_hold if goal.aim is Aim.HOLD else weights.pace_to_take
            pace *= weights.idle_pace + (1 - weights.idle_pace) * min(goal.urgency, 1)
            pace *= ORDERED if goal.ordered else 1
            pressing = unit.id in self.jobs or goal.aim is Aim.EXIT
            tasks[unit.id] = Task(self.ends[unit.id], pace * (PRESSING if pressing else 1))
        stakes = Stakes(self.situation, goals.all, self._obstacles)
        return Tactician(self.situation, self.pathfinder, self.axes, tasks, stakes)

    def _direct(self, units: list[Unit]) -> list[Unit]:
        """Give their tasks to those whose directive has an aim. Returns the rest."""
        told: dict[Directive, list[Unit]] = {}
        for unit in units:
            if (directive := self.remit.directive(unit.id)) and directive.aim:
                told.setdefault(directive, []).append(unit)
        for directive, force in told.items():
            for unit, goal, end in directed.tasks(self.situation, directive, force):
                self.goals[unit.id], self.ends[unit.id] = goal, (end,)
        return [unit for unit in units if unit.id not in self.goals]

    def _assign(self, units: list[Unit], goals: Goals, before: dict[UnitId, Goal]) -> None:
        posts = DefensivePosts(self.situation, goals.approaches, self.skill)
        forces = assignment.assign(self.situation, units, goals.all, before, self.axes)
        for goal in sorted(forces, key=lambda goal: -goal.points):
            force = forces[goal]
            round_a_place = force and goal.aim is Aim.HOLD and not goal.ring
            manned = posts.man(goal, force) if round_a_place else {}
            if goal.aim is Aim.TAKE:
                manned = sieges.invest(self.situation, goal, force)
            for unit in force:
                self.goals[unit.id] = goal
                self.ends[unit.id] = (manned[unit.id],) if unit.id in manned else goal.ends

    def _survey(self, units: list[Unit]) -> dict[Hexside, Hex]:
        """Note the enemies in our way. Returns the blown bridges at which vehicles will wait."""
        view, situation = self.situation.view, self.situation
        awaited: dict[Hexside, Hex] = {}
        obstructed = view.bridges or view.scenario.weak_bridges
        for unit in units:
            if self.stays(unit):
                continue
            way = self.pathfinder.way(unit, self.ends[unit.id])
            for hex_ in way[:LOOKING_AHEAD]:
                if situation.gap(hex_) <= 1:
                    self._obstacles.update(situation.enemies.keys() & hexes.within(hex_, 1))
            if obstructed and view.counters[unit.id].mobility is Mobility.MECH:
                for bank, far in pairwise((unit.hex, *way[:15])):
                    if bank in situation.enemies:
                        break
                    if bank in view.board.banks and step_costs.barred(view, unit, bank, far):
                        awaited.setdefault(hexes.hexside(bank, far), bank)
                        break
        return awaited

    def _send_engineers(
        self, units: list[Unit], awaited: dict[Hexside, Hex]
    ) -> dict[UnitId, engineer_jobs.EngineerJob]:
        view = self.situation.view
        attacking: list[Unit] = []
        defending: list[Unit] = []
        for unit in units:
            if not view.counters[unit.id].is_engineer or unit.id not in self.goals:
                continue
            goal = self.goals[unit.id]
            # Work from last turn finishes as Construction opens, unless it is a bridge.
            job = view.statuses[unit.id].job
            at_work = job in view.board.rivers or (job and view.now.phase is not Phase.MODE)
            if at_work and self.situation.gap(unit.hex) > 1:
                self.ends[unit.id] = (unit.hex,)
            elif goal.aim is not Aim.HOLD:
                attacking.append(unit)
            elif unit.hex != goal.hex or len(view.stacks[unit.side][unit.hex]) > 1:
                defending.append(unit)
        found = engineer_jobs.allot(self.situation, attacking, defending, awaited, self.approaches)
        self.ends.update({id_: (job.hex,) for id_, job in found.items()})
        return found

    def _plan_assaults(self) -> list[PlannedAssault]:
        view, side = self.situation.view, self.situation.side
        dug_in = {unit.id for unit in view.army(side) if self._is_rooted(unit)}
        return AssaultPlanner(self.situation, self.skill, dug_in).plan(self.ground, self._willing)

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
