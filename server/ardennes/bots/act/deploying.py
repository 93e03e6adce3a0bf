"""The general's moves: each unit to its post, with a new search whenever there is a surprise."""

from collections import Counter

from ardennes.bots.act import manoeuvre
from ardennes.bots.act.overrunning import best_overrun
from ardennes.bots.general_plan import GeneralPlan
from ardennes.bots.phase_context import OrderStream, PhaseContext
from ardennes.bots.tactics.tactician import Tactician
from ardennes.bots.turn_plan import TurnPlan
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Move
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit, ids_of
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement import stacking
from ardennes.rules.movement.reach import reach
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Mode
from ardennes.rules.turn import dispatch

CONCERNED = 4
"""Hexes from a surprise within which units think again."""
MOST_MOVES = 3


def orders_for(context: PhaseContext, plan: GeneralPlan) -> OrderStream:
    yield from _deployment(context, plan)
    yield from manoeuvre.exits(context, plan, list(plan.goals))


def _deployment(context: PhaseContext, plan: GeneralPlan) -> OrderStream:
    tactician = plan.tactician
    posts, moves = tactician.posts, Counter[UnitId]()

    def mobile() -> list[Unit]:
        units = map(context.view.units.get, tactician.tasks)
        return [unit for unit in units if unit and moves[unit.id] < MOST_MOVES]

    if unplanned := [unit for unit in mobile() if unit.id not in posts or unit.mode is Mode.STRAT]:
        plan.redeploy(context.view, ids_of(unplanned))
    while waiting := [unit for unit in mobile() if unit.hex != posts[unit.id]]:
        before, id_ = context.view, _next_to_go(context.view, plan, posts, waiting).id
        moves[id_] += 1
        if path := _path(before, tactician, id_):
            yield Move((id_,), path)
        view = context.view
        unit = view.units.get(id_)
        if unit and (overrun := best_overrun(view, plan, view.stack(unit.side, unit.hex))):
            yield overrun
        view = context.view
        surprises = _discoveries(before, view, plan)
        if id_ in view.units and view.units[id_].hex != posts[id_]:
            surprises.append(view.units[id_].hex)
        if surprises:
            plan.situation.notice(view)
            near = {hex_ for each in surprises for hex_ in hexes.within(each, CONCERNED)}
            free = [u.id for u in mobile() if u.id == id_ or u.hex in near or posts[u.id] in near]
            plan.redeploy(view, free)


def _next_to_go(view: View, plan: TurnPlan, posts: dict[UnitId, Hex], waiting: list[Unit]) -> Unit:
    """Those who will see most go first, but the prepared last, since they cannot turn back."""
    waiting.sort(key=lambda unit: (unit.mode is Mode.PREPARED, plan.situation.gap(posts[unit.id])))
    return next((u for u in waiting if stacking.has_room(view, posts[u.id], [u])), waiting[0])


def _path(view: View, tactician: Tactician, id_: UnitId) -> tuple[Hex, ...]:
    """The planned one, unless traffic or the enemy has since spoiled it."""
    path = tactician.path(id_)
    if not dispatch.objection(view, Move((id_,), path)):
        return path
    try:
        leg = reach(view, [id_]).get(tactician.posts[id_])
    except Refusal:
        return ()
    return leg.path if leg else ()


def _discoveries(before: View, after: View, plan: TurnPlan) -> list[Hex]:
    """Where an enemy has been found, or a target has been found to have gone."""
    enemy, contacts = plan.situation.side.enemy, before.contacts
    found = [
        hex_
        for hex_, ids in after.stacks[enemy].items()
        if before.stacks[enemy].get(hex_) != ids
        and any(id_ not in contacts or contacts[id_].unit.hex != hex_ for id_ in ids)
    ]
    targets = (planned.target for planned in plan.assaults)
    return found + [
        h for h in targets if h not in after.stacks[enemy] and after.sight & hexes.bit(h)
    ]
