"""What the computer would do in the rest of a player-turn, tried out on what its side knows."""

from collections.abc import Collection, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ardennes.bots.phase_context import Progress
from ardennes.bots.player import Player
from ardennes.formats.levels import Directive, Level
from ardennes.rules.model import orders
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import EndPhase, Order
from ardennes.rules.model.position import View
from ardennes.rules.terms import ASSAULTING_PHASES, Phase, Side
from ardennes.rules.turn import sequence
from ardennes.views.lookahead import imagine
from ardennes.wording.orders import suggested

MIDDLING_ROLL = 5
THINKING_SHARE = 0.7
"""Of the progress, what the first thought counts for. The phases share the rest."""

Kind = Literal["mode", "work", "move", "attack"]
KINDS: dict[type, Kind] = {
    orders.SetMode: "mode",
    orders.Build: "work",
    orders.BuildBridge: "work",
    orders.PrepareBridge: "work",
    orders.Move: "move",
    orders.Withdraw: "move",
    orders.Exit: "move",
    orders.Barrage: "attack",
    orders.Assault: "attack",
    orders.Overrun: "attack",
}
"""The orders that are shown. Standing orders and staff work would only clutter a plan."""


class PlanStep(Struct, frozen=True):
    phase: Phase
    kind: Kind
    order: Order
    origins: tuple[Hex, ...]
    """Where its units will be by then."""
    text: str


class Suggestion(Struct, frozen=True):
    turn: int
    steps: tuple[PlanStep, ...]


def suggest(
    view: View,
    level: Level,
    side: Side,
    seed: str,
    directives: Collection[Directive] = (),
    progress: Progress = lambda _: None,
) -> Suggestion:
    """It stops after the assaults, since what follows them depends on the dice."""
    player = Player(level, side, seed, _with_the_rest(view, side, directives))
    tried = _tried(player, view, progress)
    steps = [_step(seen, order) for seen, order in tried if type(order) in KINDS]
    return Suggestion(view.now.turn, tuple(_without_idle_digging(steps)))


def _without_idle_digging(steps: list[PlanStep]) -> Iterator[PlanStep]:
    """The general digs even where it means to leave, in case it does not. That would puzzle."""
    moved = {id_ for s in steps if isinstance(s.order, orders.Move) for id_ in s.order.units}
    for step in steps:
        if not (isinstance(step.order, orders.Build) and moved.issuperset(step.order.units)):
            yield step


def _tried(player: Player, view: View, progress: Progress) -> Iterator[tuple[View, Order]]:
    view = view.fork()
    view.options = replace(view.options, live_defence=False)  # nobody is there to answer
    world, to_come = imagine(view, player.side), 1 - THINKING_SHARE
    while True:
        order = player.next_order(world.view, lambda done: progress(done * THINKING_SHARE))
        now = world.view.now
        if isinstance(order, EndPhase):
            if now.phase in ASSAULTING_PHASES or sequence.ends_player_turn(now):
                return
            to_come *= 0.7
        progress(1 - to_come)
        yield world.view, order
        world = world.after(order, lambda _: MIDDLING_ROLL)


def _with_the_rest(view: View, side: Side, directives: Collection[Directive]) -> list[Directive]:
    """Those that have an aim keep it, and all others are used as it sees fit."""
    aimed = [directive for directive in directives if directive.aim]
    rest = {counter.formation for counter in view.setup.counters.values() if counter.side is side}
    rest -= {name for directive in aimed for name in directive.formations}
    return [*aimed, Directive(tuple(sorted(rest)), with_subordinates=False)] if aimed else []


def _step(view: View, order: Order) -> PlanStep:
    origins = dict.fromkeys(view.units[id_].hex for id_ in getattr(order, "units", ()))
    text = suggested(view.setup, order)
    return PlanStep(view.now.phase, KINDS[type(order)], order, tuple(origins), text)
