"""The `runner` level: it never chooses to fight, and slips its vehicles round to the exits.

No attacker should win a battle that way.
"""

from msgspec.structs import replace

from ardennes.bots.assess import scoring
from ardennes.bots.assess.pathfinding import Pathfinder, within_allowance
from ardennes.bots.assess.situation import FAR, Situation, defence, protection
from ardennes.bots.phase_context import OrderStream, PhaseContext
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Exit, Move, SetMode, Stand
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.movement.reach import reach
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Mobility, Mode, Phase, Stance

BERTH = 4.0
"""The toll, on top of the usual, for passing next to the enemy."""
ATTEMPTS = 4
SAFE_FOR_COLUMNS = 3


def orders_for(context: PhaseContext) -> OrderStream:
    if context.view.now.phase is Phase.MODE:
        yield from _modes(context)
    elif context.view.now.phase is Phase.MOVEMENT:
        yield from _moves(context)


def _exits(view: View, unit: Unit) -> tuple[Hex, ...]:
    counter = view.counters[unit.id]
    if not counter.is_combat_unit or counter.mobility is not Mobility.MECH:
        return ()
    zones = (zone for zone in view.scenario.exits if zone.side is unit.side)
    return tuple(hex_ for zone in zones if scoring.exit_room(view, zone) for hex_ in zone.hexes)


def _ends(view: View, unit: Unit) -> tuple[Hex, ...]:
    return _exits(view, unit) or view.scenario.armies[unit.side].sources or (unit.hex,)


def _modes(context: PhaseContext) -> OrderStream:
    view = context.view
    situation = Situation(view, context.side)
    pathfinder = Pathfinder(situation, BERTH)
    sketch = view.fork()
    sketch.set_now(phase=Phase.MOVEMENT)
    for unit in view.army(context.side):
        if view.statuses[unit.id].stance is not Stance.GIVE_GROUND:
            yield Stand((unit.id,), Stance.GIVE_GROUND)
        way = pathfinder.way(unit, _ends(view, unit)) if _exits(view, unit) else []
        marches = []
        for mode in (Mode.TACTICAL, Mode.STRAT):
            sketch.put(replace(unit, mode=mode))
            marches.append(within_allowance(sketch, [unit.id], way))
        deployed, column = marches
        gains = len(column) > len(deployed) and min(map(situation.gap, column)) >= SAFE_FOR_COLUMNS
        yield SetMode((unit.id,), Mode.STRAT if gains else Mode.TACTICAL)


def _moves(context: PhaseContext) -> OrderStream:
    """The leaders go first, and the way is planned again whenever they find a new enemy."""
    view = context.view
    situation = Situation(view, context.side)
    pathfinder, known = Pathfinder(situation, BERTH), len(situation.enemies)

    def remaining(unit: Unit) -> int:
        return min(hexes.distance(unit.hex, end) for end in _ends(view, unit))

    for id_ in [unit.id for unit in sorted(view.army(context.side), key=remaining)]:
        for _ in range(ATTEMPTS):
            before = context.view
            if id_ not in before.units:
                break
            unit = before.units[id_]
            situation.notice(before)
            if known != len(situation.enemies):
                pathfinder, known = Pathfinder(situation, BERTH), len(situation.enemies)
            if unit.hex in _exits(before, unit):
                yield Exit((id_,))
            elif path := _choose(before, situation, pathfinder, unit):
                yield Move((id_,), path)
            if context.view is before:
                break


def _choose(
    view: View, situation: Situation, pathfinder: Pathfinder, unit: Unit
) -> tuple[Hex, ...]:
    exits, strength = _exits(view, unit), defence(view, [unit])
    if not exits and situation.gap(unit.hex) == FAR and unit.hex in situation.supplied:
        return ()
    try:
        legs = reach(view, [unit.id])
    except Refusal:
        return ()
    field = pathfinder.field(unit, _ends(view, unit))
    # One failure to trace supply does no harm, but a second bars the exit.
    hunger = 6 if view.statuses[unit.id].supply_failures else 1

    def merit(hex_: Hex) -> float:
        value = -field.cost(hex_) + 0.2 * (hex_ == unit.hex) + 20 * (hex_ in exits)
        if (gap := situation.gap(hex_)) <= 3:
            value += 0.3 * protection(view, hex_) - 4 * situation.danger(hex_, strength)
            value -= (0, 3, 0.7, 0.2)[gap] * (1 if exits else 3)
        return value - hunger * (hex_ not in situation.supplied)

    best = max((unit.hex, *legs), key=merit)
    return () if best == unit.hex else legs[best].path
