"""Driving through a weak enemy that is on or beside the way."""

from ardennes.bots.assess.combat_value import CombatValue, looks_overrunnable
from ardennes.bots.turn_plan import LOOKING_AHEAD, TurnPlan
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Overrun
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit, ids_of
from ardennes.rules.model.systems import System
from ardennes.rules.movement import overruns
from ardennes.rules.movement.reach import reach
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Mode, Phase
from ardennes.rules.turn import dispatch

WORTH_OVERRUNNING = 0.3


def run_up(view: View, plan: TurnPlan, units: list[Unit]) -> tuple[Hex, ...]:
    """The cheapest way to the side of an enemy in our way, with the MP left to overrun it."""
    if not _free_to_try(view, plan, units) or units[0].mode is not Mode.TACTICAL:
        return ()
    way = plan.pathfinder.way(units[0], plan.ends[units[0].id])[:LOOKING_AHEAD]
    near = {other for hex_ in way for other in hexes.within(hex_, 2)}
    near -= {*view.ledgers[units[0].side].attacked, *(each.target for each in plan.assaults)}
    targets = [hex_ for hex_ in near if looks_overrunnable(view, units, hex_)]
    try:
        legs = reach(view, ids_of(units)) if targets else {}
    except Refusal:
        return ()
    beside = [legs[h] for target in targets for h in view.board.neighbours[target] if h in legs]
    cost = view.charts.overrun.cost
    able = [leg for leg in beside if not leg.halts and leg.allowance - leg.spent >= cost]
    return min(able, key=lambda leg: (leg.spent, leg.hex)).path if able else ()


def _free_to_try(view: View, plan: TurnPlan, units: list[Unit]) -> bool:
    on_the_move = not plan.holds(units[0]) and units[0].id not in plan.resting
    return view.uses(System.OVERRUNS) and view.now.phase is Phase.MOVEMENT and on_the_move


def best_overrun(view: View, plan: TurnPlan, units: list[Unit]) -> Overrun | None:
    """The best that pays, by units on the move, of hexes that no prepared assault is meant for."""
    if not _free_to_try(view, plan, units):
        return None
    best, most = None, WORTH_OVERRUNNING
    for target in view.enemies_around(units[0].side, units[0].hex):
        order = Overrun(
            target, ids_of(unit for unit in units if overruns.can_take_part(view, unit))
        )
        if any(planned.target == target for planned in plan.assaults) or dispatch.objection(
            view, order
        ):
            continue
        value = CombatValue(view, target, plan.ground(target), plan.skill.weights)
        worth = value.of(view.charts.assault.table, overruns.check_overrun(view, order))
        if worth > most:
            best, most = order, worth
    return best
