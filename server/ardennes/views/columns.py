"""Where each unit of a column would end, before the order is given."""

from msgspec import field

from ardennes.rules import columns
from ardennes.rules.hexes import Hex
from ardennes.rules.orders import MoveColumn
from ardennes.rules.position import Position
from ardennes.rules.records import Record
from ardennes.rules.refusals import Refusal
from ardennes.rules.scenario import UnitId
from ardennes.views.choices import when_moving


class Stage(Record, frozen=True):
    """Units that go together. `contact` says that they end next to a known enemy."""

    units: tuple[UnitId, ...]
    path: tuple[Hex, ...]
    contact: bool = False


class Preview(Record, frozen=True):
    moves: tuple[Stage, ...] = ()
    staying: dict[UnitId, str] = field(default_factory=dict)
    refusal: str = ""


def preview(view: Position, order: MoveColumn) -> Preview:
    try:
        moves, staying = columns.plan(when_moving(view), order)
    except Refusal as refusal:
        return Preview(refusal=str(refusal))
    side = view.clock.side
    stages = (Stage(m.units, m.path, view.next_to_enemy(side, m.path[-1])) for m in moves)
    return Preview(tuple(stages), staying)
