"""The German mech formations' fuel, which is shared out each dawn."""

from collections.abc import Container, Iterable, Sequence
from math import ceil

from ardennes.rules.command.headquarters import centre
from ardennes.rules.logistics.supply_lines import Lines
from ardennes.rules.model import hexes
from ardennes.rules.model.orders import FuelPriority
from ardennes.rules.model.play import Play
from ardennes.rules.model.position import Position, Truth, View
from ardennes.rules.model.rows import Command, Unit, ids_of
from ardennes.rules.model.systems import FuelSupply, System
from ardennes.rules.preconditions import require_system
from ardennes.rules.reporting import events
from ardennes.rules.reporting.citations import Rule
from ardennes.rules.reporting.reasons import Reason
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Fuel, Mobility, Side

THIRSTY = Side.GERMAN
_WORSE = {Fuel.FULL: Fuel.LOW, Fuel.LOW: Fuel.DRY, Fuel.DRY: Fuel.DRY}


def drawers(position: Position) -> dict[str, list[Unit]]:
    """Each division or independent formation that is mostly mech, with its mech units."""
    formations: dict[str, list[Unit]] = {}
    for unit in position.army(THIRSTY):
        formations.setdefault(draws_with(position, unit), []).append(unit)
    found = {}
    for name, units in formations.items():
        mech = [unit for unit in units if position.counters[unit.id].mobility is Mobility.MECH]
        fighting = {unit.id for unit in units if position.counters[unit.id].is_combat_unit}
        if fighting and 2 * len(fighting.intersection(ids_of(mech))) >= len(fighting):
            found[name] = mech
    return found


def draws_with(position: Position, unit: Unit) -> str:
    return position.setup.divisions[unit.id] or position.counters[unit.id].formation


def fill(position: Truth, name: str, units: Iterable[Unit], fuel: Fuel) -> None:
    position.set_command(THIRSTY, name, fuel=fuel)
    for unit in units:
        position.set_status(unit.id, fuel=fuel)


def share(play: Play) -> None:
    """At dawn, from the day's points and any that were left over or captured."""
    position, supply = play.position, play.position.scenario.fuel_supply
    if supply is None:
        return
    formations = drawers(position)
    _release_others(position, formations)
    _measure(position, supply, formations)
    commands = [position.command(THIRSTY, name) for name in formations]
    day = (position.turn.date - position.scenario.turns[0].date).days
    pool = position.ledgers[THIRSTY].fuel + supply.daily[min(day, len(supply.daily) - 1)]
    drawn = _ration(commands, pool)
    position.set_ledger(THIRSTY, fuel=pool - sum(drawn.values()))
    states = {each.name: _state(each, drawn[each.name]) for each in commands}
    for name, fuel in states.items():
        fill(position, name, formations[name], fuel)
    for fuel in Fuel:
        if names := tuple(sorted(name for name in states if states[name] is fuel)):
            play.confide(events.Fuelled(fuel, names), THIRSTY)


def check_priority(view: View, order: FuelPriority) -> None:
    require_system(view, System.FUEL)
    if view.to_act is not THIRSTY or order.formation not in drawers(view):
        raise Refusal(Reason.NO_SUCH_FORMATION, rule=Rule.FUEL)


def set_priority(play: Play, view: View, order: FuelPriority) -> None:
    check_priority(view, order)
    play.position.set_command(THIRSTY, order.formation, priority=order.on)


def _release_others(position: Truth, formations: Container[str]) -> None:
    """A formation that has lost its tanks draws no more, and must not stay dry for ever."""
    for unit in position.army(THIRSTY):
        name = draws_with(position, unit)
        if name not in formations and position.statuses[unit.id].fuel is not Fuel.FULL:
            position.set_status(unit.id, fuel=Fuel.FULL)
            position.set_command(THIRSTY, name, fuel=None)


def _ration(commands: Sequence[Command], pool: int) -> dict[str, int]:
    """Priority brings all of a need, or else half. The others get half, and then what is left."""
    queue = sorted((c for c in commands if c.road is not None), key=lambda c: (c.need, c.name))
    wholes = [(each, each.need) for each in queue]
    halves = [(each, ceil(each.need / 2)) for each in queue]
    first = [(each, wanted) for each, wanted in (*wholes, *halves) if each.priority]
    drawn = {each.name: 0 for each in commands}
    for command, wanted in (*first, *halves, *wholes):
        if 0 < (more := wanted - drawn[command.name]) <= pool:
            drawn[command.name], pool = wanted, pool - more
    return drawn


def _state(command: Command, drawn: int) -> Fuel:
    """One that gets nothing lives for a day on what is in its tanks."""
    if not drawn:
        return _WORSE[command.fuel or Fuel.FULL]
    return Fuel.FULL if drawn == command.need else Fuel.LOW


def _measure(position: Truth, supply: FuelSupply, formations: dict[str, list[Unit]]) -> None:
    chart, lines = position.charts.fuel, Lines(position, THIRSTY)
    sources = position.scenario.armies[THIRSTY].sources
    roads = lines.road_distances(sources)
    held = [
        min((hexes.distance(junction, source) for source in sources), default=0)
        for junction in supply.junctions
        if any(
            position.counters[u.id].is_combat_unit for u in position.stack(THIRSTY.enemy, junction)
        )
    ]
    for name, units in formations.items():
        here = centre(units)
        near = lines.around({here}) & roads.keys()
        if not near:
            position.set_command(THIRSTY, name, road=None, detour=0, need=0)
            continue
        depth = min(hexes.distance(here, source) for source in sources)
        detour = chart.junction_hexes * sum(junction < depth for junction in held)
        road = min(roads[hex_] + hexes.distance(here, hex_) for hex_ in near) + detour
        need = 1 + road // chart.hexes_a_point
        position.set_command(THIRSTY, name, road=road, detour=detour, need=need)
