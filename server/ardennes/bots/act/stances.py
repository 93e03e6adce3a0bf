"""The general's stances, set last in its player-turn, when it knows where everyone stands."""

from collections.abc import Iterator

from ardennes.bots.phase_context import OrderStream, PhaseContext, batches
from ardennes.bots.turn_plan import TurnPlan
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Stand
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.terms import Stance


def orders_for(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    if not plan.tactician:
        return
    view, changes = context.view, dict[Stance, list[UnitId]]()
    for hex_ in sorted(view.stacks[context.side]):
        prize = plan.tactician.stakes.place(hex_) + plan.tactician.stakes.posts.get(hex_, 0)
        for unit, stance in _stances(view, plan, hex_, prize):
            if view.statuses[unit.id].stance is not stance:
                changes.setdefault(stance, []).append(unit.id)
    for stance, ids in changes.items():
        yield from (Stand(batch, stance) for batch in batches(ids))


def _stances(view: View, plan: TurnPlan, hex_: Hex, prize: float) -> Iterator[tuple[Unit, Stance]]:
    """Each unit that stands fast loses a step for it, so one in a hex is enough."""
    weights, stack = plan.skill.weights, view.stack(plan.situation.side, hex_)
    keeper = max(stack, key=lambda unit: (unit.steps > 1, view.counters[unit.id].defence_pr))
    last_step = sum(unit.steps for unit in stack) == 1
    trapped = plan.situation.hemmed_in(hex_)
    for unit in stack:
        if unit is keeper and unit.steps > 1 and prize + trapped >= weights.standing_fast:
            yield unit, Stance.AT_ALL_COSTS
        elif last_step or (prize < weights.holding_on and not trapped):
            yield unit, Stance.GIVE_GROUND
        else:
            yield unit, Stance.HOLD
