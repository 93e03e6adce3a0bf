"""An immutable game, and the entries that take it forward."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from ardennes.engine import undo
from ardennes.engine.entries import Entry, Snapshot, Update
from ardennes.rules import dispatch, reinforcements, sequence
from ardennes.rules.orders import Order, Undo
from ardennes.rules.play import Dice, Play
from ardennes.rules.position import Position
from ardennes.rules.refusals import Refusal
from ardennes.rules.reports import Report, Topic
from ardennes.rules.scenario import Options, Setup
from ardennes.rules.terms import Audience, Side
from ardennes.views import knowledge, patch

RECENT_REPORTS = 200


class Seat(NamedTuple):
    """What one audience has: its view, the number of its last update, and its recent log."""

    view: Position
    number: int = 0
    reports: tuple[Report, ...] = ()

    def after(self, view: Position, update: Update | None) -> "Seat":
        if update is None:
            return self
        return Seat(view, update.number, (*self.reports, *update.reports)[-RECENT_REPORTS:])

    def whole(self) -> Update:
        return Update(self.number, patch.whole(self.view), self.reports)


@dataclass(frozen=True, slots=True)
class Game:
    truth: Position
    seats: Mapping[Audience, Seat]
    earlier: "Game | None" = None
    """The game that undo returns to."""
    barrier: str = "nothing has happened yet"
    """Why undo can go no further back than the earliest such game."""

    @classmethod
    def blank(cls, setup: Setup, options: Options) -> "Game":
        """A game before its first entry."""
        nothing = Position(setup, options)
        return cls(nothing, dict.fromkeys(Audience, Seat(nothing)))

    def view(self, who: Audience | Side) -> Position:
        return self.seats[Audience(who)].view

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
        learned = {
            who: knowledge.learn(who, seat.view, self.truth, play)
            for who, seat in self.seats.items()
        }
        updates = {}
        for who, seat in self.seats.items():
            change, reports = patch.changes(seat.view, learned[who].view), learned[who].reports
            if reports or change != patch.NO_CHANGE or (side and who.side is side):
                updates[who] = Update(seat.number + 1, change, reports)
        barrier = undo.NEW_PHASE
        if side and order:
            barrier = undo.barrier(self.view(side), order, play, learned[Audience(side)])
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
        views = {who: learned[who].view for who in updates}
        return Step(self._after(entry, play.position, views), entry)

    def replay(self, entry: Entry) -> "Game":
        views = {
            who: patch.apply(self.view(who), update.patch) for who, update in entry.updates.items()
        }
        return self._after(entry, patch.apply(self.truth, entry.truth), views)

    def snapshot(self) -> Snapshot:
        views = {who: seat.whole() for who, seat in self.seats.items()}
        return Snapshot(1, patch.whole(self.truth), views, self.barrier)

    def restore(self, snapshot: Snapshot) -> "Game":
        """Called on a blank game."""
        seats = {
            who: Seat(patch.apply(self.truth, update.patch), update.number, update.reports)
            for who, update in snapshot.views.items()
        }
        return Game(patch.apply(self.truth, snapshot.truth), seats, None, snapshot.barrier)

    def undo_objection(self, side: Side) -> Refusal | None:
        try:
            self._earlier(side)
        except Refusal as refusal:
            return refusal
        return None

    def _earlier(self, side: Side) -> "Game":
        dispatch.require_turn(self.view(side), side)
        if self.earlier is None:
            raise Refusal(f"There is nothing that you can take back: {self.barrier}")
        return self.earlier

    def _undo(self, side: Side) -> "Step":
        """Only those who were told of the order hear that it is taken back."""
        earlier, text = self._earlier(side), f"The {side.label} player takes back an order."
        reports = (Report(Topic.UNDO, text, side, turn=self.truth.clock.turn),)
        updates = {
            who: Update(seat.number + 1, patch.difference(seat.view, earlier.view(who)), reports)
            for who, seat in self.seats.items()
            if seat.view is not earlier.view(who)
        }
        change = patch.difference(self.truth, earlier.truth)
        entry = Entry(1, change, updates, side, Undo(), reports)
        return Step(self._after(entry, earlier.truth, {}), entry)

    def _after(self, entry: Entry, truth: Position, views: Mapping[Audience, Position]) -> "Game":
        if isinstance(entry.order, Undo) and self.earlier:
            truth, earlier = self.earlier.truth, self.earlier.earlier
            views = {who: self.earlier.view(who) for who in self.seats}
        else:
            earlier = None if entry.barrier else self
        seats = {
            who: seat.after(views.get(who, seat.view), entry.updates.get(who))
            for who, seat in self.seats.items()
        }
        return Game(truth, seats, earlier, entry.barrier or self.barrier)


class Step(NamedTuple):
    game: Game
    entry: Entry


def _no_dice(label: str) -> int:
    raise AssertionError(f"Setting up rolls no dice, but {label} was asked for")
