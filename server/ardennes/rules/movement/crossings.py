"""Whether water bars the way from one hex to the next."""

from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex, Hexside
from ardennes.rules.model.position import Position
from ardennes.rules.model.rows import Unit
from ardennes.rules.movement import traffic
from ardennes.rules.terms import Water


def bridge_stands(position: Position, side: Hexside) -> bool:
    return position.bridges.get(side, side in position.board.bridges)


def unbridged_water(position: Position, one: Hex, other: Hex) -> Water | None:
    if one not in position.board.banks:
        return None
    side = hexes.hexside(one, other)
    river = position.board.rivers.get(side)
    return river.kind if river and not bridge_stands(position, side) else None


def barred(position: Position, unit: Unit, one: Hex, other: Hex) -> bool:
    counter = position.counters[unit.id]
    if water := unbridged_water(position, one, other):
        return counter.mobility not in position.charts.movement.water[water]
    weak = traffic.is_weak(position, hexes.hexside(one, other))
    return weak and traffic.is_heavy(position, counter)
