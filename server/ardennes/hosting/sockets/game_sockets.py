"""The sockets open on one game in one worker, and what each may be sent."""

import asyncio
from collections.abc import Iterable, Iterator

from cachetools import LRUCache
from msgspec import UNSET
from msgspec.structs import replace

from ardennes.engine.dice import commitment
from ardennes.engine.game import Game
from ardennes.formats.entries import Entry
from ardennes.formats.hosted import GameMode, HostedGame, Stage
from ardennes.hosting.assistance import permission
from ardennes.hosting.games import changes, deadlines
from ardennes.hosting.lobby import seats
from ardennes.hosting.lobby.seats import Chair
from ardennes.hosting.sockets import messages, table_messages
from ardennes.hosting.sockets.listener import Listener
from ardennes.hosting.sockets.messages import frame
from ardennes.hosting.sockets.spectators import Spectators
from ardennes.hosting.teams import roster
from ardennes.rules.model.orders import Tagged
from ardennes.rules.model.position import View
from ardennes.rules.terms import Audience, Side
from ardennes.store.chat import SignedLine
from ardennes.views.briefing import briefing

TOGETHER_SECONDS = 1

_just_shown: LRUCache[tuple[View, Audience], str] = LRUCache(8)
"""Few, since after a restart a second's worth of views would come to 50 MB."""


class GameSockets:
    def __init__(self) -> None:
        self.listeners: dict[Listener, None] = {}
        self.spectators = Spectators()
        self._seated: list[Listener] = []

    def __iter__(self) -> Iterator[Listener]:
        return iter(self.listeners)

    def __len__(self) -> int:
        return len(self.listeners)

    def add(self, listener: Listener) -> None:
        self.listeners[listener] = None
        if listener.chair is Chair.WATCH:
            self.spectators.add(listener)
        else:
            self._seated.append(listener)

    def remove(self, listener: Listener) -> None:
        self.listeners.pop(listener, None)
        self.spectators.discard(listener)
        if listener in self._seated:
            self._seated.remove(listener)

    def announce(self, message: Tagged) -> None:
        text = frame(message)
        for listener in self:
            listener.send(text)

    def relay(self, entry: Entry, game: Game) -> None:
        """Each audience's update is encoded once. `game` is as the entry left it."""
        frames: dict[Audience, str] = {}

        def update_for(who: Audience) -> str:
            if who not in frames:
                frames[who] = frame(messages.Changed.of(entry.updates[who], game.truth.setup))
            return frames[who]

        for listener in self._seated:
            who = listener.audience
            if listener.chair is Chair.TABLE and _hand_over(listener, game):
                continue
            if who in entry.updates and who:
                listener.send(update_for(who))
        if self.spectators and Audience.SPECTATOR in entry.updates:
            self.spectators.show(update_for(Audience.SPECTATOR))

    def show_tables(self, hosted: HostedGame, now: int) -> None:
        for listener in self._seated:
            if seats.may_sit(hosted, listener.chair, listener.cookie):
                show_table(listener, hosted, now)
            elif seats.is_an_accounts(hosted, listener.chair):
                listener.dismiss("This seat now belongs to an account. Sign in to play on.")
            else:
                listener.dismiss(f"{changes.seat_lost(hosted)}.")
        for listener in self.spectators:
            show_table(listener, hosted, now)


def show_game(listener: Listener, game: Game) -> None:
    """The first view. At a hot-seat table it is always a curtain, until the game is over."""
    clock = game.truth.now
    if listener.chair is Chair.WATCH:
        show_view(listener, game, Audience.SPECTATOR)
    elif listener.chair is not Chair.TABLE:
        show_view(listener, game, listener.chair.sides[0].audience)
    elif clock.outcome:
        show_view(listener, game, Audience(game.truth.to_act))
    else:
        _draw_curtain(listener, game)


def show_view(listener: Listener, game: Game, who: Audience) -> None:
    """Those who arrive together share one encoding of it."""
    key = game.view(who), who
    if key not in _just_shown:
        whole, facts = game.viewpoints[who].whole(), briefing(game.truth.setup, who.side)
        view = messages.WholeView(who, facts, whole.number, whole.patch, whole.reports)
        _just_shown[key] = frame(view)
        asyncio.get_running_loop().call_later(TOGETHER_SECONDS, _just_shown.pop, key, None)
    listener.audience = who
    listener.send(_just_shown[key])


def show_table(listener: Listener, hosted: HostedGame, now: int) -> None:
    """Sent only when it differs, so that one side's private notes cause the other no frame."""
    table = _table(listener, hosted)
    deadline, claimable = deadlines.deadline(hosted), deadlines.claimable_at(hosted, table.absentee)
    if listener.last_table != (table, deadline, claimable):
        listener.last_table = (table, deadline, claimable)
        left, to_claim = (None if at is None else max(0, at - now) for at in (deadline, claimable))
        listener.send(replace(table, seconds_left=left, seconds_to_claim=to_claim))


def show_chat(
    listener: Listener, hosted: HostedGame, lines: Iterable[SignedLine], *, afresh: bool = False
) -> None:
    """Players' talk stays with the players. They read the spectators' once the game is over."""
    over = hosted.progress.stage is Stage.OVER
    lines = [line for line in lines if not line.team or line.speaker is listener.audience]
    if listener.chair is Chair.WATCH:
        spying = not over and seats.chairs_of(hosted, listener.cookie)
        heard = [line for line in lines if line.speaker is Audience.SPECTATOR and not spying]
    else:
        heard = [line for line in lines if over or line.speaker is not Audience.SPECTATOR]
    shown = [line.for_readers() for line in heard if author_of(line, hosted) not in listener.muted]
    if shown:
        listener.send(table_messages.Chat(shown, afresh))


def author_of(line: SignedLine, hosted: HostedGame) -> str:
    """A line of the first release is known only by its side."""
    person = hosted.seat(side).person if (side := line.speaker.side) else None
    return line.author or (person.identity if person else "")


def _hand_over(listener: Listener, game: Game) -> bool:
    """At a hot-seat table, send what takes the place of an update, if anything does."""
    clock = game.truth.now
    if clock.outcome and listener.audience is None:
        show_game(listener, game)
    elif not clock.outcome and listener.side is not game.truth.to_act:
        _draw_curtain(listener, game)
    else:
        return False
    return True


def _draw_curtain(listener: Listener, game: Game) -> None:
    curtain = messages.Curtain(game.truth.to_act, game.truth.turn.label)
    if listener.audience or listener.last_curtain != curtain:
        listener.audience, listener.last_curtain = None, curtain
        listener.send(curtain)


def _table(listener: Listener, hosted: HostedGame) -> table_messages.Table:
    links = {"watch": seats.page_path(hosted.id, Chair.WATCH)}
    seated = listener.chair is not Chair.WATCH
    if seated:
        private = {
            "play": seats.play_path(hosted, listener.chair, listener.cookie),
            "invite": seats.invite_path(hosted),
        }
        links |= {name: path for name, path in private.items() if path}
    over = hosted.progress.stage is Stage.OVER
    seat = listener.seat(hosted)
    return table_messages.Table(
        id=hosted.id,
        mode=hosted.mode,
        stage=hosted.progress.stage,
        options=hosted.options,
        players={
            taken.side: table_messages.SeatedPlayer(taken.name, taken.bot)
            for taken in map(hosted.seat, Side)
            if taken.holder
        },
        links=links,
        commitment=commitment(hosted.key),
        key=hosted.key if over else None,
        clock=hosted.clock,
        seconds_left=None,
        seconds_to_claim=None,
        draw_offered_by=hosted.draw_offered_by if seated else None,
        rematch=seated and hosted.mode is GameMode.ONLINE and bool(hosted.rematch),
        notes=seat.person.notes if seat and seat.person else "",
        absentee=_absentee(hosted, listener.side),
        clock_waits_for=None if over else hosted.clock_waits_for,
        draw_declined_by=hosted.draw_declined_by if seated else None,
        rematch_offered_by=hosted.rematch_offered_by if seated else None,
        randomness=seat.entropy if seat else "",
        may_delete=seats.may_delete(hosted, listener.chair, listener.cookie),
        rated=bool(hosted.rated),
        assistance=not permission.objection(hosted),
        directives=seat.directives if seat and not over else (),
        proceeding=seat.proceeding.phases if seat and seat.proceeding and not over else (),
        teams=roster.teams(hosted, seat) if hosted.has_teams else UNSET,
    )


def _absentee(hosted: HostedGame, side: Side | None) -> Side | None:
    """The enemy if it has been letting its turns pass, or else whoever is to play."""
    if side and side.enemy in hosted.progress.absent_for:
        return side.enemy
    return hosted.progress.side if hosted.mode is GameMode.ONLINE else None
