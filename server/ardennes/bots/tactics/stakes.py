"""What each hex is worth for its own sake, in steps: to stand in, or to drive the enemy out of."""

import math
from collections.abc import Collection, Iterable
from statistics import fmean

from ardennes.bots.assess import scoring
from ardennes.bots.assess.combat_value import bare_ground
from ardennes.bots.assess.situation import Situation
from ardennes.bots.plan.aims import Goal
from ardennes.rules.model.hexes import Hex


class Stakes:
    def __init__(
        self, situation: Situation, goals: Iterable[Goal], obstacles: Collection[Hex]
    ) -> None:
        self._situation, self._obstacles = situation, obstacles
        self._view, self._weights = situation.view, situation.weights
        self._step_points = max(
            fmean(a.step_points for a in self._view.scenario.armies.values()), 0.5
        )
        self.posts = {g.hex: self._weights.ring_prize * g.points for g in goals if g.ring}
        """Those that close a ring, or keep one open."""
        self.future = min(scoring.turns_to_count(self._view, None) - 1, 2) / 2
        """How much there is still to gain by anything that does not score at once: 1, then 0."""

    def place(self, hex_: Hex) -> float:
        return self._swing(hex_, self._weights.place_won)

    def emptying(self, hex_: Hex) -> float:
        """Less than keeping it, since an assault that is not made today may be made tomorrow."""
        weights = self._weights
        ground = bare_ground(self._situation, hex_, in_the_way=hex_ in self._obstacles)
        ground += self.posts.get(hex_, 0)
        return ground * self.future + self._swing(hex_, weights.place_won * weights.place_stormed)

    def _swing(self, hex_: Hex, early: float) -> float:
        """What a place does to the lead as it changes hands: all, if that cannot be undone."""
        place, early = scoring.open_place(self._view, hex_), min(early, 1)
        if place is None:
            return 0
        turns = scoring.turns_to_count(self._view, place)
        steps = 2 * place.points / self._step_points
        return steps * (early + (1 - early) * math.pow(turns, -self._weights.horizon))
