"""Answering the messages that arrive on one socket."""

import asyncio
import logging
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial

import msgspec

from ardennes.hosting import limits, questions, queues, quotas
from ardennes.hosting.declined import Declined
from ardennes.hosting.games import changes
from ardennes.hosting.games.host import AWAY, Host
from ardennes.hosting.games.room import Room
from ardennes.hosting.lobby.seats import Chair
from ardennes.hosting.sockets import game_sockets, messages, table_requests, team_requests
from ardennes.hosting.sockets.assistance_messages import AskPlan, AssistanceRequest
from ardennes.hosting.sockets.assistance_requests import AssistanceRequests
from ardennes.hosting.sockets.listener import Listener
from ardennes.hosting.sockets.table_messages import TableRequest
from ardennes.hosting.sockets.team_messages import TeamRequest
from ardennes.hosting.teams import commands, giving
from ardennes.rules.model.orders import MoveColumn, Undo
from ardennes.rules.movement.legs import LongSearch
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Audience, Side
from ardennes.rules.turn import dispatch
from ardennes.store.database import UNAVAILABLE
from ardennes.store.games import DamagedGame, NewerGame, NoSuchGame
from ardennes.views.recall import Recall

MOST_OPEN_QUESTIONS = 32
"""With this many unanswered, a socket is not read until one has been."""

Action = (
    messages.GiveOrder
    | messages.Sit
    | messages.Ping
    | TableRequest
    | AssistanceRequest
    | TeamRequest
)
Incoming = Action | messages.Ask | AskPlan
Reply = messages.Refused | messages.Done | messages.Answer
_decode = msgspec.json.Decoder(Incoming).decode
log = logging.getLogger(__name__)


class _Identified(msgspec.Struct):
    id: messages.MessageId


class Conversation:
    def __init__(self, host: Host, room: Room, listener: Listener) -> None:
        self._host, self._room, self._listener = host, room, listener
        self._journal = room.journal
        self._messages = limits.RateLimit("messages")
        self._table = table_requests.TableRequests(host, room, listener)
        self._questions: set[asyncio.Task[None]] = set()
        self._recall, self._shortcut = Recall(), queues.Shortcut()
        self._has_ordered = False
        self._assistance = AssistanceRequests(room.journal, listener)
        self._plans: set[asyncio.Task[None]] = set()

    def end(self) -> None:
        self._assistance.cancel_plan()

    async def receive(self, data: str | bytes) -> None:
        """Every message gets exactly one reply. An order does not wait for earlier questions."""
        try:
            self._messages.spend()
            request = _decode(data)
        except limits.TooOften as error:
            self._listener.send(messages.Refused(_id_of(data), str(error), retry=True))
            await asyncio.sleep(0)  # a flood gives way to other sockets after every message
            return
        except (msgspec.MsgspecError, ValueError, RecursionError) as error:
            reason = f"That message could not be read: {str(error)[:200]}."
            self._listener.send(messages.Refused(_id_of(data), reason))
            return
        if isinstance(request, AskPlan):
            task = asyncio.create_task(self._reply(request, self._assistance.plan(request)))
            self._plans.add(task)
            task.add_done_callback(self._plans.discard)
            await asyncio.sleep(0)  # it begins before any later message is read
        elif isinstance(request, messages.Ask):
            await self._put_question(request)
        else:
            if isinstance(request, messages.Ping) and self._questions:
                # Its reply says that all before it have had one.
                await asyncio.wait(self._questions)
            await self._reply(request, self._handle(request))

    async def _put_question(self, request: messages.Ask) -> None:
        """The agenda that follows a saved order shares the order's turn, and its packet."""
        hosted, game = self._journal.hosted, self._journal.game
        who, seat = self._listener.audience, self._listener.seat(hosted)
        asked = questions.Asking(hosted, game, who, request, seat)
        follows_order, self._has_ordered = self._has_ordered and not self._questions, False
        if follows_order and isinstance(request, messages.AskAgenda) and self._is_short(asked):
            await self._reply(request, self._answer_at_once(asked))
            return
        task = asyncio.create_task(self._reply(request, self._answer_in_turn(asked)))
        self._questions.add(task)
        task.add_done_callback(self._questions.discard)
        if len(self._questions) >= MOST_OPEN_QUESTIONS:
            await asyncio.wait(self._questions, return_when=asyncio.FIRST_COMPLETED)

    async def _reply(self, request: Incoming, handling: Awaitable[Reply]) -> None:
        try:
            reply = await handling
        except Refusal as refusal:
            reply = messages.Refused.of(request.id, refusal, self._journal.game.truth.setup)
        except Declined as error:
            reply = messages.Refused(request.id, str(error))
        except limits.TooOften as error:
            reply = messages.Refused(request.id, str(error), retry=True)
        except UNAVAILABLE:
            reply = messages.Refused(request.id, AWAY, retry=True)
        except NewerGame as error:
            reply = messages.Refused(request.id, f"{error}.")
        except (NoSuchGame, DamagedGame):
            reply = messages.Refused(request.id, "This game is no longer available.")
        except Exception:
            log.exception("A message failed in game %s.", self._room.id)
            reply = messages.Refused(request.id, "The server could not do that. Nothing changed.")
        self._listener.send(reply)

    async def _handle(self, request: Action) -> Reply:
        match request:
            case messages.GiveOrder():
                length = self._journal.length
                await self._give(request)
                self._has_ordered = self._journal.length > length
            case messages.Sit(side=side):
                await self._sit(side)
            case messages.Ping():
                pass
            case _ if isinstance(request, AssistanceRequest):
                await self._assistance.handle(request)
            case _ if isinstance(request, TeamRequest):
                await self._arrange(request)
            case _:
                if (answer := await self._table.handle(request)) is not None:
                    who = self._listener.audience
                    number = self._journal.game.viewpoints[who].number if who else 0
                    return messages.Answer(request.id, number, answer)
        return messages.Done(request.id)

    async def _give(self, request: messages.GiveOrder) -> None:
        """Ids are kept by chair, so that one player cannot probe for the other's."""
        order_id = f"{self._listener.chair}/{request.id}"
        if not self._listener.side and self._listener.chair is Chair.TABLE:
            games = self._host.database.games
            if await games.has_order(self._room.id, order_id):
                return  # the order that drew the curtain, sent again
        seat, now = self._listener.own_seat(self._journal.hosted), self._host.database.schedule.now
        in_team = commands.is_team(self._journal.hosted, seat.side)
        give = (
            giving.give_order(seat.id, request, now)
            if in_team
            else changes.give_order(seat.side, request)
        )
        chair, cookie = self._listener.chair, self._listener.cookie
        decide = changes.while_seated(chair, cookie, give)
        rationed = quotas.is_rationed(request.order)
        # A column runs the same searches as its preview, and a team's undo may run columns again.
        if isinstance(request.order, MoveColumn) or (in_team and isinstance(request.order, Undo)):
            async with queues.COLUMN_ORDERS.turn(self._room.id, chair) as run:
                await self._journal.change(decide, order_id, rationed=rationed, in_thread=run)
        else:
            await self._journal.change(decide, order_id, rationed=rationed)

    async def _arrange(self, request: TeamRequest) -> None:
        hosted, listener = self._journal.hosted, self._listener
        now = self._host.database.schedule.now
        change = team_requests.change_for(hosted, listener.own_seat(hosted), request, now)
        await self._journal.change(changes.while_seated(listener.chair, listener.cookie, change))

    def _is_short(self, asked: questions.Asking) -> bool:
        return self._shortcut.is_open and questions.is_short(asked)

    async def _answer_at_once(self, asked: questions.Asking) -> Reply:
        work = partial(questions.answer, asked, self._recall, questions.SHORT_SEARCH)
        return messages.Answer(asked.question.id, asked.number, self._shortcut.take(work))

    async def _answer_in_turn(self, asked: questions.Asking) -> Reply:
        try:
            async with queues.QUESTIONS.turn(self._room.id, self._listener.chair) as run:
                if self._is_short(asked):
                    await asyncio.sleep(0)  # whatever else is ready goes first
                    with suppress(LongSearch):
                        return await self._answer_at_once(asked)
                answer = await run(partial(questions.answer, asked, self._recall))
                return messages.Answer(asked.question.id, asked.number, answer)
        finally:  # a refusal could tell of the side's army too
            if self._listener.audience is not asked.who:
                raise Declined("The table changed hands while that question waited")

    async def _sit(self, side: Side) -> None:
        if self._listener.chair is not Chair.TABLE:
            raise Declined("Only a hot-seat game has a curtain")
        await self._journal.refresh()
        dispatch.require_turn(self._journal.game.view(side), side)
        if not self._listener.close_code:
            game_sockets.show_view(self._listener, self._journal.game, Audience(side))
            self._listener.last_table = None  # the curtain wiped the page's copy
            self._room.show_table(self._listener)


def _id_of(data: str | bytes) -> str | None:
    try:
        return msgspec.json.decode(data, type=_Identified).id
    except (msgspec.MsgspecError, ValueError, RecursionError):
        return None
