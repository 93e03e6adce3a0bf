"""Strong mech units drive through a weak enemy in the open, as part of their movement."""

from collections.abc import Iterator
from contextlib import suppress

from ardennes.rules.combat import assault, losses, odds, results
from ardennes.rules.engineering import fieldworks, minefields
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Overrun
from ardennes.rules.model.play import Play
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Combat, Unit, ids_of
from ardennes.rules.model.systems import System
from ardennes.rules.movement import allowance, displacement, paths, traffic
from ardennes.rules.movement.ground_steps import HexStep
from ardennes.rules.preconditions import own_stack, require_phase, require_system
from ardennes.rules.reporting import events
from ardennes.rules.reporting.citations import Rule
from ardennes.rules.reporting.modifiers import Odds
from ardennes.rules.reporting.reasons import Reason
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Mobility, Mode, Phase


def can_take_part(view: View, unit: Unit) -> bool:
    counter = view.counters[unit.id]
    return (
        counter.is_combat_unit
        and counter.mobility is Mobility.MECH
        and unit.mode in (Mode.TACTICAL, Mode.EXPLOIT)
        and paths.is_free_to_move(view, unit)
        and allowance.left(view, unit) >= view.charts.overrun.cost
    )


def check_overrun(view: View, order: Overrun) -> Odds:
    require_system(view, System.OVERRUNS)
    require_phase(view, [Phase.MOVEMENT], Rule.OVERRUNS)
    chart, units = view.charts.overrun, own_stack(view, order.units)
    for unit in units:
        if not can_take_part(view, unit):
            raise Refusal(Reason.CANNOT_OVERRUN, unit, limit=chart.cost)
    if all(view.counters[unit.id].armour < chart.armour for unit in units):
        raise Refusal(Reason.OVERRUN_NEEDS_ARMOUR, limit=chart.armour)
    found = odds.check_attack(view, order.target, units)
    defenders = view.stack(view.now.side.enemy, order.target)
    if fieldworks.shelter(view, defenders) or view.board.terrain[order.target] not in chart.terrain:
        raise Refusal(Reason.OVERRUN_IN_COVER)
    if found.column < chart.column:
        raise Refusal(Reason.OVERRUN_TOO_WEAK)
    if order.target in traffic.closed_to(view, view.now.side, order.units):
        raise Refusal(Reason.BOTTLENECK, *units, hex=order.target)
    return found


def strongest(view: View, target: Hex) -> list[Overrun]:
    """For each stack next to a hex, all of it that could take part."""
    stacks = (view.stack(view.now.side, hex_) for hex_ in view.board.neighbours[target])
    groups = (ids_of(unit for unit in stack if can_take_part(view, unit)) for stack in stacks)
    return [Overrun(target, group) for group in groups if group]


def possible(view: View, target: Hex) -> Iterator[Overrun]:
    for order in strongest(view, target):
        with suppress(Refusal):
            check_overrun(view, order)
            yield order


def overrun(play: Play, view: View, order: Overrun) -> None:
    """It is too quick for defensive fire, reserves or a live defender's choices."""
    found = check_overrun(view, order)
    position, side, target = play.position, view.now.side, order.target
    start, defenders = view.units[order.units[0]].hex, position.stack(side.enemy, target)
    position.set_ledger(side, attacked=(*view.ledgers[side].attacked, target))
    combat = Combat(order.units, (start,), found.column)
    result = assault.roll_for(play, target, combat, found, events.Overran)
    results.suffer(play, defenders, result, [start], position.charts.assault.retreat_hexes)
    fieldworks.remove_vacated(play, [target])
    units = losses.survivors(position, order.units)
    through, cost = target not in position.stacks[side.enemy], position.charts.overrun.cost
    step = HexStep(target, cost, cost, position.board.road(start, target), halts=not through)
    for unit in units:
        march = step.after(position.statuses[unit.id].march)
        position.set_status(unit.id, march=march, active=True)
    if units and through:
        traffic.note_passing(position, units, [target])
        displacement.displace(play, units, [target], events.BrokeThrough)
        minefields.after_move(play, side, start, {target})
