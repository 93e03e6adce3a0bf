"""What mandatory combat would cost: a unit that cannot withdraw must assault, at any odds."""

from collections.abc import Sequence

from ardennes.bots.assess.combat_value import assault_worth
from ardennes.bots.levels import Skill
from ardennes.rules.combat import mandatory
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.terms import Phase


def once_emptied(view: View, skill: Skill, units: Sequence[Unit], target: Hex) -> float:
    """The steps that those who have prepared to assault a hex would lose, were it emptied first."""
    trial = view.fork()
    for defender in view.stack(view.now.side.enemy, target):
        trial.remove(defender.id)
    return max((_forced_loss(trial, skill, unit) for unit in units), default=0)


def _forced_loss(trial: View, skill: Skill, unit: Unit) -> float:
    trial.set_now(phase=Phase.ASSAULT)
    if not mandatory.must_attack(trial, unit) or mandatory.withdrawals(trial, [unit]):
        return 0
    orders = mandatory.assaults_open_to(trial, unit)
    return max(-max(assault_worth(trial, skill, order, 0) for order in orders), 0)
