"""Building bridges."""

from ardennes.rules.engineering import construction
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hexside
from ardennes.rules.model.orders import BuildBridge, PrepareBridge
from ardennes.rules.model.play import Play
from ardennes.rules.model.position import Position, View
from ardennes.rules.model.rows import Unit
from ardennes.rules.movement import traffic
from ardennes.rules.movement.crossings import bridge_stands
from ardennes.rules.preconditions import own_stack, require_phase
from ardennes.rules.reporting import events
from ardennes.rules.reporting.reasons import Reason
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Phase, Side, Water

LAYING_CHARGES = "charges"
"""The job of an engineer who has prepared a demolition in this Construction Phase."""


def engineers_on_bank(view: View, order: BuildBridge | PrepareBridge) -> list[Unit]:
    require_phase(view, [Phase.CONSTRUCTION])
    units = own_stack(view, order.units)
    if any(not view.counters[unit.id].is_engineer for unit in units):
        raise Refusal(Reason.BRIDGE_NEEDS_ENGINEERS)
    banks = hexes.ends(order.hexside)
    if order.hexside not in view.board.rivers or not all(end in view.board for end in banks):
        raise Refusal(Reason.NO_WATER)
    if units[0].hex not in banks:
        raise Refusal(Reason.NOT_ON_BANK)
    construction.require_no_job(view, units)
    return units


def needs_building(position: Position, hexside: Hexside) -> bool:
    return not bridge_stands(position, hexside) or traffic.is_weak(position, hexside)


def step_turns(position: Position, hexside: Hexside) -> int:
    major = position.board.rivers[hexside].kind is Water.MAJOR and position.scenario.major_bridging
    return major or position.charts.bridges.step_turns


def check_build(view: View, order: BuildBridge) -> list[Unit]:
    units = engineers_on_bank(view, order)
    if not needs_building(view, order.hexside):
        raise Refusal(Reason.BRIDGE_STANDS)
    if _enemy_on_bank(view, view.now.side, order.hexside):
        raise Refusal(Reason.ENEMY_ON_BANK)
    return units


def build(play: Play, view: View, order: BuildBridge) -> None:
    units, side = check_build(view, order), view.now.side
    for unit in units:
        play.position.set_status(unit.id, job=order.hexside)
    play.position.set_ledger(side, bridging={order.hexside: 0} | view.ledgers[side].bridging)
    play.confide(events.BridgeWorked(order.hexside, "started"), side, units[0].hex)


def continue_work(play: Play) -> None:
    """As the Construction Phase opens, each engineer step that stayed adds a turn of work."""
    position, side = play.position, play.position.now.side
    crews: dict[str | None, list[Unit]] = {}
    for unit in position.army(side):
        crews.setdefault(position.statuses[unit.id].job, []).append(unit)
    released, under_way = crews.get(LAYING_CHARGES, []), {}
    for hexside, done in sorted(position.ledgers[side].bridging.items()):
        crew = crews.get(hexside, [])
        work = done + sum(unit.steps for unit in crew)
        if (
            not crew
            or not needs_building(position, hexside)
            or _enemy_on_bank(position, side, hexside)
        ):
            play.confide(events.BridgeWorked(hexside, "given up"), side, hexes.ends(hexside)[0])
        elif work >= step_turns(position, hexside):
            position.write("bridges", hexside, True)
            play.announce(events.BridgeWorked(hexside, "finished"), side, hexes.ends(hexside)[0])
        else:
            under_way[hexside] = work
            continue
        released += crew
    for unit in released:
        position.set_status(unit.id, job=None)
    position.set_ledger(side, bridging=under_way)


def _enemy_on_bank(position: Position, side: Side, hexside: Hexside) -> bool:
    return not position.stacks[side.enemy].keys().isdisjoint(hexes.ends(hexside))
