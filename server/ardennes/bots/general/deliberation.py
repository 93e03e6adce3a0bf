"""Looking ahead: each plan is played out with the real rules, and so are the replies to it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice
from math import inf
from random import Random

from ardennes.bots.assess import scoring
from ardennes.bots.general import candidates, doctrine, evaluation
from ardennes.bots.levels import Level, Skill
from ardennes.bots.phase_context import GivesOrders, Progress
from ardennes.rules.model import hexes
from ardennes.rules.model.position import Truth, View
from ardennes.rules.model.rows import TurnState, Unit
from ardennes.rules.terms import Phase, Side, Time
from ardennes.views import lookahead
from ardennes.views.sandbox import Sandbox

EFFORT = 50
"""Plans tried, times the units that it has. It bounds the work, which the clock never does.

A larger army is imagined to fight as the veteran does, and tries only to mend its usual plan.
"""
FEWEST, MOST = 1, 3
"""Plans tried besides the usual one."""
ENDGAME = 2
"""Turns from the end at which it looks ahead in every one."""
CONVINCING = 1.5
"""Points by which a plan must beat the usual one, since one trial can mislead."""
REMEMBERED = 4
"""Turns for which an enemy is imagined to be where it was last seen."""

StandIn = Callable[[Side, Skill], GivesOrders]
"""Makes a player for a side in an imagined game."""


def is_worthwhile(view: View, side: Side) -> bool:
    """Each dawn, and as the battle ends, but not with no enemy in sight."""
    due = view.turn.time is Time.AM or scoring.turns_to_count(view, None) <= ENDGAME
    return due and bool(view.stacks[side.enemy])


class Deliberation:
    def __init__(self, view: View, side: Side, seed: str, stand_in: StandIn) -> None:
        """`view` is the side's, as its Mode Phase opens."""
        self._view, self._side, self._stand_in = view, side, stand_in
        self._seed = f"{seed}/imagined/{view.now.turn}"
        self._start = Sandbox.of(lookahead.imagine(view, side, _guesses(view, side)))
        self._searching = len(view.statuses) <= EFFORT
        enemy = _unthinking(doctrine.skill_of(Level.GENERAL, view.scenario, side.enemy))
        enemy = replace(enemy, follows_orders=False)  # his orders are not ours to read
        self._replies = (enemy, candidates.leaning(enemy, candidates.BOLD))

    def best(self, skill: Skill, progress: Progress) -> Skill:
        """The plan that comes out best against the reply that hurts it most."""
        view, best = self._view, _unthinking(skill)
        count = min(max(EFFORT // (len(view.statuses) or 1), FEWEST), MOST)
        replies = self._replies if count == MOST else self._replies[:1]
        bar, outcome = self._try(best, replies, -inf)
        bar += CONVINCING
        others = candidates.repairs(view, self._side, best, outcome)
        if self._searching:
            others = chain(others, candidates.ventures(view, self._side, best))
        for done, plan in enumerate(islice(others, count), 1):
            progress(done / (count + 1))
            if (worth := self._try(plan, replies, bar)[0]) > bar:
                best, bar = plan, worth
        return best

    def _try(self, plan: Skill, replies: tuple[Skill, ...], bar: float) -> tuple[float, Truth]:
        """Its worst outcome. One reply that keeps it under the bar is enough to know."""
        side = self._side
        moved = self._play(
            self._start, {side: plan, side.enemy: replies[0]}, lambda now: now.side is not side
        )
        worst = inf, moved.truth
        for reply in replies:
            box = self._play(
                moved,
                {side: plan, side.enemy: reply},
                lambda now: now.side is side and now.phase is Phase.MODE,
            )
            worth = evaluation.worth(box.truth, box.views, side)
            worst = min(worst, (worth, box.truth), key=lambda pair: pair[0])
            if worth <= bar:
                break
        return worst

    def _play(
        self, box: Sandbox, skills: Mapping[Side, Skill], until: Callable[[TurnState], bool]
    ) -> Sandbox:
        players = {
            side: self._stand_in(side, replace(skill, enterprising=self._searching))
            for side, skill in skills.items()
        }
        while not box.truth.now.outcome and not until(box.truth.now):
            side = box.truth.to_act
            box = box.after(players[side].next_order(box.views[side]), self._roll)
        return box

    def _roll(self, label: str) -> int:
        """Every plan gets the same weather, and middling dice, so that luck does not choose."""
        chance = Random(f"{self._seed}/{label}")
        return chance.randint(1, 10) if "weather" in label else chance.randint(4, 7)


def _unthinking(skill: Skill) -> Skill:
    return replace(skill, looks_ahead=False)


def _guesses(view: View, side: Side) -> Iterator[Unit]:
    """Enemies seen lately, unless we can see that they have gone."""
    for _, contact in sorted(view.contacts.items()):
        hex_ = contact.unit.hex
        hidden = not view.sight & hexes.bit(hex_) and hex_ not in view.stacks[side]
        if hidden and view.now.turn - contact.turn <= REMEMBERED:
            yield contact.unit
