"""A worker's copy of one game. Redis is the truth: the copy moves only after Redis has."""

import asyncio
import itertools
import logging
import secrets
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, Protocol

from ardennes.engine.game import Game, Transition
from ardennes.formats.entries import Entry
from ardennes.formats.hosted import HostedGame
from ardennes.hosting import metrics, quotas
from ardennes.hosting.declined import Declined
from ardennes.hosting.games import deadlines
from ardennes.hosting.games.snapshots import GameAtPlace, Snapshots, rebuild
from ardennes.hosting.queues import Run
from ardennes.rules.model.edition import EDITIONS
from ardennes.rules.reporting.refusals import Refusal
from ardennes.store.database import Database
from ardennes.store.games import Commit, Saved
from ardennes.store.loading import in_loading_thread

SWEEP_GRACE_SECONDS = 3

_HEAD_PREFIX = secrets.token_hex(6)
_heads = itertools.count()
log = logging.getLogger(__name__)


class Change(NamedTuple):
    hosted: HostedGame
    steps: Sequence[Transition] = ()


ChangeMaker = Callable[[HostedGame, Game], Change]
"""Works out a change, or raises a `Refusal` or `Declined`. After a clash it is asked again."""


class Follower(Protocol):
    def on_entry(self, entry: Entry, game: Game) -> None: ...
    def on_hosted(self, before: HostedGame) -> None: ...
    def on_reload(self) -> None: ...


def new_head() -> str:
    """Unique, not a count, so that a restored Redis cannot fool a worker that was ahead of it."""
    return f"{_HEAD_PREFIX}{next(_heads):x}"


class Journal:
    hosted: HostedGame
    game: Game

    def __init__(self, database: Database, game_id: str, follower: Follower) -> None:
        self._database, self._id, self._follower = database, game_id, follower
        self._lock = asyncio.Lock()
        self.head = ""
        self.length, self._snapshots, self._is_scheduled = 0, Snapshots(0), False
        self.last_entry_head = self._saving = self.load_id = ""
        """While `load_id` stays the same, the log has only grown."""

    def knows(self, head: str) -> bool:
        """Our own signal often comes back before Redis has answered the save that sent it."""
        return bool(head) and head in (self.head, self._saving)

    async def ensure_loaded(self) -> None:
        async with self._lock:
            if not self.head:
                await self._load()

    async def refresh(self, hinted_head: str | None = None) -> None:
        async with self._lock:
            if not self.head or self.head == hinted_head:
                return
            if hinted_head or not await self._database.games.is_at(self._id, self.head):
                await self._catch_up()

    async def change(
        self,
        decide: ChangeMaker,
        order_id: str = "",
        *,
        rationed: bool = False,
        in_thread: Run | None = None,
    ) -> None:
        """Save a change and only then show it. An order id that was saved before is let be.

        A `rationed` change counts against the quotas of its side and of the client in hand.
        """
        games, began = self._database.games, time.perf_counter()
        async with self._lock:
            while True:
                try:
                    if rationed:
                        quotas.require_storage()
                    attempt = partial(decide, self.hosted, self.game)
                    change = await in_thread(attempt) if in_thread else attempt()
                except (Refusal, Declined):
                    if await self._catch_up():
                        continue  # it was judged on a stale copy
                    if order_id and await games.has_order(self._id, order_id):
                        return
                    metrics.REFUSALS.inc()
                    raise
                saved = await self._save(change, order_id, quotas.log_bytes() if rationed else 0)
                if saved is Saved.FULL:
                    metrics.REFUSALS.inc()
                    raise quotas.log_is_full()
                if saved is Saved.YES:
                    if rationed:
                        quotas.charge_entries([step.entry for step in change.steps])
                    metrics.CHANGE_SECONDS.observe(time.perf_counter() - began)
                    return
                await self._catch_up()
                if saved is Saved.DUPLICATE:
                    return
                metrics.CLASHES.inc()

    async def _save(self, change: Change, order_id: str, most_bytes: int) -> Saved:
        database, steps = self._database, change.steps
        game = steps[-1].game if steps else self.game
        hosted = deadlines.with_progress(change.hosted, game, database.schedule.now)
        changed = hosted is not self.hosted
        ripe = self._snapshots.ripe(GameAtPlace(self.length + len(steps), game)) if steps else None
        if changed:
            await prepare_indexes(database, self.hosted, hosted)
        elif not self._is_scheduled:  # whoever put it down may have used the first release's list
            await _schedule(database, hosted)
        commit = Commit(
            expected=self.head,
            head=new_head(),
            length=self.length,
            entries=[step.entry for step in steps],
            hosted=hosted if changed else None,
            snapshot=ripe.game.snapshot() if ripe else None,
            snapshot_at=ripe.place if ripe else None,
            order_id=order_id,
            before=self.hosted,
            most_bytes=most_bytes,
        )
        self._saving = commit.head
        try:
            saved = await database.games.commit(self._id, commit)
        finally:
            self._saving = ""
        if saved is Saved.YES:
            self.head, self._is_scheduled = commit.head, True
            if ripe:
                self._snapshots.taken_at = ripe.place
            for step in steps:
                self._advance(step, commit.head)
            self._seat(hosted)
        return saved

    async def _catch_up(self) -> bool:
        """Says whether anything had changed."""
        reading = await self._database.games.read(self._id, self.length)
        if reading.head == self.head:
            return False
        if not reading.entries or reading.entries[0].head != self.last_entry_head:
            before = self.hosted
            await self._load()  # Redis has been restored, or has failed over, to another history
            self._follower.on_reload()
            self._follower.on_hosted(before)
            return True
        self.head, self._is_scheduled = reading.head, False
        for _, head, entry in reading.entries[1:]:
            self._advance(Transition(self.game.replay(entry), entry), head)
        self._seat(reading.hosted)
        return True

    async def _load(self) -> None:
        reading = await self._database.games.read(self._id)
        setup = await self._database.content.load(reading.hosted.content)
        blank = Game.blank(setup, reading.hosted.options, EDITIONS[reading.hosted.edition])
        self.game, self._snapshots = await in_loading_thread(rebuild, blank, reading)
        self.head, self.hosted, self._is_scheduled = reading.head, reading.hosted, False
        self.length, self.last_entry_head, _ = reading.entries[-1]
        self.load_id = new_head()
        metrics.LOADS.inc()
        fields = {"event": "loaded", "game": self._id, "scenario": self.hosted.scenario}
        log.info("Game %s loaded.", self._id, extra=fields)

    def _advance(self, step: Transition, head: str) -> None:
        self.game, self.last_entry_head = step.game, head
        self.length += 1
        self._snapshots.note(GameAtPlace(self.length, step.game))
        self._follower.on_entry(step.entry, step.game)

    def _seat(self, hosted: HostedGame) -> None:
        before, self.hosted = self.hosted, hosted
        if hosted is not before:
            self._follower.on_hosted(before)


async def prepare_indexes(database: Database, before: HostedGame | None, after: HostedGame) -> None:
    """Written ahead of the game itself, since a spare pointer is harmless and a lost one is not."""
    if not before:
        await quotas.require_room_for(database, after)
    if not before or (before.occupants, before.progress.stage) != (
        after.occupants,
        after.progress.stage,
    ):
        await database.indexes.enter(after)
    await _schedule(database, after)


async def _schedule(database: Database, hosted: HostedGame) -> None:
    if deadlines.due(hosted) is not None:
        await database.schedule.expect(hosted.id, database.schedule.now + SWEEP_GRACE_SECONDS)
