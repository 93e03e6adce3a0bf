"""The Mode Phase: each unit's mode, and who rides in the trucks."""

from itertools import takewhile

from msgspec.structs import replace

from ardennes.bots.act import gun_moves
from ardennes.bots.assess.pathfinding import within_allowance
from ardennes.bots.assess.situation import FAR
from ardennes.bots.phase_context import OrderStream, PhaseContext, batches
from ardennes.bots.plan.aims import Aim
from ardennes.bots.turn_plan import TurnPlan
from ardennes.rules.logistics import condition
from ardennes.rules.model.orders import AlwaysMine, SetMode, Stand
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.terms import Fuel, Mobility, Mode, Phase


def orders_for(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    view = context.view
    if not view.ledgers[context.side].always_mine:
        yield AlwaysMine(on=True)
    sketch = view.fork()
    sketch.set_now(phase=Phase.MOVEMENT)
    modes: dict[Mode, list[UnitId]] = {}
    riders = _riders(sketch, plan)
    queued = {id_ for id_, status in view.statuses.items() if status.rides_first}
    for first, changed in ((True, set(riders) - queued), (False, queued - set(riders))):
        yield from (Stand(batch, rides_first=first) for batch in batches(sorted(changed)))
    for unit in view.army(context.side):
        mode = Mode.STRAT if unit.id in riders else _mode(sketch, plan, unit)
        if mode is not unit.mode:
            modes.setdefault(mode, []).append(unit.id)
    for mode, ids in modes.items():
        yield from (SetMode(batch, mode) for batch in batches(ids))


def _riders(view: View, plan: TurnPlan) -> list[UnitId]:
    """The trucks go to those on foot whom they would take furthest beyond a march."""
    situation, gains = plan.situation, []
    trucks = view.scenario.armies[situation.side].trucks
    sketch = view.fork()
    for unit in view.army(situation.side) if trucks else ():
        on_foot = view.counters[unit.id].mobility is Mobility.LEG
        ready = unit.id in plan.ends and not view.statuses[unit.id].supply_failures
        if on_foot and ready and situation.gap(unit.hex) > 2 and unit.id not in plan.attackers:
            way = [] if plan.stays(unit) else plan.pathfinder.way(unit, plan.ends[unit.id])
            safe = list(takewhile(lambda hex_: situation.gap(hex_) > 2, way))
            sketch.put(replace(unit, mode=Mode.TACTICAL))
            walk = len(within_allowance(sketch, [unit.id], safe))
            sketch.put(replace(unit, mode=Mode.STRAT))
            sketch.set_status(unit.id, rides=True)
            if (gain := len(within_allowance(sketch, [unit.id], safe)) - walk) > 1:
                gains.append((-gain, unit.id))
    return [id_ for _, id_ in sorted(gains)[:trucks]]


def _mode(sketch: View, plan: TurnPlan, unit: Unit) -> Mode:
    if mode := plan.mode_for(unit):
        return mode
    hampered = plan.situation.gap(unit.hex) <= 1 or condition.out_of_supply(sketch, unit)
    if hampered or not plan.skill.mobile:
        return Mode.TACTICAL
    status = sketch.statuses[unit.id]
    if status.fuel is Fuel.FULL and not status.out_of_command and plan.waits_for_a_gap(unit):
        return Mode.EXPLOIT
    return Mode.STRAT if _gains_by_column(sketch, plan, unit) else Mode.TACTICAL


def _gains_by_column(sketch: View, plan: TurnPlan, unit: Unit) -> bool:
    """Strat Mode would take it further, and only through country that we believe is ours."""
    situation, goal = plan.situation, plan.goals.get(unit.id)
    safe = plan.skill.weights.safe_for_columns
    if situation.gap(unit.hex) < safe or unit.hex not in sketch.board.roads:
        return False
    if sketch.counters[unit.id].is_combat_unit:
        way = [] if plan.stays(unit) else plan.pathfinder.way(unit, plan.ends[unit.id])
    else:
        way = gun_moves.way_to_the_front(sketch, plan, unit)[: -sketch.counters[unit.id].range]
    if len(way) < 4:
        return False
    marches = []
    for mode in (Mode.TACTICAL, Mode.STRAT):
        sketch.put(replace(unit, mode=mode))
        marches.append(within_allowance(sketch, [unit.id], way))
    deployed, column = marches
    if len(column) <= len(deployed) or min(map(situation.gap, column)) < safe:
        return False
    if goal is None or goal.aim is Aim.HOLD:
        return True
    screened = any(situation.support.get(hex_) for hex_ in way[len(column) + 1 :])
    far_off = situation.gap(column[-1]) == FAR and len(way) > 2 * len(column)
    return screened or (far_off and sketch.counters[unit.id].mobility is Mobility.LEG)
