"""Moving the combat units: assault groups first, then the rest from the front backwards."""

from ardennes.bots.act.destinations import best_path
from ardennes.bots.act.overrunning import best_overrun, run_up
from ardennes.bots.assess import scoring
from ardennes.bots.phase_context import OrderStream, PhaseContext
from ardennes.bots.plan.aims import Aim
from ardennes.bots.turn_plan import TurnPlan
from ardennes.rules.model import hexes
from ardennes.rules.model.orders import Exit, Move
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.model.systems import System
from ardennes.rules.movement import step_costs
from ardennes.rules.terms import Mode, Phase

ATTEMPTS = 3
"""Mines and demolitions end an order but not the move, so it is worth trying again."""


def orders_for(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    exploiting = context.view.now.phase is Phase.EXPLOITATION
    for planned in () if exploiting else plan.assaults:
        yield from (Move((id_,), path) for id_, path in planned.approaches.items() if path)
    for ids in _groups(context.view, plan, exploiting=exploiting):
        for _ in range(ATTEMPTS):
            view = context.view
            units = [view.units[id_] for id_ in ids if id_ in view.units]
            units = [unit for unit in units if unit.hex == units[0].hex]
            plan.situation.notice(view)
            if not units:
                break
            if overrun := best_overrun(view, plan, units):
                yield overrun
                continue
            path = run_up(view, plan, units) or best_path(view, plan, units)
            if not path:
                break
            yield Move(tuple(unit.id for unit in units), path)
            after = context.view
            arrived = [unit for unit in after.stack(context.side, path[-1]) if unit.id in ids]
            if arrived and best_overrun(after, plan, arrived):
                continue
            if path[-1] in after.stacks[context.side] or after is view:
                break
        yield from exits(context, plan, ids)


def exits(context: PhaseContext, plan: TurnPlan, ids: list[UnitId]) -> OrderStream:
    for id_ in ids:
        leaving = plan.goals[id_].aim is Aim.EXIT and id_ in context.view.units
        if leaving and _scores_by_leaving(context.view, plan, id_):
            yield Exit((id_,))


def _scores_by_leaving(view: View, plan: TurnPlan, id_: UnitId) -> bool:
    hex_ = view.units[id_].hex
    room = any(hex_ in z.hexes and scoring.exit_room(view, z) for z in view.scenario.exits)
    return room and (not view.uses(System.HELD_GROUND) or hex_ in plan.situation.road_net)


def _groups(view: View, plan: TurnPlan, *, exploiting: bool) -> list[list[UnitId]]:
    """Units that share a hex, a pace and a destination move as one."""
    groups: dict[object, list[Unit]] = {}
    for unit in view.army(view.now.side):
        if unit.id not in plan.ends or unit.id in plan.attackers:
            continue
        if not view.statuses[unit.id].march.hexes and (unit.mode is Mode.EXPLOIT or not exploiting):
            key = unit.hex, unit.mode, step_costs.gait(view, unit), plan.ends[unit.id]
            groups.setdefault(key, []).append(unit)

    def remaining(units: list[Unit]) -> int:
        return hexes.distance(units[0].hex, plan.ends[units[0].id][0])

    return [[unit.id for unit in units] for units in sorted(groups.values(), key=remaining)]
