"""Where each unit of a column would end, and at what cost, before the order is given."""

from msgspec import field

from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Move, MoveColumn
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Row
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement import columns
from ardennes.rules.movement.paths import check_move
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.turn import decisions
from ardennes.views.lookahead import when_moving
from ardennes.views.offers import Refusable, refused
from ardennes.views.routes import cost_of, dearest_cost, leaving_work
from ardennes.wording.refusals import Explanation, explain


class ColumnMove(Row, frozen=True):
    """Units that go together. `contact` says that they end next to a known enemy."""

    units: tuple[UnitId, ...]
    path: tuple[Hex, ...]
    spent: float
    allowance: int
    contact: bool = False


class ColumnPreview(Refusable, frozen=True):
    moves: tuple[ColumnMove, ...] = ()
    staying: dict[UnitId, str] = field(default_factory=dict)
    """Why each other unit stays."""
    caution: Explanation | None = None


def preview(view: View, order: MoveColumn) -> ColumnPreview:
    moving = when_moving(view)
    try:
        decisions.require_none(view)
        moves, staying = columns.plan(moving, order)
    except Refusal as refusal:
        return ColumnPreview(**refused(view, refusal))
    sketch = moving.fork()
    return ColumnPreview(
        tuple(_costed(sketch, move) for move in moves),
        {id_: explain(refusal, view.setup).text for id_, refusal in staying.items()},
        leaving_work(view, (id_ for move in moves for id_ in move.units)),
    )


def _costed(sketch: View, move: Move) -> ColumnMove:
    """The sketch moves on, since each move changes the traffic for the next."""
    plans = check_move(sketch, move)
    cost = dearest_cost(cost_of(who.readings, marches[-1]) for who, marches in plans)
    columns.suppose(sketch, move)
    contact = sketch.next_to_enemy(sketch.now.side, move.path[-1])
    return ColumnMove(move.units, move.path, cost.spent, cost.allowance, contact)
