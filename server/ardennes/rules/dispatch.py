"""The one source of legality: which rule checks each order, and which carries it out."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ardennes.rules import (
    air,
    assault,
    barrage,
    bridges,
    columns,
    digging,
    fatigue,
    fieldworks,
    mandatory,
    marching,
    minefields,
    modes,
    movement,
    odds,
    orders,
    sequence,
    standing,
    victory,
)
from ardennes.rules.orders import Order
from ardennes.rules.play import Play
from ardennes.rules.position import Position
from ardennes.rules.refusals import Refusal
from ardennes.rules.reports import Report, Topic
from ardennes.rules.terms import Phase, Side


class Rule(NamedTuple):
    """`check` reads the side's view alone. `resolve` begins with that check."""

    check: Callable[[Position, Any], object]
    resolve: Callable[[Play, Position, Any], None]


RULES: dict[type, Rule] = {
    orders.SetMode: Rule(modes.check_mode, modes.set_mode),
    orders.Build: Rule(fieldworks.check_build, fieldworks.build),
    orders.BuildBridge: Rule(bridges.check_build, bridges.build),
    orders.PrepareBridge: Rule(bridges.check_prepare, bridges.prepare),
    orders.BlowBridge: Rule(bridges.check_blow, bridges.blow),
    orders.Move: Rule(marching.check_move, movement.move),
    orders.MoveColumn: Rule(columns.check_column, columns.move_column),
    orders.Exit: Rule(movement.check_exit, movement.exit_map),
    orders.Mine: Rule(minefields.check_mine, minefields.mine),
    orders.Barrage: Rule(barrage.check_barrage, barrage.barrage),
    orders.Interdict: Rule(air.check_interdict, air.interdict),
    orders.DropSupply: Rule(air.check_drop, air.drop_supply),
    orders.Assault: Rule(odds.check_assault, assault.assault),
    orders.Advance: Rule(assault.check_advance, assault.advance),
    orders.Withdraw: Rule(mandatory.check_withdraw, mandatory.withdraw),
    orders.Stand: Rule(standing.check_stand, standing.stand),
    orders.AlwaysMine: Rule(standing.check_always_mine, standing.always_mine),
    orders.AlwaysDig: Rule(digging.check_always_dig, digging.always_dig),
    orders.AutoBlow: Rule(standing.check_auto_blow, standing.auto_blow),
    orders.ExtendNight: Rule(fatigue.check_extend, fatigue.extend),
    orders.EndPhase: Rule(mandatory.check_end, sequence.end_phase),
}
"""The orders of the phasing side. Resigning and opening the view are allowed at any time."""


def require_in_play(view: Position) -> None:
    if view.clock.phase is Phase.SETUP:
        raise Refusal("The game starts when both players have sat down")
    if view.clock.phase is Phase.OVER:
        raise Refusal("The game is over")


def require_turn(view: Position, side: Side) -> None:
    require_in_play(view)
    if view.clock.side is not side:
        raise Refusal(f"It is the {view.clock.side.label} player's {view.clock.phase.label}")


def objection(view: Position, order: Order) -> Refusal | None:
    """Why the phasing side may not give one of the orders in `RULES`, if it may not."""
    try:
        require_in_play(view)
        RULES[type(order)].check(view, order)
    except Refusal as refusal:
        return refusal
    return None


def resolve(play: Play, view: Position, side: Side, order: Order) -> None:
    """Carry out an order on the truth, or raise a `Refusal` that rests on the view alone."""
    require_in_play(view)
    match order:
        case orders.Resign():
            victory.resign(play, side)
        case orders.OpenToSpectators():
            _open_to_spectators(play, side)
        case _:
            require_turn(view, side)
            RULES[type(order)].resolve(play, view, order)


def _open_to_spectators(play: Play, side: Side) -> None:
    agreed = play.position.clock.open_to_spectators
    if side in agreed:
        raise Refusal("You have already agreed to that")
    play.position.set_clock(open_to_spectators=(*agreed, side))
    text = f"The {side.label} player offers to let spectators see everything."
    if agreed:
        text = "Both players agree: spectators now see everything."
    play.announce(Report(Topic.ORDERS, text, side))
