"""Trying orders with the real rules, on a truth that is imagined from a view and nothing more."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ardennes.rules.logistics import supply
from ardennes.rules.model.orders import EndPhase, Order
from ardennes.rules.model.play import Dice, Play, no_dice
from ardennes.rules.model.position import Truth, View
from ardennes.rules.model.rows import Ledger, Status, Unit
from ardennes.rules.model.tables import Known, tables_known
from ardennes.rules.terms import Phase, Side
from ardennes.rules.turn import dispatch
from ardennes.views import knowledge

BEFORE_MOVEMENT = (Phase.MODE, Phase.CONSTRUCTION)
_SHARED = tables_known(*set(Known) - {Known.AS_MEMORY, Known.TO_NOBODY})
_foreseen: WeakKeyDictionary[View, View] = WeakKeyDictionary()


class Imagined(NamedTuple):
    """A world that fits what `side` knows, and that side's view of it."""

    side: Side
    truth: Truth
    view: View

    def after(self, order: Order, dice: Dice) -> "Imagined":
        """One of the side's own orders. It is refused only where the real one would be."""
        play = Play(self.truth.fork(), dice)
        dispatch.resolve(play, self.view, self.side, order)
        learned = knowledge.learn(self.side.audience, self.view, self.truth, play)
        return Imagined(self.side, play.position, learned.view)


def imagine(view: View, side: Side, guesses: Iterable[Unit] = ()) -> Imagined:
    """`guesses` are enemies once seen, put where they may be now. No enemy has any secret."""
    truth = Truth.blank(view.setup, view.options, view.edition)
    for name in _SHARED:
        setattr(truth, name, view.table(name))
    truth.now, truth.stacks = view.now, view.stacks
    truth, enemy = truth.fork(), side.enemy
    for unit in guesses:
        truth.put(unit)
    unknown = dict.fromkeys(chain(*truth.stacks[enemy].values()), Status())
    truth.statuses = {**truth.statuses, **unknown}
    truth.write("ledgers", enemy, Ledger(depots=supply.full_depots(view.scenario.armies[enemy])))
    return Imagined(side, truth, view)


def when_moving(view: View) -> View:
    """Before the Movement Phase, the view as it will open, with work finished and units arrived."""
    if view.now.phase not in BEFORE_MOVEMENT:
        return view
    if view not in _foreseen:
        world = imagine(view, view.now.side)
        while world.view.now.phase in BEFORE_MOVEMENT:
            world = world.after(EndPhase(), no_dice)
        _foreseen[view] = world.view
    return _foreseen[view]
