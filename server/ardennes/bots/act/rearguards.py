"""What is done before units move off: companies left behind, and fuel dumps burned."""

from ardennes.bots.assess import scoring
from ardennes.bots.assess.situation import FAR, protection
from ardennes.bots.phase_context import OrderStream, PhaseContext
from ardennes.bots.plan.aims import Aim
from ardennes.bots.turn_plan import TurnPlan
from ardennes.rules.logistics.fuel import THIRSTY
from ardennes.rules.model import hexes
from ardennes.rules.model.orders import BurnDump, Detach
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit

BUSY_ROAD = 8
"""The enemy strength on its way through a hex that makes a roadblock there worth a company."""


def orders_for(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    yield from burn_dumps(context, plan)
    for unit in context.view.army(context.side):
        if unit.id in context.view.setup.companies and _leaves_a_company(context.view, plan, unit):
            yield Detach((unit.id,))


def burn_dumps(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    """Each that the enemy is near, or is making for."""
    for hex_ in sorted(context.view.dumps) if context.side is not THIRSTY else ():
        if plan.situation.gap(hex_) < FAR or plan.approaches.get(hex_, 0) > 1:
            yield BurnDump(hex_)


def _leaves_a_company(view: View, plan: TurnPlan, unit: Unit) -> bool:
    """A full battalion that is last to leave a threatened place, or a road that it barred."""
    situation, here, goal = plan.situation, unit.hex, plan.goals.get(unit.id)
    if not goal or unit.steps < 3 or unit.id in plan.attackers or unit.id in plan.jobs:
        return False
    stack = view.stack(unit.side, here)
    if any(plan.stays(other) and view.counters[other.id].is_combat_unit for other in stack):
        return False
    if any(here in ends for ends in plan.ends.values()) or here not in situation.supplied:
        return False
    if scoring.open_place(view, here):
        return situation.gap(here) <= 4
    falling_back = goal.aim is Aim.HOLD and hexes.distance(here, plan.ends[unit.id][0]) > 1
    barring = here in view.board.roads and plan.approaches.get(here, 0) > BUSY_ROAD
    return falling_back and barring and situation.gap(here) <= 3 and protection(view, here) > 1
