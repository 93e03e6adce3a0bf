"""The general's moves: each unit to its post, with a new search whenever the enemy is found."""

from ardennes.bots.act import manoeuvre
from ardennes.bots.act.overrunning import best_overrun
from ardennes.bots.phase_context import OrderStream, PhaseContext
from ardennes.bots.plan.turn_plan import TurnPlan
from ardennes.bots.tactics.tactician import Tactician
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Move
from ardennes.rules.model.position import View
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement import stacking
from ardennes.rules.movement.reach import reach
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Mode
from ardennes.rules.turn import dispatch

CONCERNED = 4
"""Hexes from a surprise within which units think again."""
MOST_MOVES = 3


def orders_for(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    tactician, side = plan.tactician, context.side
    if tactician is None:
        yield from manoeuvre.orders_for(context, plan)
        return
    moves = dict.fromkeys(tactician.tasks, 0)
    view = context.view
    unplanned = [
        id_
        for id_ in _mobile(view, moves)
        if id_ not in tactician.posts or view.units[id_].mode is Mode.STRAT
    ]
    if unplanned:
        plan.redeploy(view, unplanned)
    while id_ := _next_to_go(context.view, tactician, moves):
        before = context.view
        moves[id_] += 1
        if path := _path(before, tactician, id_):
            yield Move((id_,), path)
        view = context.view
        unit = view.units.get(id_)
        if unit and (overrun := best_overrun(view, plan, view.stack(side, unit.hex))):
            yield overrun
        view = context.view
        news = _news(before, view, plan)
        if unit and (view.units.get(id_) or unit).hex != tactician.posts[id_]:
            news.append(unit.hex)
        if news:
            plan.situation.notice(view)
            plan.redeploy(view, [each for each in _mobile(view, moves) if each == id_ or _concerned(view, tactician, each, news)])
    yield from manoeuvre.exits(context, plan, list(plan.goals))


def _mobile(view: View, moves: dict[UnitId, int]) -> list[UnitId]:
    return [id_ for id_, made in moves.items() if id_ in view.units and made < MOST_MOVES]


def _news(before: View, after: View, plan: TurnPlan) -> list[Hex]:
    """Where an enemy has been found, or found to have gone."""
    enemy = plan.situation.side.enemy
    found = [
        hex_
        for hex_, ids in after.stacks[enemy].items()
        if before.stacks[enemy].get(hex_) != ids
        and any(id_ not in before.contacts or before.contacts[id_].unit.hex != hex_ for id_ in ids)
    ]
    gone = [
        planned.target
        for planned in plan.assaults
        if planned.target not in after.stacks[enemy] and after.sight & hexes.bit(planned.target)
    ]
    return found + gone


def _concerned(view: View, tactician: Tactician, id_: UnitId, news: list[Hex]) -> bool:
    here, post = view.units[id_].hex, tactician.posts[id_]
    return any(hexes.distance(h, at) <= CONCERNED for h in news for at in (here, post))


def _next_to_go(view: View, tactician: Tactician, moves: dict[UnitId, int]) -> UnitId | None:
    """Those who will see most go first, and nobody until there is room for him."""
    waiting = [
        view.units[id_]
        for id_ in _mobile(view, moves)
        if view.units[id_].hex != tactician.posts[id_]
    ]
    waiting.sort(key=lambda unit: (unit.mode is Mode.PREPARED, tactician.gap(tactician.posts[unit.id])))
    for unit in waiting:
        if stacking.has_room(view, tactician.posts[unit.id], [unit]):
            return unit.id
    return waiting[0].id if waiting else None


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
