"""The `raider` level: its fastest units go round the enemy, and sit on his roads and sources.

The rest hold what it has, and press hard only on places that are cut off. Nobody should win a
battle with a few battalions in the enemy's rear.
"""

from ardennes.bots.assess.pathfinding import Pathfinder
from ardennes.bots.assess.situation import Situation, defence, protection
from ardennes.bots.levels import SKILLS, Level
from ardennes.bots.phase_context import OrderStream, PhaseContext
from ardennes.bots.plan.aims import Aim, Goal
from ardennes.bots.plan.goals import Goals
from ardennes.bots.testers import supply_cuts, tactics
from ardennes.bots.veteran_plan import VeteranPlan
from ardennes.rules.logistics import condition
from ardennes.rules.logistics.supply_lines import Lines
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Move
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement.reach import reach
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Phase, Side

ONE_IN = 3
"""Combat units for each that raids."""
BERTH = 4.0
"""The toll, on top of the usual, for passing next to the enemy."""
ATTEMPTS = 3
STILL_FED = 0.25
"""What is left of the urge to attack a place while it has its supply."""


def orders_for(context: PhaseContext) -> OrderStream:
    if context.view.now.phase is Phase.MOVEMENT:
        yield from _raids(context)
    yield from tactics.orders_for(context, _HoldingPlan, SKILLS[Level.VETERAN])


def _raiders(view: View, side: Side) -> list[Unit]:
    """The fastest, and of those the weakest, who will be missed least."""
    counters = view.counters
    fighters = [unit for unit in view.army(side) if counters[unit.id].is_combat_unit]
    able = [
        u for u in fighters if not counters[u.id].is_engineer and not condition.is_held(view, u)
    ]
    able.sort(key=lambda unit: (-counters[unit.id].allowance, counters[unit.id].defence))
    has_roads = view.scenario.armies[side.enemy].sources
    return able[: (len(fighters) + 1) // ONE_IN] if has_roads else []


class _HoldingPlan(VeteranPlan):
    def _assign(self, units: list[Unit], goals: Goals, before: dict[UnitId, Goal]) -> None:
        view, side = self.situation.view, self.situation.side
        lines = Lines(view, side.enemy)
        roads = lines.roads_from(view.scenario.armies[side.enemy].sources)
        for goal in goals.all:
            if goal.aim is Aim.TAKE and lines.reaches(goal.hex, roads):
                goal.urgency *= STILL_FED
        away = _raiders(view, side)
        super()._assign([unit for unit in units if unit not in away], goals, before)


def _raids(context: PhaseContext) -> OrderStream:
    situation = Situation(context.view, context.side)
    pathfinder, known = Pathfinder(situation, BERTH), len(situation.enemies)
    for id_, post in _allot(situation, _raiders(context.view, context.side)).items():
        for _ in range(ATTEMPTS):
            view = context.view
            situation.notice(view)
            if known != len(situation.enemies):
                pathfinder, known = Pathfinder(situation, BERTH), len(situation.enemies)
            unit = view.units.get(id_)
            if unit and (path := _path(view, situation, pathfinder, unit, post)):
                yield Move((id_,), path)
            if context.view is view:
                break


def _allot(situation: Situation, raiders: list[Unit]) -> dict[UnitId, Hex]:
    """The nearest pairs first. Raiders to spare stand by the post nearest to them."""
    posts = supply_cuts.posts(situation, raiders)
    pairs = sorted((hexes.distance(u.hex, post), u.id, post) for u in raiders for post in posts)
    allotted: dict[UnitId, Hex] = {}
    for _, id_, post in pairs:
        if id_ not in allotted and post not in allotted.values():
            allotted[id_] = post
    for _, id_, post in pairs:
        allotted.setdefault(id_, post)
    return allotted


def _path(
    view: View, situation: Situation, pathfinder: Pathfinder, unit: Unit, post: Hex
) -> tuple[Hex, ...]:
    """It will go without supply to get there, but keeps out of the enemy's reach on the way."""
    if unit.hex == post:
        return ()
    try:
        legs = reach(view, [unit.id])
    except Refusal:
        return ()
    field, strength = pathfinder.field(unit, (post,)), defence(view, [unit])

    def merit(hex_: Hex) -> float:
        value = -field.cost(hex_) + 0.2 * (hex_ == unit.hex) + 3 * (hex_ == post)
        if (gap := situation.gap(hex_)) <= 3:
            value += 0.3 * protection(view, hex_) - 4 * situation.danger(hex_, strength)
        return value - 3 * (gap == 1)

    best = max((unit.hex, *legs), key=merit)
    return () if best == unit.hex else legs[best].path
