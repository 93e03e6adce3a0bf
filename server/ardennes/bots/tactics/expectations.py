"""What the Assault Table gives on average, quickly enough to ask thousands of times a turn."""

from bisect import bisect_right
from typing import NamedTuple

from ardennes.rules.model.charts import AssaultChart, Retreat
from ardennes.rules.model.memos import remembered
from ardennes.rules.model.play import DIE
from ardennes.rules.model.scenario import Setup
from ardennes.rules.terms import Stance


class Defence(NamedTuple):
    """What decides how a stack takes a result."""

    steps: int
    proficiency: int
    stance: Stance


class Expectation(NamedTuple):
    attacker_steps: float
    defender_steps: float
    emptied: float
    """The chance that the hex is left empty."""
    retreats: float
    """The chance that survivors retreat."""


class Expectations:
    def __init__(self, chart: AssaultChart) -> None:
        self._chart, self._last = chart, len(chart.columns) - 1
        self._ratios = [for_ / against for for_, against in chart.columns]
        self._known: dict[tuple[int, int, Defence], Expectation] = {}

    def column(self, attack: float, defence: float) -> int:
        """Before any shift. Below the lowest odds it is -1."""
        return bisect_right(self._ratios, attack / defence + 1e-9) - 1

    def rough_column(self, attack: float, defence: float) -> float:
        """For strengths that are only guessed, so that a little more always counts a little."""
        ratios, ratio = self._ratios, attack / defence
        below = bisect_right(ratios, ratio) - 1
        if below < 0 or below == self._last:
            return min(ratio / ratios[max(below, 0)] - 1, 0.5) + below - 0.5
        return below - 0.5 + (ratio - ratios[below]) / (ratios[below + 1] - ratios[below])

    def modifier(self, proficiency: int, armour: int) -> int:
        """From the attacker's lead in each."""
        most_pr, most_armour = self._chart.most_for_proficiency, self._chart.most_for_armour
        return max(min(proficiency, most_pr), -most_pr) + max(
            min(armour, most_armour), -most_armour
        )

    def at(self, column: float, modifier: int, defence: Defence) -> Expectation:
        """A fraction of a column is the chance of the next one."""
        column = min(max(column, 0), self._last)
        whole = int(column)
        low = self._exactly(whole, modifier, defence)
        if not (share := column - whole):
            return low
        high = self._exactly(whole + 1, modifier, defence)
        return Expectation(
            low.attacker_steps + share * (high.attacker_steps - low.attacker_steps),
            low.defender_steps + share * (high.defender_steps - low.defender_steps),
            low.emptied + share * (high.emptied - low.emptied),
            low.retreats + share * (high.retreats - low.retreats),
        )

    def _exactly(self, column: int, modifier: int, defence: Defence) -> Expectation:
        key = column, modifier, defence
        if key not in self._known:
            rolls = (self._after(column, roll + modifier, defence) for roll in DIE)
            self._known[key] = Expectation(
                *(sum(each) / len(DIE) for each in zip(*rolls, strict=True))
            )
        return self._known[key]

    def _after(self, column: int, roll: int, defence: Defence) -> Expectation:
        result = self._chart.table.read(column, roll)
        fails = 1 - defence.proficiency / len(DIE)
        routed = {Retreat.NONE: 0, Retreat.CHECK: fails, Retreat.FORCED: 1}[result.retreat]
        lost = min(result.defender_steps, defence.steps)
        slips_away = (1 - routed) * bool(lost and defence.stance is Stance.GIVE_GROUND)
        may_stand = defence.stance is Stance.AT_ALL_COSTS and lost + 1 < defence.steps
        stands = routed * (1 - fails) * may_stand
        retreats = slips_away + routed * (lost < defence.steps) - stands
        emptied = 1 if lost == defence.steps else retreats
        return Expectation(result.attacker_steps, lost - slips_away + stands, emptied, retreats)


@remembered(1)
def expectations_for(setup: Setup) -> Expectations:
    """Shared, so that what one turn has worked out serves the next."""
    return Expectations(setup.charts.assault)
