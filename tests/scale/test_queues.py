"""Slow work waits its turn, and nothing else waits for it."""

import asyncio
import json
import threading
import time
from types import SimpleNamespace

import pytest

from ardennes.formats.hosted import GameMode
from ardennes.hosting import limits, questions, queues
from ardennes.hosting.games.host import Host
from ardennes.hosting.lobby.creation import NewGame, create
from ardennes.hosting.lobby.seats import Chair
from ardennes.hosting.sockets.conversation import Conversation
from ardennes.hosting.sockets.listener import Listener
from ardennes.rules.movement import columns
from ardennes.store.database import Database
from support.processes import PATIENCE
from trust.staging import CROSSROADS

END_PHASE = {"type": "end_phase", "withdraw": True}
COLUMN = {"units": ["rifles", "guns"], "waypoints": ["0606"]}


@pytest.fixture
async def worker(redis_url):
    host = Host(Database(redis_url), {})
    async with host.running(), asyncio.timeout(PATIENCE):
        yield host


@pytest.fixture
def released():
    event = threading.Event()
    yield event
    event.set()


class Seated:
    """A socket's two ends, without the network, so that the work behind them can be held."""

    @classmethod
    async def at(cls, worker, mode, chair):
        self, wanted = cls(), NewGame("crossroads", mode)
        self.room = await worker.room((await create(worker.database, CROSSROADS, wanted, "c")).id)
        self.listener = Listener(chair, "c")
        self.room.admit(self.listener)
        self.talk = Conversation(worker, self.room, self.listener)
        return self

    async def send(self, type_, id_, **fields):
        await self.talk.receive(json.dumps({"type": type_, "id": id_, **fields}))

    async def give(self, id_, order, **fields):
        game = self.room.journal.game
        now, seen = game.truth.now, game.viewpoints[self.listener.audience].number
        await self.send(
            "order", id_, order=order, seen=seen, turn=now.turn, phase=now.phase, **fields
        )

    async def reply(self):
        while True:
            message = json.loads(await self.listener.next_frame())
            if message["type"] in ("done", "answer", "refused"):
                return message


def hold(monkeypatch, owner, name, released):
    sound = getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: released.wait(PATIENCE) and sound(*args))


async def ask(queue, address, game_id, work):
    limits.client.set(address)
    async with queue.turn(game_id, "us") as run:
        return await run(work)


async def test_a_flood_delays_another_seat_or_address_by_one_piece_of_work():
    queue, served = queues.FairQueue("test", 1), []
    flood = [("greedy", "same")] * 30 + [("greedy", f"game {number}") for number in range(30)]
    askers = [*flood[:30], ("greedy", "neighbour"), *flood[30:], ("calm", "other")]
    await asyncio.gather(*(ask(queue, *who, lambda who=who: served.append(who)) for who in askers))
    assert served[:3] == [("greedy", "same"), ("calm", "other"), ("greedy", "neighbour")]
    assert sorted(served) == sorted(askers)


async def test_work_is_limited_by_what_it_costs_and_for_one_seat_alone(monkeypatch):
    monkeypatch.setattr(limits, "configured", lambda: limits.parse("work=1"))
    queue, clock = queues.FairQueue("costly", 2), [0.0]
    monkeypatch.setattr(time, "thread_time", lambda: clock[0])

    def costly():
        clock[0] += 0.6

    for work in (*[lambda: None] * 100, costly, costly):
        await ask(queue, "greedy", "one", work)
    with pytest.raises(limits.TooOften):
        await ask(queue, "greedy", "one", costly)
    await ask(queue, "greedy", "another", costly)
    await ask(queue, "calm", "one", costly)


def test_a_socket_that_has_had_its_share_of_the_event_loop_waits_for_more(monkeypatch):
    shortcut, clock = queues.Shortcut(), [100.0]
    monkeypatch.setattr(queues, "time", SimpleNamespace(monotonic=lambda: clock[0]))

    def work():
        clock[0] += 0.75 * queues.SHORTCUT_SECONDS
        return "done"

    assert shortcut.take(work) == "done"
    assert shortcut.is_open
    shortcut.take(work)
    assert not shortcut.is_open
    clock[0] += 1
    assert shortcut.is_open


async def test_a_long_search_leaves_the_event_loop_and_gives_the_same_answer(worker, monkeypatch):
    threads, sound, answers = [], questions.answer, []

    def noted(*arguments):
        threads.append(threading.current_thread() is threading.main_thread())
        return sound(*arguments)

    monkeypatch.setattr(questions, "answer", noted)
    for most in (10_000, 3):
        monkeypatch.setattr(questions, "SHORT_SEARCH", most)
        us = await Seated.at(worker, GameMode.COMPUTER, Chair.US)
        await us.send("ask_choices", "where", units=["rifles"])
        answers.append((await us.reply())["answer"])
    assert threads == [True, True, False]
    assert answers[0] == answers[1]
    assert len(answers[0]["reach"]["ends"]) > 3


async def test_only_the_agenda_that_follows_a_saved_order_skips_the_queue(worker, monkeypatch):
    us, turns, turn = (
        await Seated.at(worker, GameMode.COMPUTER, Chair.US),
        [],
        queues.QUESTIONS.turn,
    )
    monkeypatch.setattr(queues.QUESTIONS, "turn", lambda *whose: turns.append(1) or turn(*whose))

    async def queued():
        before = len(turns)
        await us.send("ask_agenda", "what")
        assert (await us.reply())["type"] == "answer"
        return len(turns) > before

    await us.give("end", END_PHASE)
    assert (await us.reply())["type"] == "done"
    assert [await queued(), await queued()] == [False, True]
    await us.give("end", END_PHASE)
    assert (await us.reply())["type"] == "done"
    assert await queued(), "the order was a repeat, and so was not saved"


async def test_orders_are_saved_while_questions_wait_even_on_the_same_socket(
    worker, monkeypatch, released
):
    hold(monkeypatch, questions, "answer", released)
    seats = [await Seated.at(worker, GameMode.COMPUTER, Chair.US) for _ in range(4)]
    us, number = seats[-1], seats[-1].room.journal.game.viewpoints["us"].number
    for seat in seats:
        await seat.send("ask_column", "preview", **COLUMN)
    await us.give("march", {"type": "move_column", **COLUMN}, skip=True)
    assert await us.reply() == {"type": "done", "id": "march"}
    released.set()
    for seat in seats:
        answer = await seat.reply()
        assert (answer["number"], bool(answer["answer"]["moves"])) == (number, True)


async def test_a_columns_search_holds_up_no_other_games_order(worker, monkeypatch, released):
    slow, other = [await Seated.at(worker, GameMode.COMPUTER, Chair.US) for _ in range(2)]
    hold(monkeypatch, columns, "plan", released)
    marching = asyncio.create_task(slow.give("march", {"type": "move_column", **COLUMN}, skip=True))
    await other.give("end", END_PHASE)
    assert ((await other.reply())["type"], marching.done()) == ("done", False)
    released.set()
    await marching
    assert (await slow.reply())["type"] == "done"


async def test_an_answer_does_not_follow_the_curtain(worker, monkeypatch, released):
    table = await Seated.at(worker, GameMode.HOTSEAT, Chair.TABLE)
    await table.send("sit", "sit", side="us")
    hold(monkeypatch, questions, "answer", released)
    await table.send("ask_overlay", "peek", kind="supply")
    while table.listener.audience:
        await table.give(f"end {table.room.journal.head}", END_PHASE)
    released.set()
    while (reply := await table.reply())["id"] != "peek":
        assert reply["type"] == "done"
    assert reply["type"] == "refused"
