"""Putting units in reserve, once everyone has moved."""

from ardennes.bots.assess import scoring
from ardennes.bots.phase_context import OrderStream, PhaseContext, batches
from ardennes.bots.turn_plan import TurnPlan
from ardennes.rules.model import hexes
from ardennes.rules.model.orders import Stand
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.systems import System


def orders_for(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    view = context.view
    if not view.uses(System.RESERVES):
        return
    spare = {unit.id for unit in view.army(context.side) if _can_be_spared(view, plan, unit)}
    waiting = {id_ for id_, status in view.statuses.items() if status.reserve}
    for reserve, changed in ((True, spare - waiting), (False, waiting - spare)):
        yield from (Stand(batch, reserve=reserve) for batch in batches(sorted(changed)))


def _can_be_spared(view: View, plan: TurnPlan, unit: Unit) -> bool:
    """It is just behind the front, and would leave no place or fieldwork empty."""
    gap = plan.situation.gap
    if unit.id not in plan.goals or unit.id in plan.jobs or unit.id in plan.resting:
        return False
    works = view.works.get(unit.hex)
    keeps_a_post = (works and works.finished) or scoring.open_place(view, unit.hex)
    garrison = next(id_ for id_ in view.stacks[unit.side][unit.hex] if id_ in plan.goals)
    if gap(unit.hex) <= 1 or (keeps_a_post and garrison == unit.id):
        return False
    reach = view.charts.reserves.range.get(view.counters[unit.id].mobility, 0)
    friends = view.stacks[unit.side].keys() & hexes.within(unit.hex, reach)
    return any(gap(hex_) <= 2 for hex_ in friends - {unit.hex})
