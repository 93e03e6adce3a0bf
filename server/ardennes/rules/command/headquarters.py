"""Headquarters, which follow their units unless placed, and who is within their range."""

from collections.abc import Sequence
from statistics import median_low

from ardennes.rules.model import hexes
from ardennes.rules.model.formations import Echelon, Formation
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import PlaceHeadquarters
from ardennes.rules.model.play import Play
from ardennes.rules.model.position import Position, Truth, View
from ardennes.rules.model.rows import Unit, ids_of
from ardennes.rules.model.systems import System
from ardennes.rules.movement import modes
from ardennes.rules.preconditions import require_phase, require_system
from ardennes.rules.reporting import events
from ardennes.rules.reporting.citations import Rule
from ardennes.rules.reporting.reasons import Reason
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Phase, Side


def members(position: Position, side: Side) -> dict[Formation, list[Unit]]:
    """Each army, corps and division that has units on the map, with all of those under it."""
    found: dict[Formation, list[Unit]] = {}
    by_name: dict[str, list[Unit]] = {}
    for unit in position.army(side):
        by_name.setdefault(position.counters[unit.id].formation, []).append(unit)
    for name, units in by_name.items():
        for formation in position.setup.trees[side].commanders(name):
            found.setdefault(formation, []).extend(units)
    return found


def centre(units: Sequence[Unit]) -> Hex:
    """The hex of the unit nearest their median, which stragglers do not drag away."""
    places = [unit.hex for unit in units]
    columns, rows = zip(*map(hexes.column_and_row, places), strict=True)
    middle = hexes.hex_at(median_low(columns), median_low(rows))
    return min(zip(hexes.distances(middle, places), places, strict=True))[1]


def assess(play: Play, side: Side) -> None:
    """Bring the side's headquarters up, and see who is in command and who attaches to whom."""
    position = play.position
    if not position.uses(System.COMMAND):
        return
    formations = members(position, side)
    posts = {each.name: _post(position, each, units) for each, units in formations.items()}
    for gone in [c for c in position.commands.values() if c.side is side and c.name not in posts]:
        position.set_command(side, gone.name, headquarters=None, placed=False)
    divisions = {f.name: posts[f.name] for f in formations if f.echelon is Echelon.DIVISION}
    lost = []
    for unit in position.army(side):
        commanded, attached = _standing(position, unit, posts, divisions)
        status = position.statuses[unit.id]
        if (status.out_of_command, status.attached) != (not commanded, attached):
            position.set_status(unit.id, out_of_command=not commanded, attached=attached)
        if not commanded and not status.out_of_command:
            lost.append(unit)
    if lost:
        play.confide(events.CommandLost(), side, lost[0].hex, units=ids_of(lost))


def check_place(view: View, order: PlaceHeadquarters) -> None:
    require_system(view, System.COMMAND)
    require_phase(view, [Phase.MODE], Rule.COMMAND)
    named = {each.name: units for each, units in members(view, view.to_act).items()}
    if order.formation not in named:
        raise Refusal(Reason.NO_SUCH_FORMATION)
    if order.hex and all(unit.hex != order.hex for unit in named[order.formation]):
        raise Refusal(Reason.NOT_WITH_ITS_UNITS)


def place(play: Play, view: View, order: PlaceHeadquarters) -> None:
    check_place(view, order)
    side = view.to_act
    play.position.set_command(side, order.formation, headquarters=order.hex, placed=bool(order.hex))
    play.confide(events.HeadquartersPlaced(order.formation, follows=not order.hex), side, order.hex)
    assess(play, side)
    modes.enforce(play, side)


def _post(position: Truth, formation: Formation, units: Sequence[Unit]) -> Hex:
    """One that was placed goes back to following once none of its units is within range of it."""
    side, name = formation.side, formation.name
    command = position.command(side, name)
    post = command.headquarters if command.placed else None
    if not (post and any(_in_range(position, unit, formation, post) for unit in units)):
        post = centre(units)
        if command.placed or command.headquarters != post:
            position.set_command(side, name, headquarters=post, placed=False)
    return post


def _standing(
    position: Truth, unit: Unit, posts: dict[str, Hex], divisions: dict[str, Hex]
) -> tuple[bool, str | None]:
    """Whether a unit is in command, and the division to which it attaches if it is independent."""
    setup = position.setup
    superiors = setup.trees[unit.side].commanders(position.counters[unit.id].formation)
    if setup.divisions[unit.id]:
        return _in_range(position, unit, superiors[0], posts[superiors[0].name]), None
    if divisions:
        gaps = hexes.distances(unit.hex, divisions.values())
        gap, nearest = min(zip(gaps, divisions, strict=True))
        if gap <= position.charts.command.range.get(Echelon.DIVISION, 0):
            return True, nearest
    return any(_in_range(position, unit, each, posts[each.name]) for each in superiors), None


def _in_range(position: Position, unit: Unit, formation: Formation, post: Hex) -> bool:
    return hexes.distance(unit.hex, post) <= position.charts.command.range.get(formation.echelon, 0)
