"""What an assault or a barrage is worth on average, counted in steps."""

from collections.abc import Sequence

from ardennes.bots.assess import envelopment
from ardennes.bots.assess.situation import COLUMN, Situation, attack, defence, protection
from ardennes.bots.levels import Skill
from ardennes.bots.weights import Weights
from ardennes.rules.combat import odds, results
from ardennes.rules.command.cooperation import serves_with
from ardennes.rules.engineering import fieldworks, westwall
from ardennes.rules.model.charts import ResultTable, Retreat
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Assault
from ardennes.rules.model.play import DIE
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.systems import System
from ardennes.rules.reporting.modifiers import Odds, total
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Mobility

REFUSED = -9
"""The worth of an assault that the rules would not allow."""


def by_division(view: View, units: Sequence[Unit]) -> list[list[Unit]]:
    """The largest groups of these units that could assault without being mixed."""
    divisions = sorted(set(filter(None, (serves_with(view, unit) for unit in units))))
    return [[u for u in units if serves_with(view, u) in (name, None)] for name in divisions]


def looks_overrunnable(view: View, units: Sequence[Unit], target: Hex) -> bool:
    """A rough test, for a stack that has yet to come up to the target."""
    chart, defenders = view.charts.overrun, view.stack(units[0].side.enemy, target)
    if not view.uses(System.OVERRUNS) or not defenders or fieldworks.shelter(view, defenders):
        return False
    counters = [view.counters[unit.id] for unit in units]
    if any(counter.mobility is not Mobility.MECH for counter in counters):
        return False
    for_, against = view.charts.assault.columns[chart.column]
    resistance = defence(view, defenders) * COLUMN ** (protection(view, target) + view.is_night)
    return (
        view.board.terrain[target] in chart.terrain
        and any(counter.armour >= chart.armour for counter in counters)
        and attack(view, units) * against >= resistance * for_
    )


def bare_ground(situation: Situation, hex_: Hex, *, in_the_way: bool) -> float:
    """What emptying a hex is worth, apart from any points for it."""
    view, weights = situation.view, situation.weights
    worth = weights.ground * (1 + (hex_ in view.works) + (hex_ in view.board.roads))
    return worth + weights.obstacle * in_the_way


def assault_worth(view: View, skill: Skill, order: Assault, ground: float) -> float:
    """Under the fire that it expects."""
    try:
        chances = odds.under_fire(view, odds.check_assault(view, order), skill.batteries_feared)
    except Refusal:
        return REFUSED
    value = CombatValue(view, order.target, ground, skill.weights)
    return value.of(view.charts.assault.table, chances)


class CombatValue:
    """For one enemy stack. `ground` is the worth of emptying its hex."""

    def __init__(
        self, view: View, target: Hex, ground: float, weights: Weights, disruption: float = 0
    ) -> None:
        side = view.now.side
        defenders = view.stack(side.enemy, target)
        self._steps = sum(unit.steps for unit in defenders)
        self._breaks = 1 - westwall.defence_pr(view, results.leading_defender(view, defenders)) / 10
        self._ground, self._disruption, self._own_step = ground, disruption, weights.own_step
        self._rout = ground + (not envelopment.ways_out(view, side, target))

    def of(self, table: ResultTable, chances: Odds) -> float:
        modifier, worth = total(chances.modifiers), 0.0
        for roll in DIE:
            result = table.read(chances.column, roll + modifier)
            worth += (
                min(result.defender_steps, self._steps) - self._own_step * result.attacker_steps
            )
            worth += self._disruption * result.disrupts
            if result.defender_steps >= self._steps:
                worth += self._ground
            elif result.retreat is not Retreat.NONE:
                worth += self._rout * (1 if result.retreat is Retreat.FORCED else self._breaks)
        return worth / len(DIE)
