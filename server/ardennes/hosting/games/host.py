"""All that one worker hosts. Any worker can serve any game, and holds only those in use."""

import asyncio
import logging
import secrets
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from ardennes.hosting import metrics
from ardennes.hosting.editor.balance import Balancer
from ardennes.hosting.games import collection, deadlines
from ardennes.hosting.games.courier import Courier
from ardennes.hosting.games.packer import Packer
from ardennes.hosting.games.room import Room
from ardennes.hosting.games.uploads import RecordChecker
from ardennes.hosting.notices.dispatcher import Dispatcher
from ardennes.hosting.results import counting
from ardennes.hosting.sockets.messages import Notice
from ardennes.hosting.thinking.players import THINKERS
from ardennes.rules.model.scenario import Setup
from ardennes.store.cold_storage import ColdStorageAway
from ardennes.store.database import UNAVAILABLE, Database
from ardennes.store.games import DamagedGame, NewerGame, NoSuchGame
from ardennes.store.schedule import DueList

TICK_SECONDS = 1
HEARTBEAT_TICKS = 3
IDLE_SECONDS = 60
ROOMS_AT_A_TIME = 50
SWEEP_BATCH = 20
RETRY_SECONDS = 3
COLLECT_SECONDS = 60
PACK_SECONDS = 5

AWAY = "The game store is not answering. Nothing is lost, and play will resume by itself."
log = logging.getLogger(__name__)


class Host:
    def __init__(self, database: Database, scenarios: dict[str, Setup]) -> None:
        self.database = database
        self.scenarios = scenarios
        database.content.share(scenarios.values())
        self.rooms: dict[str, Room] = {}
        self.courier = Courier(database)
        self._dispatcher = Dispatcher(database)
        self.courier.handlers.append(self._dispatcher.follow)
        self._packer = Packer(database)
        self.courier.handlers.append(self._packer.follow)
        self.balancer = Balancer(database)
        self.record_checker = RecordChecker()
        self._worker = secrets.token_hex(6)
        self._available = True

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        with suppress(*UNAVAILABLE):
            await self.database.schedule.tick()
            metrics.REDIS_UP.set(1)
        jobs = (
            self.database.signals.run(),
            self._beat(),
            _every(TICK_SECONDS, self._dispatcher.make_round, self._dispatcher.has_news),
            _every(TICK_SECONDS, self.courier.make_round, self.database.outboxes.has_news),
            _every(COLLECT_SECONDS, self._tidy_up),
            _every(PACK_SECONDS, self._packer.make_round),
        )
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self._dispatcher.stop()
            for room in list(self.rooms.values()):
                await room.close()
            await self.balancer.stop()
            await self.record_checker.stop()
            await THINKERS.stop()
            await self.database.close()

    async def room(self, game_id: str) -> Room:
        """The game as Redis has it now. Raises `NoSuchGame` or `DamagedGame`."""
        room = self.rooms.get(game_id)
        fresh = room is None or room.is_gone
        if room is None or room.is_gone:
            room = self.rooms[game_id] = Room(self.database, game_id, self._worker)
            metrics.GAMES.set(len(self.rooms))
        room.last_used = time.monotonic()
        try:
            await room.journal.ensure_loaded()
            if fresh:
                self._packer.meet(room.journal.hosted)
            else:
                await room.journal.refresh()
        except (NoSuchGame, DamagedGame) as error:
            is_newer = isinstance(error, NewerGame)
            room.dismiss_all(f"{error}." if is_newer else "This game is no longer available.")
            await self._evict(room)
            raise
        await self.database.signals.listen(game_id, room.hear)
        return room

    async def delete(self, game_id: str) -> None:
        await counting.count(self.database, game_id)  # a dead worker may hold its outbox
        await self.courier.deliver(game_id)
        await self.database.games.delete(game_id)
        await self.database.signals.send(game_id, "head deleted")

    async def _tidy_up(self) -> None:
        if await collection.collect_if_due(self.database):
            await self._packer.survey()

    async def _beat(self) -> None:
        ticks = 0
        while True:
            await asyncio.sleep(TICK_SECONDS)
            ticks += 1
            try:
                await self.database.schedule.tick()
                if ticks % HEARTBEAT_TICKS == 0 or not self._available:
                    await self._check_rooms()
                await self._sweep(self.database.schedule.games)
                await self._sweep(self.database.schedule.first_release_games)
            except UNAVAILABLE as error:
                self._set_available(available=False, why=str(error))
            except Exception:
                log.exception("The heartbeat failed.")
            else:
                self._set_available(available=True)

    async def _check_rooms(self) -> None:
        """Catch up on whatever a lost signal would have told, and let idle games go."""
        for room in list(self.rooms.values()):
            if room.is_idle and (room.is_gone or time.monotonic() - room.last_used > IDLE_SECONDS):
                await self._evict(room)
        rooms = [room for room in self.rooms.values() if room.journal.head]
        for first in range(0, len(rooms), ROOMS_AT_A_TIME):  # so that orders pass in between
            some = rooms[first : first + ROOMS_AT_A_TIME]
            heads = await self.database.games.heads([room.id for room in some])
            for room, head in zip(some, heads, strict=True):
                room.hear(f"head {head}")
                room.tend()

    async def _sweep(self, due_list: DueList) -> None:
        """Pick up the computer's turns and the clocks, whichever worker dropped them."""
        now = self.database.schedule.now
        for game_id in await due_list.due(now, SWEEP_BATCH):
            try:
                due = deadlines.due(await self.database.games.hosted(game_id))
                if due is not None and due <= now:
                    (await self.room(game_id)).tend()
                    due = now + RETRY_SECONDS
            except (NewerGame, ColdStorageAway) as error:
                log.warning("%s.", error, extra={"game": game_id})
                due_list.pass_over(game_id, now)
                continue
            except NoSuchGame:
                due = None
            except DamagedGame as error:
                log.error("Game %s cannot go on: %s", game_id, error, extra={"game": game_id})
                due = None
            await (due_list.strike(game_id, now) if due is None else due_list.put(game_id, due))

    async def _evict(self, room: Room) -> None:
        if self.rooms.get(room.id) is room:
            del self.rooms[room.id]
            metrics.GAMES.set(len(self.rooms))
            await self.database.signals.ignore(room.id)

    def _set_available(self, *, available: bool, why: str = "") -> None:
        metrics.REDIS_UP.set(available)
        if available == self._available:
            return
        self._available = available
        log.warning("Redis is back." if available else f"Redis is not taking writes: {why}")
        notice = Notice("available", "") if available else Notice("unavailable", AWAY)
        for room in self.rooms.values():
            room.sockets.announce(notice)


async def _every(
    seconds: float, chore: Callable[[], Awaitable[None]], sooner: asyncio.Event | None = None
) -> None:
    """Apart from the heartbeat, which a slow chore must not delay."""
    sooner = sooner or asyncio.Event()
    while True:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await sooner.wait()
        sooner.clear()
        try:
            with suppress(*UNAVAILABLE):  # the heartbeat reports that
                await chore()
        except Exception:
            log.exception("A chore failed.")
