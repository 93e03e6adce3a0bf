"""Preparing bridges for demolition, and blowing them."""

from collections.abc import Sequence

from ardennes.rules.engineering.bridges import LAYING_CHARGES, engineers_on_bank
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex, Hexside
from ardennes.rules.model.orders import BlowBridge, Demolish, PrepareBridge
from ardennes.rules.model.play import Play
from ardennes.rules.model.position import Position, View
from ardennes.rules.model.rows import Question, Unit
from ardennes.rules.movement.crossings import bridge_stands
from ardennes.rules.preconditions import require_phase, require_question
from ardennes.rules.reporting import events
from ardennes.rules.reporting.reasons import Reason
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Phase, Side


def check_prepare(view: View, order: PrepareBridge) -> list[Unit]:
    units = engineers_on_bank(view, order)
    if not bridge_stands(view, order.hexside):
        raise Refusal(Reason.NOTHING_TO_WIRE)
    if order.hexside in view.ledgers[view.now.side].charges:
        raise Refusal(Reason.ALREADY_WIRED)
    return units


def prepare(play: Play, view: View, order: PrepareBridge) -> None:
    engineer, side = check_prepare(view, order)[0], view.now.side
    play.position.set_status(engineer.id, job=LAYING_CHARGES)
    play.position.set_ledger(side, charges=view.ledgers[side].charges | {order.hexside: True})
    play.confide(events.BridgeWorked(order.hexside, "wired"), side, engineer.hex)


def require_charge(view: View, hexside: Hexside) -> None:
    if hexside not in view.ledgers[view.to_act].charges:
        raise Refusal(Reason.NOT_WIRED)


def check_blow(view: View, order: BlowBridge) -> None:
    require_phase(view, [Phase.CONSTRUCTION, Phase.MOVEMENT])
    require_charge(view, order.hexside)
    if view.stacks[view.now.side].keys().isdisjoint(hexes.ends(order.hexside)):
        raise Refusal(Reason.NOBODY_AT_BRIDGE)


def blow(play: Play, view: View, order: BlowBridge) -> None:
    check_blow(view, order)
    _fire_charge(play, view.now.side, order.hexside)


def blow_before(
    play: Play, mover: Side, hex_: Hex, crossing_to: Hex | None = None, but: Sequence[Hexside] = ()
) -> bool:
    """Fire the enemy's charges as a unit enters a bridge's hex, or sets out to cross from one."""
    charges = play.position.ledgers[mover.enemy].charges
    if not charges or hex_ not in play.position.board.banks:
        return False
    far_banks = [crossing_to] if crossing_to else play.position.board.neighbours[hex_]
    wired = [side for bank in far_banks if charges.get(side := hexes.hexside(hex_, bank))]
    blown = [side for side in wired if side not in but and _fire_charge(play, mover.enemy, side)]
    return bool(blown)


def in_question(position: Position, hex_: Hex) -> tuple[Hexside, ...]:
    """In live defence, the bridges from a hex that a mover enters, if a defender is next to it.

    Both sides can see that much. Whether a bridge is wired has no part in it.
    """
    mover = position.now.side
    if not position.options.live_defence or not position.next_to_enemy(mover, hex_):
        return ()
    return tuple(
        s for s in bridges_from(position, hex_) if s not in position.ledgers[mover].approached
    )


def bridges_from(position: Position, hex_: Hex) -> list[Hexside]:
    sides = (hexes.hexside(hex_, other) for other in position.board.neighbours[hex_])
    return [
        side for side in sides if side in position.board.rivers and bridge_stands(position, side)
    ]


def ask(play: Play, hex_: Hex, approached: Sequence[Hexside]) -> None:
    mover = play.position.now.side
    play.position.set_ledger(
        mover, approached=(*play.position.ledgers[mover].approached, *approached)
    )
    play.ask(Question.DEMOLITION, hex_)


def check_demolish(view: View, order: Demolish) -> list[Hexside]:
    """The side's wired bridges that are in question."""
    decision = require_question(view, Question.DEMOLITION)
    around = bridges_from(view, decision.hex)
    for hexside in order.hexsides:
        require_charge(view, hexside)
        if hexside not in around:
            raise Refusal(Reason.NOT_APPROACHED)
    return [side for side in around if side in view.ledgers[decision.side].charges]


def demolish(play: Play, view: View, order: Demolish) -> None:
    """A bridge that he spares is not blown later by standing order."""
    position, side = play.position, view.to_act
    for hexside in check_demolish(view, order):
        if hexside in order.hexsides:
            _fire_charge(play, side, hexside)
        else:
            position.set_ledger(side, charges=position.ledgers[side].charges | {hexside: False})
    position.set_now(decision=None)


def _fire_charge(play: Play, side: Side, hexside: Hexside) -> bool:
    """A charge is fired once. A bridge that falls takes the other side's charge with it."""
    position = play.position
    roll, needed = play.roll("demolition", hexside), position.charts.bridges.demolition
    falls = roll <= needed
    for owner in Side if falls else [side]:
        charges = position.ledgers[owner].charges
        position.set_ledger(owner, charges={k: v for k, v in charges.items() if k != hexside})
    if falls:
        position.write("bridges", hexside, False)
    # A failure on order changes nothing public, and would betray the unit on the bank.
    tell = play.announce if falls or side is not position.now.side else play.confide
    tell(events.ChargeFired(hexside, needed, falls), side, hexes.ends(hexside)[0], roll=roll)
    return falls
