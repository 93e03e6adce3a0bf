"""Moving the guns: behind their own formation's front, in range, and out of harm's way."""

from ardennes.bots.assess.pathfinding import within_allowance
from ardennes.bots.assess.situation import protection
from ardennes.bots.phase_context import OrderStream, PhaseContext
from ardennes.bots.turn_plan import TurnPlan
from ardennes.rules.command import cooperation
from ardennes.rules.logistics import condition
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Move
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.movement import stacking
from ardennes.rules.movement.reach import reach
from ardennes.rules.reporting.refusals import Refusal

STRANGERS = 40
"""Against going to support a unit that the battery may not fire for."""


def orders_for(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    for id_ in sorted(context.view.statuses):
        view = context.view
        if id_ in view.units and id_ in plan.remit and view.counters[id_].is_battery:
            plan.situation.notice(view)
            gun = view.units[id_]
            unmoved = not view.statuses[id_].march.hexes and not condition.is_held(view, gun)
            if unmoved and (path := _choose(view, plan, gun)):
                yield Move((id_,), path)


def way_to_the_front(view: View, plan: TurnPlan, gun: Unit) -> list[Hex]:
    front = _front(view, plan, gun)
    if front is None or hexes.distance(gun.hex, front) <= view.counters[gun.id].range - 2:
        return []
    return plan.pathfinder.way(gun, (front,))


def _front(view: View, plan: TurnPlan, gun: Unit) -> Hex | None:
    """The stack that a battery supports: near at hand, in action, and if possible its own."""
    formation, gap = view.counters[gun.id].formation, plan.situation.gap
    ranked = [
        (
            hexes.distance(gun.hex, unit.hex) * 0.6
            + 2 * gap(unit.hex)
            - 5 * (view.counters[id_].formation == formation)
            + STRANGERS * (not cooperation.fires_for(view, gun, unit))
            - 3 * (id_ in plan.attackers)
            - min(plan.situation.support.get(unit.hex, 0) / 10, 4),
            unit.hex,
        )
        for id_ in plan.goals
        if (unit := view.units.get(id_))
    ]
    return min(ranked)[1] if ranked else None


def _choose(view: View, plan: TurnPlan, gun: Unit) -> tuple[Hex, ...]:
    situation, front = plan.situation, _front(view, plan, gun)
    if front is None:
        return ()
    longest, safe = view.counters[gun.id].range - 2, plan.skill.weights.safe_for_guns
    in_range = hexes.distance(gun.hex, front) <= longest
    if in_range and situation.gap(gun.hex) >= safe and gun.hex in situation.supplied:
        return ()
    field = plan.pathfinder.field_for([gun], (front,), view)
    march: list[Hex] = []
    for hex_ in () if in_range else within_allowance(view, [gun.id], field.way(gun.hex)):
        if situation.gap(hex_) < safe - 1:
            break
        march.append(hex_)
        if hexes.distance(hex_, front) < longest and stacking.has_room(view, hex_, [gun]):
            break
    if march and situation.gap(march[-1]) >= safe and stacking.has_room(view, march[-1], [gun]):
        return tuple(march)
    try:
        legs = reach(view, [gun.id])
    except Refusal:
        return ()

    def merit(hex_: Hex) -> float:
        guarded = any(id_ in plan.goals for id_ in view.stacks[gun.side].get(hex_, ()))
        exposure = max(safe - situation.gap(hex_), 0) * (1.5 if guarded else 4)
        too_far = hexes.distance(hex_, front) > longest
        value = -exposure - (2 + field.cost(hex_) if too_far else 0)
        value += min(situation.support.get(hex_, 0) / 10, 1.5) + 0.2 * protection(view, hex_)
        return value + (hex_ == gun.hex) - 3 * (hex_ not in situation.supplied)

    best = max((gun.hex, *legs), key=merit)
    return () if best == gun.hex else legs[best].path
