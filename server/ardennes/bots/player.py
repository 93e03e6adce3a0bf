"""A computer player: asked for one order at a time, it keeps a plan for the phase."""

from itertools import islice
from random import Random

from ardennes.bots import haphazard
from ardennes.bots.fallback import fallback_order
from ardennes.bots.levels import Level
from ardennes.bots.seat import Plan, Seat
from ardennes.rules import dispatch
from ardennes.rules.orders import Order
from ardennes.rules.position import Position
from ardennes.rules.terms import Phase, Side

ORDERS_PER_UNIT = 12
"""A bound on a phase's proposals, far above what any plan makes."""


class Player:
    def __init__(self, level: Level, side: Side, seed: str) -> None:
        self.level, self.side, self._seed = level, side, seed
        self._phase: tuple[int, Phase] | None = None
        self._seat: Seat | None = None
        self._plan: Plan = iter(())

    def next_order(self, view: Position) -> Order:
        """A legal order, given the side's view in its own phase. The last one is `EndPhase`."""
        phase = (view.clock.turn, view.clock.phase)
        if self._seat is None or phase != self._phase:
            chance = Random(f"{self._seed}/{self.side}/{view.clock.turn}/{view.clock.phase}")
            self._phase, self._seat = phase, Seat(self.side, view, chance)
            self._plan = islice(self._begin(self._seat), ORDERS_PER_UNIT * (len(view.statuses) + 4))
        self._seat.view = view
        for order in self._plan:
            if not dispatch.objection(view, order):
                return order
        return fallback_order(view)

    def _begin(self, seat: Seat) -> Plan:
        return iter(()) if self.level is Level.PASSIVE else haphazard.plan(seat)
