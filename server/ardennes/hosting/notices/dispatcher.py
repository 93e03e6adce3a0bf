"""From a game's outbox to the queue of notices, and from there to each of a player's contacts.

Sending is kept apart from the outbox, so that a slow or failing service holds up nothing else.
A notice leaves the queue after it is sent: a crash in between repeats it, and never loses it.
"""

import asyncio
import logging
import time
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from ardennes.formats.contacts import Contact, destination
from ardennes.formats.hosted import HostedGame, Seat
from ardennes.formats.milestones import Milestone
from ardennes.formats.notices import Occasion, WaitingNotice, read_notice
from ardennes.formats.versions import TooNew
from ardennes.hosting.notices import channels, contacts, occasions
from ardennes.hosting.notices.failures import DeadAddress, NotSent
from ardennes.store.database import UNAVAILABLE, Database
from ardennes.store.games import DamagedGame, NewerGame, NoSuchGame

AT_A_TIME = 32
GRACE_SECONDS = 2
LOOK_AGAIN_SECONDS = 3
BACK_OFF_SECONDS = (10, 30, 120, 600, 1800, 3600, 3 * 3600, 6 * 3600, 12 * 3600)
"""After each failure in turn: about a day in all."""

log = logging.getLogger(__name__)


class Dispatcher:
    def __init__(self, database: Database) -> None:
        self._database, self._queue = database, database.notices
        self.has_news = asyncio.Event()
        self.in_hand: set[asyncio.Task[None]] = set()

    async def follow(self, milestone: Milestone) -> None:
        """A handler for the courier."""
        if not (hosted := await self._database.games.find(milestone.game)):
            return
        now = self._database.schedule.now
        for notice in occasions.notices_for(milestone, hosted):
            if notice.occasion is Occasion.CLOCK:  # by then, the player may have other contacts
                await self._queue.add(notice, occasions.due(notice, hosted, now))
            else:
                await self._address(notice, _seat(hosted, notice))

    async def make_round(self) -> None:
        """Begins on those that are due, and does not wait for them."""
        room = AT_A_TIME - len(self.in_hand)
        for id_, stored in await self._queue.claim(self._database.schedule.now, room):
            task = asyncio.create_task(self._deal_with(id_, stored))
            self.in_hand.add(task)
            task.add_done_callback(self.in_hand.discard)

    async def stop(self) -> None:
        """What is cut short is sent again, so a quick service is given a moment to answer."""
        with suppress(TimeoutError):
            async with asyncio.timeout(GRACE_SECONDS):
                await asyncio.gather(*self.in_hand)

    async def _deal_with(self, notice_id: str, stored: bytes) -> None:
        """After any trouble that is not foreseen, the notice falls due again by itself."""
        try:
            try:
                notice = read_notice(stored)
                hosted = await self._database.games.hosted(notice.game)
            except (TooNew, NewerGame):
                return  # it is for a newer worker
            except (NoSuchGame, DamagedGame, msgspec.MsgspecError):
                await self._queue.finish(notice_id)
            else:
                await self._consider(notice, hosted)
            self.has_news.set()
        except UNAVAILABLE:
            pass
        except Exception:
            log.exception("A notice failed.")

    async def _consider(self, notice: WaitingNotice, hosted: HostedGame) -> None:
        seat, now = _seat(hosted, notice), self._database.schedule.now
        if not seat or not seat.person or not occasions.still_holds(notice, hosted, seat):
            return await self._queue.finish(notice.id)
        if (due := occasions.due(notice, hosted, now)) > now:
            return await self._queue.put_off(notice, due)
        if not notice.destination:
            await self._address(notice, seat)
            return await self._queue.finish(notice.id)
        attention = await self._database.looking.of(hosted.id, seat.person.devices, now)
        if attention.last_looked > notice.raised:
            return await self._queue.finish(notice.id)
        if attention.may_be_looking:  # their page will soon either be heard from, or lapse
            return await self._queue.put_off(notice, now + LOOK_AGAIN_SECONDS)
        for identity, contact in await contacts.of_seat(self._database, seat):
            if destination(contact) == notice.destination:
                words = occasions.words(notice.occasion, hosted, seat, now)
                message = channels.Message(words, notice.id, hosted, seat.name)
                return await self._send(notice, identity, contact, message)
        return await self._queue.finish(notice.id)

    async def _address(self, notice: WaitingNotice, seat: Seat | None) -> None:
        raised = time.time()
        for _, contact in await contacts.of_seat(self._database, seat) if seat else ():
            addressed = replace(notice, raised=raised, destination=destination(contact))
            await self._queue.add(addressed, self._database.schedule.now)
            self.has_news.set()

    async def _send(
        self, notice: WaitingNotice, identity: str, contact: Contact, message: channels.Message
    ) -> None:
        try:
            await channels.send(self._database, contact, message)
        except DeadAddress as error:
            log.info("%s, so the contact is dropped.", error, extra={"game": notice.game})
            await self._database.contacts.remove(identity, contact)
            await self._queue.finish(notice.id)
        except NotSent as error:
            await self._back_off(notice, error)
        except Exception as error:  # so that nothing is tried for ever; its text may be private
            await self._back_off(notice, NotSent(f"Sending failed ({type(error).__name__})"))
        else:
            await self._queue.finish(notice.id, sent=True)

    async def _back_off(self, notice: WaitingNotice, error: NotSent) -> None:
        fields = {"game": notice.game}
        if notice.failures >= len(BACK_OFF_SECONDS):
            log.warning("%s. The notice is given up.", error, extra=fields)
            return await self._queue.finish(notice.id)
        wait = max(BACK_OFF_SECONDS[notice.failures], error.retry_after)
        log.warning("%s. The notice will be tried again in %d s.", error, wait, extra=fields)
        failed = replace(notice, failures=notice.failures + 1)
        return await self._queue.put_off(failed, self._database.schedule.now + wait)


def _seat(hosted: HostedGame, notice: WaitingNotice) -> Seat | None:
    return next((seat for seat in hosted.seats if seat.id == notice.seat), None)
