"""Stances: whether each unit gives ground, holds, or stands at all costs."""

from collections.abc import Iterable, Iterator

from ardennes.bots.assess import scoring
from ardennes.bots.general_plan import GeneralPlan
from ardennes.bots.phase_context import OrderStream, PhaseContext, batches
from ardennes.bots.turn_plan import TurnPlan
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Stand
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.terms import Stance


def by_rule(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    """The veteran's, set in the Mode Phase."""
    view = context.view
    yield from _orders(view, ((u, _for_unit(view, plan, u)) for u in view.army(context.side)))


def by_stakes(context: PhaseContext, plan: GeneralPlan) -> OrderStream:
    """The general's, set when it knows where everyone stands."""
    view, stacks = context.view, sorted(context.view.stacks[context.side])
    yield from _orders(view, (each for hex_ in stacks for each in _for_stack(view, plan, hex_)))


def _orders(view: View, wanted: Iterable[tuple[Unit, Stance]]) -> OrderStream:
    changes: dict[Stance, list[UnitId]] = {}
    for unit, stance in wanted:
        if view.statuses[unit.id].stance is not stance:
            changes.setdefault(stance, []).append(unit.id)
    for stance, ids in changes.items():
        yield from (Stand(batch, stance) for batch in batches(ids))


def _for_unit(view: View, plan: TurnPlan, unit: Unit) -> Stance:
    """A prize is held at all costs. Elsewhere, those with no works trade ground for life."""
    place = scoring.open_place(view, unit.hex)
    if not plan.skill.thorough or plan.situation.hemmed_in(unit.hex):
        return Stance.HOLD
    if place:
        step = view.scenario.armies[unit.side.enemy].step_points
        prize = place.points >= plan.skill.weights.at_all_costs * step
        return Stance.AT_ALL_COSTS if prize and unit.steps > 1 else Stance.HOLD
    fortified = unit.hex in view.works or unit.hex in view.board.west_wall
    return Stance.HOLD if fortified and unit.steps > 1 else Stance.GIVE_GROUND


def _for_stack(view: View, plan: GeneralPlan, hex_: Hex) -> Iterator[tuple[Unit, Stance]]:
    """Each unit that stands fast loses a step for it, so one in a hex is enough."""
    weights, stack = plan.skill.weights, view.stack(plan.situation.side, hex_)
    prize = plan.tactician.stakes.place(hex_) + plan.tactician.stakes.posts.get(hex_, 0)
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
