"""Every question that a seat can ask, by socket or by HTTP. Each answer rests on its view alone."""

from math import inf
from typing import NamedTuple, assert_never

from msgspec import Struct

from ardennes.engine.game import Game
from ardennes.formats.hosted import HostedGame, Seat
from ardennes.hosting.assistance import directives
from ardennes.hosting.declined import Declined
from ardennes.hosting.sockets import messages
from ardennes.hosting.teams import answers, authority, commands
from ardennes.rules.model.orders import MoveColumn
from ardennes.rules.model.position import View
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Audience, Side
from ardennes.rules.turn import dispatch
from ardennes.views.agenda import agenda
from ardennes.views.attacks import targeting
from ardennes.views.choices import choices
from ardennes.views.column_preview import ColumnPreview, preview
from ardennes.views.offers import refused
from ardennes.views.overlays import OVERLAYS, Overlay
from ardennes.views.recall import Recall
from ardennes.wording.teams import explanation

USUAL_UNITS = 1500
"""With their companies. The campaign is well within it."""
SHORT_SEARCH = 800
"""Legs of a route."""
_SHORT = (messages.AskAgenda, messages.AskChoices, messages.AskTarget)


class NoArmy(Declined):
    pass


class NoSuchOverlay(Declined):
    pass


class NoSuchHex(Declined):
    pass


class Asking(NamedTuple):
    """A question, and the game as it stood then. `who` is `None` behind the hot-seat curtain."""

    hosted: HostedGame
    game: Game
    who: Audience | None
    question: messages.Ask
    seat: Seat | None = None
    """The asker's, which matters in a team."""

    @property
    def number(self) -> int:
        """Of the last update that the answer takes in."""
        return self.game.viewpoints[self.who].number if self.who else 0


class SideOverlay(Struct, frozen=True):
    side: Side
    overlay: Overlay


def is_short(asked: Asking) -> bool:
    """It takes a few milliseconds at most, if its search for routes is kept to `SHORT_SEARCH`."""
    in_team = asked.seat and commands.is_team(asked.hosted, asked.seat.side)
    is_usual = len(asked.game.truth.setup.deployments) <= USUAL_UNITS
    return isinstance(asked.question, _SHORT) and is_usual and not in_team


def answer(asked: Asking, recall: Recall | None = None, most_legs: float = inf) -> object:
    """It may search the whole map, so call it by way of `queues.QUESTIONS`."""
    hosted, game, who, question, seat = asked
    if who is None:
        raise NoArmy("Nobody is at the table: lift the curtain first")
    view, side = game.view(who), who.side
    member = seat if seat and commands.is_team(hosted, seat.side) else None
    if isinstance(question, messages.AskAgenda):
        if member:
            return answers.own_agenda(hosted, game, member, recall)
        if side is None:
            return agenda(view, side)
        handed = directives.handed_units(hosted.seat(side), view)
        return agenda(view, side, game.undo_objection(side), handed, recall)
    if side is None:
        raise NoArmy("Spectators only watch")
    match question:
        case messages.AskChoices():
            dispatch.require_turn(view, side)
            if member:
                return answers.own_choices(hosted, member, view, question.units)
            return choices(view, question.units, most_legs)
        case messages.AskTarget():
            dispatch.require_turn(view, side)
            view = answers.own_view(hosted, member, view) if member else view
            return targeting(view, question.hex, question.units, question.air, question.spotter)
        case messages.AskColumn():
            if member and (reason := authority.others_among(hosted, member, view, question.units)):
                return ColumnPreview(refusal=explanation(reason).text, why=explanation(reason))
            return _column(view, side, question)
        case messages.AskOverlay():
            return SideOverlay(side, _overlay(view, side, question))
        case _:
            assert_never(question)


def _column(view: View, side: Side, question: messages.AskColumn) -> ColumnPreview:
    """A preview carries its own refusal."""
    try:
        dispatch.require_turn(view, side)
    except Refusal as refusal:
        return ColumnPreview(**refused(view, refusal))
    return preview(view, MoveColumn(question.units, question.waypoints))


def _overlay(view: View, side: Side, question: messages.AskOverlay) -> Overlay:
    if question.kind not in OVERLAYS:
        raise NoSuchOverlay(f"There is no such overlay. There are: {', '.join(OVERLAYS)}")
    if question.hex is not None and question.hex not in view.board:
        raise NoSuchHex("`hex` must be a hex of this scenario's map")
    return OVERLAYS[question.kind](view, side, question.hex)
