"""An immutable game, and the entries that take it forward."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from msgspec import Struct

from ardennes.engine import undo
from ardennes.engine.entries import Entry, Snapshot, Update
from ardennes.engine.recent import Recent
from ardennes.rules import dispatch, reinforcements, sequence
from ardennes.rules.orders import Order, Undo
from ardennes.rules.play import Dice, Play
from ardennes.rules.position import Position
from ardennes.rules.refusals import Refusal
from ardennes.rules.reports import Report, Topic
from ardennes.rules.scenario import Options, Setup
from ardennes.rules.terms import Audience, Side
from ardennes.views import knowledge, patch
from ardennes.views.patch import Patch


class Seat(NamedTuple):
    """What one audience has: its view, the number of its last update, and its recent log."""

    view: Position
    number: int = 0
    recent: Recent = Recent()

    @property
    def reports(self) -> tuple[Report, ...]:
        return self.recent.unpack()

    def after(self, view: Position, update: Update) -> "Seat":
        return Seat(view, update.number, self.recent.plus(update.reports))

    def whole(self) -> Update:
        return Update(self.number, patch.whole(self.view), self.reports)


class WayBack(Struct, frozen=True):
    """The patches that take back one order: far smaller than the positions that they lead to."""

    truth: Patch
    views: dict[Audience, Patch]
    """For those who were told of the order."""
    earlier: "WayBack | None"


@dataclass(frozen=True, slots=True)
class Game:
    truth: Position
    seats: Mapping[Audience, Seat]
    earlier: WayBack | None = None
    """How to undo the last order, if it can be undone."""
    barrier: str = "nothing has happened yet"
    """Why undo can go no further back than `earlier` leads."""

    @classmethod
    def blank(cls, setup: Setup, options: Options) -> "Game":
        """A game before its first entry."""
        nothing = Position(setup, options)
        return cls(nothing, dict.fromkeys(Audience, Seat(nothing)))

    def view(self, who: Audience | Side) -> Position:
        return self.seats[who.audience if isinstance(who, Side) else who].view

    def set_up(self) -> "Step":
        """The first entry: the units go on the map."""
        play = Play(self.truth.fork(), _no_dice)
        reinforcements.set_up(play)
        return self.conclude(play)

    def start(self, dice: Dice) -> "Step":
        """The second entry, once both players have sat down: the first turn begins."""
        play = Play(self.truth.fork(), dice)
        sequence.start(play)
        return self.conclude(play)

    def give(self, side: Side, order: Order, dice: Dice) -> "Step":
        """Carry out an order, or raise a `Refusal`."""
        if isinstance(order, Undo):
            return self._undo(side)
        play = Play(self.truth.fork(), dice)
        dispatch.resolve(play, self.view(side), side, order)
        return self.conclude(play, side, order)

    def conclude(self, play: Play, side: Side | None = None, order: Order | None = None) -> "Step":
        """Turn changes made to a fork of the truth into an entry."""
        views, updates, barrier = {}, {}, undo.NEW_PHASE
        for who, seat in self.seats.items():
            learned = knowledge.learn(who, seat.view, self.truth, play)
            change, acting = patch.changes(seat.view, learned.view), side and who.side is side
            if acting or learned.reports or change != patch.NO_CHANGE:
                views[who] = learned.view
                updates[who] = Update(seat.number + 1, change, learned.reports)
            if acting and order:
                barrier = undo.barrier(seat.view, order, play, learned)
        entry = Entry(
            format=1,
            truth=patch.changes(self.truth, play.position),
            updates=updates,
            side=side,
            order=order,
            reports=tuple(event.full for event in play.events),
            rolls=tuple(play.rolls),
            barrier=barrier,
        )
        return Step(self._after(entry, play.position, views), entry)

    def replay(self, entry: Entry) -> "Game":
        truth = _true_after(self.truth, entry.truth)
        views = {
            who: _view_after(self.view(who), update.patch, truth)
            for who, update in entry.updates.items()
        }
        return self._after(entry, truth, views)

    def snapshot(self) -> Snapshot:
        views = {who: seat.whole() for who, seat in self.seats.items()}
        return Snapshot(1, patch.whole(self.truth), views, self.barrier)

    def restore(self, snapshot: Snapshot) -> "Game":
        """Called on a blank game."""
        truth = _true_after(self.truth, snapshot.truth)
        seats = {
            who: self.seats[who].after(_view_after(self.truth, update.patch, truth), update)
            for who, update in snapshot.views.items()
        }
        return Game(truth, seats, None, snapshot.barrier)

    def undo_objection(self, side: Side) -> Refusal | None:
        try:
            self._earlier(side)
        except Refusal as refusal:
            return refusal
        return None

    def _earlier(self, side: Side) -> WayBack:
        dispatch.require_turn(self.view(side), side)
        if self.earlier is None:
            raise Refusal(f"There is nothing that you can take back: {self.barrier}")
        return self.earlier

    def _undo(self, side: Side) -> "Step":
        """Only those who were told of the order hear that it is taken back."""
        earlier, text = self._earlier(side), f"The {side.label} player takes back an order."
        reports = (Report(Topic.UNDO, text, side, turn=self.truth.clock.turn),)
        updates = {
            who: Update(self.seats[who].number + 1, change, reports)
            for who, change in earlier.views.items()
        }
        entry = Entry(1, earlier.truth, updates, side, Undo(), reports)
        return Step(self.replay(entry), entry)

    def _way_back(self, entry: Entry) -> WayBack | None:
        """What `earlier` becomes with this entry."""
        if entry.barrier:
            return None
        if isinstance(entry.order, Undo):
            return self.earlier.earlier if self.earlier else None
        views = {
            who: patch.inverse(self.seats[who].view, update.patch)
            for who, update in entry.updates.items()
        }
        return WayBack(patch.inverse(self.truth, entry.truth), views, self.earlier)

    def _after(self, entry: Entry, truth: Position, views: Mapping[Audience, Position]) -> "Game":
        seats = dict(self.seats)
        for who, update in entry.updates.items():
            seats[who] = seats[who].after(views[who], update)
        return Game(truth, seats, self._way_back(entry), entry.barrier or self.barrier)


class Step(NamedTuple):
    game: Game
    entry: Entry


def _true_after(truth: Position, stored: Patch) -> Position:
    return patch.apply(truth, patch.sharing(stored, {"counters": truth.setup.counters}))


def _view_after(view: Position, stored: Patch, truth: Position) -> Position:
    """A loaded game takes half the memory if its views share their rows with the truth."""
    known = {name: truth.table(name) for name in ("counters", "units", "statuses", "works")}
    return patch.apply(view, patch.sharing(stored, known))


def _no_dice(label: str) -> int:
    raise AssertionError(f"Setting up rolls no dice, but {label} was asked for")
