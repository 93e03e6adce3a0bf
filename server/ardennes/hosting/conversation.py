"""Answering the messages that arrive on one socket."""

import asyncio
import logging

import msgspec
from msgspec.structs import replace

from ardennes.hosting import creation, decisions, gathering, limits, messages, seats
from ardennes.hosting.host import AWAY, Host
from ardennes.hosting.journal import Decision
from ardennes.hosting.listener import Listener
from ardennes.hosting.room import Room
from ardennes.hosting.seats import Chair
from ardennes.rules import dispatch
from ardennes.rules.refusals import Refusal
from ardennes.rules.terms import Audience, Side
from ardennes.store.chat import ChatLine
from ardennes.store.database import UNAVAILABLE
from ardennes.store.games import DamagedGame, NoSuchGame
from ardennes.store.sitting import GameMode, Stage
from ardennes.views.agenda import agenda
from ardennes.views.attacks import targeting
from ardennes.views.choices import choices

log = logging.getLogger(__name__)


class _Identified(msgspec.Struct):
    id: messages.MessageId


class Conversation:
    def __init__(self, host: Host, room: Room, listener: Listener) -> None:
        self._host, self._room, self._listener = host, room, listener
        self._journal = room.journal
        self._messages, self._chat = limits.Allowance("messages"), limits.Allowance("chat")

    async def receive(self, data: str | bytes) -> None:
        """Every message gets exactly one reply."""
        try:
            self._messages.spend()
            request = messages.decode(data)
        except limits.TooOften as error:
            self._listener.send(messages.Refused(_id_of(data), str(error), retry=True))
            await asyncio.sleep(0)  # a flood gives way to other sockets after every message
            return
        except (msgspec.MsgspecError, ValueError, RecursionError) as error:
            reason = f"That message could not be read: {str(error)[:200]}."
            self._listener.send(messages.Refused(_id_of(data), reason))
            return
        self._listener.send(await self._reply(request))

    async def _reply(
        self, request: messages.Incoming
    ) -> messages.Refused | messages.Done | messages.Answer:
        try:
            answer = await self._handle(request)
        except Refusal as refusal:
            return messages.Refused(request.id, str(refusal), refusal.rule)
        except limits.TooOften as error:
            return messages.Refused(request.id, str(error), retry=True)
        except UNAVAILABLE:
            return messages.Refused(request.id, AWAY, retry=True)
        except (NoSuchGame, DamagedGame):
            return messages.Refused(request.id, "This game is no longer available.")
        except Exception:
            log.exception("A message failed in game %s.", self._room.id)
            return messages.Refused(request.id, "The server could not do that. Nothing changed.")
        if answer is None:
            return messages.Done(request.id)
        who = self._listener.audience
        return messages.Answer(
            request.id, self._journal.game.seats[who].number if who else 0, answer
        )

    async def _handle(self, request: messages.Incoming) -> object:
        listener, change = self._listener, self._change
        match request:
            case messages.GiveOrder():
                await self._give(request)
            case messages.AskAgenda() | messages.AskChoices() | messages.AskTarget():
                return self._answer(request)
            case messages.Sit(side=side):
                await self._sit(side)
            case messages.Say():
                await self._say(request)
            case messages.SaveNotes(text=text):
                sides = (self._side(),)
                await change(decisions.amend_occupants(sides, lambda o: replace(o, notes=text)))
            case messages.Draw(agree=agree):
                await change(decisions.draw(self._side(), agree=agree))
            case messages.Claim():
                await change(decisions.claim(self._side(), self._host.database.schedule.now))
            case messages.Rematch():
                return {"path": await self._rematch(request)}
            case messages.ReplaceLink():
                self._side()
                await change(decisions.replace_link(listener.chair, listener.cookie))
        return None

    async def _change(self, decision: Decision, order_id: str = "") -> None:
        chair, cookie = self._listener.chair, self._listener.cookie
        await self._journal.change(decisions.while_seated(chair, cookie, decision), order_id)

    def _side(self) -> Side:
        if self._listener.side:
            return self._listener.side
        if self._listener.chair is Chair.WATCH:
            raise Refusal("Spectators only watch")
        raise Refusal("Nobody is at the table: lift the curtain first")

    async def _give(self, request: messages.GiveOrder) -> None:
        """Ids are kept by chair, so that one player cannot probe for the other's."""
        order_id = f"{self._listener.chair}/{request.id}"
        if not self._listener.side and self._listener.chair is Chair.TABLE:
            games = self._host.database.games
            if await games.has_order(self._room.id, order_id):
                return  # the order that drew the curtain, sent again
        await self._change(decisions.give_order(self._side(), request), order_id)

    def _answer(self, question: messages.Question) -> object:
        """From the asker's own view, and nothing else."""
        game, who = self._journal.game, self._listener.audience
        if isinstance(question, messages.AskAgenda) and who:
            undo = game.undo_objection(who.side) if who.side else None
            return agenda(game.view(who), who.side, str(undo or ""))
        side = self._side()
        dispatch.require_turn(game.view(side), side)
        if isinstance(question, messages.AskTarget):
            return targeting(game.view(side), question.hex, question.units, question.air)
        assert isinstance(question, messages.AskChoices)
        return choices(game.view(side), question.units)

    async def _sit(self, side: Side) -> None:
        if self._listener.chair is not Chair.TABLE:
            raise Refusal("Only a hot-seat game has a curtain")
        await self._journal.refresh()
        dispatch.require_turn(self._journal.game.view(side), side)
        if not self._listener.close_code:
            gathering.show_view(self._listener, self._journal.game, Audience(side))
            self._listener.last_table = None  # the curtain wiped the page's copy
            self._room.show_table(self._listener)

    async def _say(self, request: messages.Say) -> None:
        sitting, text = self._journal.sitting, request.text.strip()
        if not text:
            raise Refusal("There is nothing to say")
        if self._listener.chair is not Chair.WATCH:
            side = self._side()
            line = ChatLine(Audience(side), sitting.occupants[side].name, text)
        elif sitting.progress.stage is Stage.OVER or not seats.chairs_of(
            sitting, self._listener.cookie
        ):
            line = ChatLine(Audience.SPECTATOR, request.name.strip(), text)
        else:
            raise Refusal("Players cannot join the spectators' chat until the game is over")
        self._chat.spend()
        await self._host.database.chat.say(self._room.id, line)

    async def _rematch(self, request: messages.Rematch) -> str:
        """Where to go: the new game's page, or for the second to ask, its invitation."""
        side, cookie, database = self._side(), self._listener.cookie, self._host.database
        await self._journal.refresh()
        old = self._journal.sitting
        if old.progress.stage is not Stage.OVER:
            raise Refusal("A rematch must wait until this game is over")
        if new := (await database.games.sittings([old.rematch])).get(old.rematch):
            if Chair(side.enemy) in seats.chairs_of(new, cookie):
                return seats.page_path(new.id, Chair(side.enemy))
            if seats.empty_side(new) is side.enemy and (path := seats.invite_path(new)):
                return path
        limits.spend("games")
        wanted = creation.rematch_of(old, side, request.entropy)
        new = await creation.create(database, self._journal.game.truth.setup, wanted, cookie)
        if old.mode is GameMode.ONLINE:
            await self._journal.change(decisions.name_rematch(new.id, instead_of=old.rematch))
            if self._journal.sitting.rematch != new.id:  # the opponent asked at the same moment
                await self._host.delete(new.id)
                return await self._rematch(request)
        return seats.page_path(new.id, seats.chairs_of(new, cookie)[0])


def _id_of(data: str | bytes) -> str | None:
    try:
        return msgspec.json.decode(data, type=_Identified).id
    except (msgspec.MsgspecError, ValueError, RecursionError):
        return None
