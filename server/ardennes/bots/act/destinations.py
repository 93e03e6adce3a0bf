"""Where a group of combat units ends its move."""

from collections.abc import Callable
from itertools import takewhile

from ardennes.bots.assess import scoring
from ardennes.bots.assess.pathfinding import within_allowance
from ardennes.bots.assess.situation import attack, covered, defence, protection
from ardennes.bots.assess.travel_costs import CostField
from ardennes.bots.plan.aims import Aim
from ardennes.bots.turn_plan import TurnPlan
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.movement import stacking
from ardennes.rules.movement.reach import reach
from ardennes.rules.reporting.refusals import Refusal


def best_path(view: View, plan: TurnPlan, units: list[Unit]) -> tuple[Hex, ...]:
    """In the rear, follow the route. Near the enemy, weigh every hex within reach."""
    leader, ids = units[0], [unit.id for unit in units]
    if plan.stays(leader):
        return ()
    ends = plan.ends[leader.id]
    field = plan.pathfinder.field_for(units, ends, view)
    march = within_allowance(view, ids, field.way(leader.hex))
    march = list(takewhile(lambda hex_: plan.axes.allows(leader, hex_), march))
    merit = _judge(view, plan, units, field)
    if march and stacking.has_room(view, march[-1], units):
        quiet = plan.situation.gap(march[-1]) > 2 and march[-1] in plan.situation.supplied
        if quiet or (march[-1] in ends and plan.goals[leader.id].aim is Aim.HOLD):
            return tuple(march)
    try:
        legs = reach(view, ids)
    except Refusal:
        return ()
    allowed = (hex_ for hex_ in legs if plan.axes.allows(leader, hex_))
    shortlist = sorted(allowed, key=field.cost)[:30]
    best = max((leader.hex, *shortlist), key=merit)
    if best == leader.hex:
        return ()
    return tuple(march[: march.index(best) + 1]) if best in march else legs[best].path


def _judge(
    view: View, plan: TurnPlan, units: list[Unit], field: CostField
) -> Callable[[Hex], float]:
    """Progress, set against cover, danger and supply, with an eye to attacking and encircling."""
    situation, caution, leader = plan.situation, plan.skill.caution, units[0]
    side, goal, ends = leader.side, plan.goals[leader.id], plan.ends[leader.id]
    friends, weights = view.stacks[side], plan.skill.weights
    last_turn = view.now.turn == len(view.scenario.turns) - 1
    riding = view.statuses[leader.id].rides

    def merit(hex_: Hex) -> float:
        value = -field.cost(hex_, 999) + (3 if hex_ in ends else 0)
        if (place := scoring.open_place(view, hex_)) and view.holders.get(hex_) is not side:
            value += 20 if scoring.turns_to_count(view, place) == 1 else 3
        value -= (
            weights.out_of_supply * caution * (hex_ not in situation.supplied and not last_turn)
        )
        gap = situation.gap(hex_)
        if hex_ == leader.hex:
            value += 0.5 + 0.5 * (hex_ in view.works and gap <= 2)
        if gap > 3:
            return value
        value -= 2 * riding * (4 - gap)
        others = [unit for unit in view.stack(side, hex_) if unit not in units]
        stack = units + others
        value += weights.cover * protection(view, hex_) - weights.crowding * bool(others)
        value -= caution * (weights.danger * situation.danger(hex_, defence(view, stack)))
        value -= caution * weights.hemmed_in * situation.hemmed_in(hex_)
        if goal.aim is Aim.TAKE and hexes.distance(hex_, goal.hex) <= 3:
            alone = all(h == leader.hex or h not in friends for h in hexes.within(hex_, 1))
            value += alone * (weights.investing if hex_ in view.board.roads else 1.2)
        if targets := view.enemies_around(side, hex_):
            weakest = min(situation.resistance(h) if h in situation.enemies else 9 for h in targets)
            if attack(view, stack) >= weights.hasty_odds * weakest:
                value += 2
            elif not covered(view, hex_):
                value -= 3  # it would only have to withdraw again
        return value

    return merit
