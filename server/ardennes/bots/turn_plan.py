"""The plan for one player-turn, which every phase follows. It is made from the view alone."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from ardennes.bots.assess.pathfinding import Pathfinder
from ardennes.bots.assess.situation import Situation
from ardennes.bots.levels import Skill
from ardennes.bots.plan import assignment, directed, engineer_jobs, recovery, sieges
from ardennes.bots.plan.aims import Aim, Goal
from ardennes.bots.plan.axes import Axes
from ardennes.bots.plan.defensive_posts import DefensivePosts
from ardennes.bots.plan.goals import Goals
from ardennes.bots.plan.prepared_assaults import PlannedAssault
from ardennes.bots.remit import Remit
from ardennes.formats.levels import Directive
from ardennes.rules.logistics import condition
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex, Hexside
from ardennes.rules.model.orders import Assault
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Opening, Unit
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement import crossings
from ardennes.rules.terms import Mobility, Mode, Phase, Side
from ardennes.rules.turn.sequence import EXTENDED_NIGHT

LOOKING_AHEAD = 5
"""An enemy this many hexes along a unit's way is in its way now."""
PRIORITY = 2.5


class TurnPlan(ABC):
    """Who is bound where. How they fight is left to `VeteranPlan` and `GeneralPlan`."""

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
        self._plan_combat(busy, goals)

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

    def means_to_stay(self, unit: Unit) -> bool:
        """For long enough to dig. Attackers who are held up do too."""
        if unit.id in self.attackers:
            return self.holds(unit)
        if self.stays(unit):
            return True
        way = self.pathfinder.way(unit, self.ends[unit.id])
        return not self.situation.enemies.keys().isdisjoint(way[:2])

    def mode_for(self, unit: Unit) -> Mode | None:
        """The mode that its part needs, if that does not leave it free to choose."""
        return self.attackers.get(unit.id)

    @abstractmethod
    def waits_for_a_gap(self, unit: Unit, /) -> bool:
        """It would do well to move after the assaults, in Exploit Mode."""

    @abstractmethod
    def ground(self, hex_: Hex) -> float:
        """What driving the enemy out of a hex is worth, in steps."""

    @abstractmethod
    def worth_of(self, view: View, order: Assault) -> float:
        """Of an assault that could be made now, in steps."""

    @abstractmethod
    def advancing(self, view: View, opening: Opening) -> Sequence[UnitId]:
        """Those of the victors who should enter the hex that they have emptied."""

    @abstractmethod
    def _plan_combat(self, units: list[Unit], goals: Goals, /) -> None: ...

    def _adopt(self, assaults: list[PlannedAssault]) -> None:
        self.assaults = assaults
        self.attackers = {id_: each.mode for each in assaults for id_ in each.approaches}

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
                    if bank in view.board.banks and crossings.barred(view, unit, bank, far):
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
