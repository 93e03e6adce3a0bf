"""A computer player: asked for one order at a time, it keeps a plan for the phase."""

from itertools import islice
from random import Random

from ardennes.bots import assaults, construction, fire, haphazard, manoeuvre, modes, siting
from ardennes.bots.fallback import fallback_order
from ardennes.bots.levels import CARE, Level
from ardennes.bots.scheme import Scheme
from ardennes.bots.seat import Plan, Seat
from ardennes.rules import dispatch
from ardennes.rules.orders import Order
from ardennes.rules.position import Position
from ardennes.rules.terms import Phase, Side

ORDERS_PER_UNIT = 12
"""A bound on a phase's proposals, far above what any plan makes."""
PLANS = {
    Phase.MODE: (modes.plan,),
    Phase.CONSTRUCTION: (construction.plan,),
    Phase.MOVEMENT: (manoeuvre.plan, siting.plan),
    Phase.BARRAGE: (fire.plan,),
    Phase.ASSAULT: (assaults.plan,),
    Phase.EXPLOITATION: (manoeuvre.plan, assaults.plan),
}


class Player:
    def __init__(self, level: Level, side: Side, seed: str) -> None:
        self.level, self.side, self._seed = level, side, seed
        self._phase: tuple[int, Phase] | None = None
        self._seat: Seat | None = None
        self._plan: Plan = iter(())
        self._scheme: Scheme | None = None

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
        if self.level is Level.RANDOM:
            yield from haphazard.plan(seat)
        elif self.level in CARE:
            for plan in PLANS.get(seat.view.clock.phase, ()):
                yield from plan(seat, self._scheme_for(seat.view))

    def _scheme_for(self, view: Position) -> Scheme:
        scheme = self._scheme
        if not scheme or not scheme.serves(view):
            scheme = self._scheme = Scheme(view, self.side, CARE[self.level], self._seed, scheme)
        return scheme
