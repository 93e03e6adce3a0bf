"""The map's overlays that take rules to work out. Each reads one side's view alone."""

from collections.abc import Callable

from ardennes.rules import observation
from ardennes.rules.combat import artillery
from ardennes.rules.command import cooperation
from ardennes.rules.logistics.supply_lines import Lines
from ardennes.rules.model import hexes
from ardennes.rules.model.formations import Echelon
from ardennes.rules.model.hexes import Hex, Hexside
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Row
from ardennes.rules.movement import crossings
from ardennes.rules.terms import Side


class Overlay(Row, frozen=True):
    """`origin` is set when it shows one hex's share, and not the whole side's."""

    area: tuple[Hex, ...]
    core: tuple[Hex, ...] = ()
    roads: tuple[Hexside, ...] = ()
    alarms: tuple[Hex, ...] = ()
    origin: Hex | None = None


def sight(view: View, side: Side, origin: Hex | None) -> Overlay:
    """What the side sees, or what any unit at `origin` would see in this weather."""
    bits = observation.fields(view)[origin] if origin else observation.sight(view, side)
    return Overlay(tuple(hexes.unpack(bits)), origin=origin)


def gun_range(view: View, side: Side, origin: Hex | None) -> Overlay:
    """Where ready batteries reach: those at `origin`, if it has any. The core has a spotter too.

    The alarms are batteries that cannot fire.
    """
    guns = [unit for unit in view.army(side) if view.counters[unit.id].is_battery]
    chosen = [unit for unit in guns if unit.hex == origin]
    area: set[Hex] = set()
    silent = set()
    for unit in chosen or guns:
        if artillery.cannot_fire(view, unit, unit.hex):
            silent.add(unit.hex)
        else:
            area.update(hexes.within(unit.hex, view.counters[unit.id].range))
    area &= view.board.terrain.keys()
    spotted = area.intersection(hexes.unpack(observation.sight(view, side)))
    return Overlay(
        tuple(sorted(area)),
        core=tuple(sorted(spotted)),
        alarms=tuple(sorted(silent)),
        origin=origin if chosen else None,
    )


def supply_lines(view: View, side: Side, _origin: Hex | None) -> Overlay:
    """Where supply reaches, and by which roads. The core has it from a source, not a depot.

    The alarms are stacks that are cut off.
    """
    lines = Lines(view, side)
    from_sources = lines.roads_from(view.scenario.armies[side].sources)
    stocked = [hex_ for hex_, stock in view.ledgers[side].depots.items() if stock]
    net = from_sources | lines.roads_from(stocked)
    roads = {
        hexes.hexside(hex_, to)
        for hex_ in net
        for to in view.board.roads.get(hex_, ())
        if to in net and not crossings.unbridged_water(view, hex_, to)
    }
    area = lines.around(net)
    return Overlay(
        tuple(sorted(area)),
        core=tuple(sorted(lines.around(from_sources))),
        roads=tuple(sorted(roads)),
        alarms=tuple(sorted(view.stacks[side].keys() - area)),
    )


def command_range(view: View, side: Side, origin: Hex | None) -> Overlay:
    """Where divisions' headquarters reach: those of the units at `origin`, if it has any.

    The core is the headquarters themselves, and the alarms are stacks out of command.
    """
    chosen = {cooperation.serves_with(view, unit) for unit in view.stack(side, origin or "")}
    names = chosen - {None} or {view.setup.divisions[unit.id] for unit in view.army(side)}
    posts = {post for name in names if name and (post := view.command(side, name).headquarters)}
    reach = view.charts.command.range.get(Echelon.DIVISION, 0)
    area = {hex_ for post in posts for hex_ in hexes.within(post, reach) if hex_ in view.board}
    lost = {unit.hex for unit in view.army(side) if view.statuses[unit.id].out_of_command}
    return Overlay(
        tuple(sorted(area)),
        core=tuple(sorted(posts)),
        alarms=tuple(sorted(lost)),
        origin=origin if chosen - {None} else None,
    )


OVERLAYS: dict[str, Callable[[View, Side, Hex | None], Overlay]] = {
    "sight": sight,
    "supply": supply_lines,
    "artillery": gun_range,
    "command": command_range,
}
