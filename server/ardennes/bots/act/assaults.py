"""The Assault Phase: attack where it pays, advance, and get the rest out of the open."""

from math import inf

from msgspec.structs import replace

from ardennes.bots.assess.combat_value import by_division
from ardennes.bots.assess.situation import protection
from ardennes.bots.phase_context import OrderStream, PhaseContext
from ardennes.bots.turn_plan import TurnPlan
from ardennes.rules.combat import mandatory, odds
from ardennes.rules.command import cooperation
from ardennes.rules.model.orders import Advance, Assault, Withdraw
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import ids_of
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.terms import Mode, Phase


def orders_for(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    plan.situation.notice(context.view)
    yield from _advance(context, plan)
    for planned in plan.assaults:
        view = context.view
        able = {unit.id for unit in odds.able_attackers(view, planned.target)}
        order = Assault(planned.target, tuple(id_ for id_ in planned.approaches if id_ in able))
        if _worth(view, plan, order) > 0:
            yield order
            yield from _advance(context, plan)
    for target in sorted(
        context.view.stacks[context.side.enemy], key=lambda h: (-plan.ground(h), h)
    ):
        view = context.view
        orders = [order for order, _ in odds.possible_assaults(view, target)]
        orders = [replace(o, units=own) for o in orders if (own := _its_own(plan, o))]
        orders += [unmixed for order in orders for unmixed in _unmixed(view, order)]
        best = max(orders, key=lambda order: _worth(view, plan, order), default=None)
        if best and _worth(view, plan, best) >= plan.skill.weights.worth_assaulting:
            yield best
            yield from _advance(context, plan)
    yield from _settle_obligations(context, plan)


def _its_own(plan: TurnPlan, order: Assault) -> tuple[UnitId, ...]:
    """The attackers that it commands: it must not count on a person's units."""
    return tuple(id_ for id_ in order.units if id_ in plan.remit)


def _unmixed(view: View, order: Assault) -> list[Assault]:
    units = [view.units[id_] for id_ in order.units]
    groups = by_division(view, units) if cooperation.are_mixed(view, units) else []
    return [Assault(order.target, ids_of(group)) for group in groups]


def _worth(view: View, plan: TurnPlan, order: Assault) -> float:
    tiring = view.now.phase is Phase.EXTENDED_ASSAULT
    return plan.worth_of(view, order) - tiring * plan.skill.weights.fatigue * len(order.units)


def _advance(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    opening = context.view.ledgers[context.side].opening
    if opening and (going := plan.advancing(context.view, opening)):
        yield Advance(tuple(going))


def _settle_obligations(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    """Those with the fewest ways out go first, before others can take them."""
    obliged = [unit for unit in mandatory.obliged(context.view) if unit.id in plan.remit]
    obliged.sort(key=lambda unit: len(mandatory.withdrawals(context.view, [unit])) or inf)
    for id_ in ids_of(obliged):
        view = context.view
        unit = view.units.get(id_)
        if unit is None or not mandatory.must_attack(view, unit):
            continue
        if ways := mandatory.withdrawals(view, [unit]):
            stack = [u for u in view.stack(unit.side, unit.hex) if u.mode is not Mode.PREPARED]
            to = max(ways, key=lambda h: (h in plan.ends.get(id_, ()), protection(view, h)))
            yield Withdraw(tuple(u.id for u in stack), to)
            if context.view is view:
                yield Withdraw((id_,), to)
        else:
            orders = [
                replace(o, units=_its_own(plan, o)) for o in mandatory.assaults_open_to(view, unit)
            ]
            yield max(orders, key=lambda order: _worth(view, plan, order))
            yield from _advance(context, plan)
