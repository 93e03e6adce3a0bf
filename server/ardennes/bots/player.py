"""A computer player: asked for one order at a time, it keeps a plan for the phase."""

from collections.abc import Collection
from itertools import islice
from random import Random

from ardennes.bots import playbooks
from ardennes.bots.act import defence_answers, staff_work
from ardennes.bots.fallback import fallback_order
from ardennes.bots.general.deliberation import Deliberation, is_worthwhile
from ardennes.bots.general.doctrine import skill_of
from ardennes.bots.levels import SKILLS, Level, Skill
from ardennes.bots.phase_context import OrderStream, PhaseContext, Progress
from ardennes.bots.playbooks import Plan, Playbook
from ardennes.bots.remit import Remit
from ardennes.bots.testers import digger, doom_stack, raider, random_player, runner
from ardennes.bots.turn_plan import TurnPlan
from ardennes.formats.levels import Directive
from ardennes.rules.model.orders import EndPhase, Order
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Decision
from ardennes.rules.terms import Phase, Side
from ardennes.rules.turn import decisions, dispatch

ORDERS_PER_UNIT = 12
"""A bound on a phase's proposals, far above what any plan makes."""
TESTERS = {
    Level.RANDOM: random_player.orders_for,
    Level.RUNNER: runner.orders_for,
    Level.DIGGER: digger.orders_for,
    Level.DOOMSTACK: doom_stack.orders_for,
    Level.RAIDER: raider.orders_for,
}


class Player:
    def __init__(
        self,
        level: Level,
        side: Side,
        seed: str,
        directives: Collection[Directive] = (),
        skill: Skill | None = None,
    ) -> None:
        """With directives, it orders only their formations. `skill` replaces its level's own."""
        self._skill = skill
        self._chosen: Skill | None = None
        """What looking ahead has made of its skill, for this turn."""
        self.level, self.side, self._seed, self._directives = level, side, seed, directives
        self._phase: tuple[int, Phase] | None = None
        self._context: PhaseContext | None = None
        self._orders: OrderStream = iter(())
        self._plan: TurnPlan | None = None

    def next_order(self, view: View, progress: Progress = lambda _: None) -> Order:
        """A legal order, given the side's view when it is to act. The last one is `EndPhase`.

        With directives that may be refused, as the units of others may still have to fight.
        """
        if view.now.decision:
            return self._answer(view, view.now.decision)
        phase = (view.now.turn, view.now.phase)
        if self._context is None or phase != self._phase:
            chance = Random(f"{self._seed}/{self.side}/{view.now.turn}/{view.now.phase}")
            self._phase, self._context = phase, PhaseContext(self.side, view, chance)
            self._orders = islice(
                self._begin(self._context, progress), ORDERS_PER_UNIT * (len(view.statuses) + 4)
            )
        self._context.view = view
        remit = Remit(view.setup, self.side, self._directives)
        for order in filter(None, map(remit.confine, self._orders)):
            if not dispatch.objection(view, order):
                return order
        last = fallback_order(view)
        return remit.confine(last) or EndPhase(withdraw=True)

    def _answer(self, view: View, decision: Decision) -> Order:
        if self.level in SKILLS:
            return defence_answers.answer(view, decision)
        if self.level is not Level.RANDOM:
            return decisions.standing_answer(view, decision)
        chance = Random(f"{self._seed}/{view.now.turn}/{view.now.phase}/{decision.hex}")
        return chance.choice(list(decisions.answers(view, decision)))

    def _begin(self, context: PhaseContext, progress: Progress) -> OrderStream:
        if self.level in TESTERS:
            yield from TESTERS[self.level](context)
        elif self.level in SKILLS:
            if context.view.now.phase is Phase.MODE:
                self._deliberate(context.view, progress)
                yield from staff_work.orders_for(context)
            if self._usual_skill(context.view).enterprising:
                yield from self._follow(playbooks.GENERAL, context)
            else:
                yield from self._follow(playbooks.VETERAN, context)

    def _follow(self, playbook: Playbook[Plan], context: PhaseContext) -> OrderStream:
        for part in playbook.parts.get(context.view.now.phase, ()):
            yield from part(context, self._plan_for(context.view, playbook.plan))

    def _usual_skill(self, view: View) -> Skill:
        return self._skill or skill_of(self.level, view.scenario, self.side)

    def _deliberate(self, view: View, progress: Progress) -> None:
        """With only some formations it cannot tell what the rest will do, and so plays by eye."""
        skill = self._usual_skill(view)
        self._chosen = None
        if skill.looks_ahead and not self._directives and is_worthwhile(view, self.side):
            deliberation = Deliberation(view, self.side, self._seed, self._stand_in)
            self._chosen = deliberation.best(skill, progress)

    def _stand_in(self, side: Side, skill: Skill) -> "Player":
        player = Player(self.level, side, self._seed, skill=skill)
        player._plan = self._plan if side is self.side else None
        return player

    def _plan_for(self, view: View, kind: type[Plan]) -> Plan:
        last = self._plan
        if isinstance(last, kind) and last.serves(view):
            return last
        skill = self._chosen or self._usual_skill(view)
        remit = Remit(view.setup, self.side, self._directives)
        plan = self._plan = kind(view, self.side, skill, self._seed, remit, last)
        return plan
