"""Extended Night Activity, and the fatigue that it brings."""

from ardennes.rules.condition import EXHAUSTED
from ardennes.rules.orders import ExtendNight
from ardennes.rules.play import Play
from ardennes.rules.position import Position
from ardennes.rules.refusals import Refusal
from ardennes.rules.reports import Report, Topic
from ardennes.rules.terms import Side


def check_extend(view: Position, _order: ExtendNight) -> None:
    if not view.is_night:
        raise Refusal("Extended Night Activity is declared during your Night player-turn")
    if view.clock.side in view.clock.extended:
        raise Refusal("You have already declared Extended Night Activity")


def extend(play: Play, view: Position, order: ExtendNight) -> None:
    check_extend(view, order)
    side = view.clock.side
    play.position.set_clock(extended=(*view.clock.extended, side))
    text = f"The {side.label} side declares Extended Night Activity."
    play.announce(Report(Topic.ORDERS, text, side))


def rest(position: Position, side: Side) -> None:
    """A player-turn without moving or attacking removes a level."""
    for unit in position.army(side):
        status = position.statuses[unit.id]
        if status.active:
            position.set_status(unit.id, active=False)
        elif status.fatigue:
            position.set_status(unit.id, fatigue=status.fatigue - 1)


def tire(play: Play, side: Side) -> None:
    """Each unit that acted in Extended Night Activity gains one level."""
    position = play.position
    tired = [unit for unit in position.army(side) if position.statuses[unit.id].active]
    for unit in tired:
        fatigue = min(position.statuses[unit.id].fatigue + 1, EXHAUSTED)
        position.set_status(unit.id, active=False, fatigue=fatigue)
    if tired:
        text = f"Fatigued by the night's work: {position.names(tired)}."
        play.confide(side, Report(Topic.SUPPLY, text, side))
