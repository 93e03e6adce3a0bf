"""The computer thinks in a process of its own."""

import asyncio
import os
import pickle
import signal
from pathlib import Path

import pytest

from ardennes.bots.player import Player
from ardennes.bots.selfplay import play
from ardennes.content.library import DATA, load_scenario
from ardennes.formats.hosted import ContentIds
from ardennes.formats.levels import Level
from ardennes.hosting.thinking import background
from ardennes.hosting.thinking.background import BackgroundProcess, ProcessLost
from ardennes.hosting.thinking.child import LENGTH, Overran, frame
from ardennes.hosting.thinking.guests import Appointment
from ardennes.hosting.thinking.players import THINKERS, BackgroundPlayer
from ardennes.hosting.thinking.progress import Tenths
from ardennes.rules.model.scenario import Options
from ardennes.rules.terms import Side
from support import chores


@pytest.fixture
async def process(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(chores.__file__).parent.parent))
    child = BackgroundProcess(cpu_seconds=0.1)
    yield child
    await child.stop()


def ignore(_):
    pass


async def test_only_processor_time_counts_and_an_overrun_spares_the_process(process):
    waits = [process.run(chores.doze, ignore, 0.15) for _ in range(2)]
    (pid, priority), second = await asyncio.gather(*waits)
    assert (pid, priority) == second
    assert pid != os.getpid()
    assert priority == 19
    with pytest.raises(Overran):
        await process.run(chores.spin, ignore)
    assert await process.run(chores.doze, ignore, 0) == second


async def test_cancelled_work_spares_the_process_and_a_lost_one_is_replaced(process):
    told = asyncio.Queue()
    work = asyncio.create_task(process.run(chores.doze, told.put_nowait, 600))
    pid = await told.get()
    work.cancel()
    await asyncio.wait([work])
    assert (await process.run(chores.doze, ignore, 0))[0] == pid
    with pytest.raises(ProcessLost):
        await process.run(chores.doze, lambda pid: os.kill(pid, signal.SIGKILL), 600)
    assert (await process.run(chores.doze, ignore, 0))[0] != pid


async def test_work_that_will_not_stop_is_killed(process, monkeypatch):
    monkeypatch.setattr(background, "STOP_REQUESTS", 2)
    told = asyncio.Queue()
    work = asyncio.create_task(process.run(chores.doze_deafly, told.put_nowait))
    pid = await told.get()
    work.cancel()
    await asyncio.wait([work])
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_progress_is_the_same_whatever_figures_the_player_tells():
    for figures in ([], [1 / 7, 2 / 7, 0.1, 6 / 7], [0.5, 0.5, 7]):
        shown = []
        tenths = Tenths(shown.append)
        for done in (*figures, 1):
            tenths.reach(done)
        assert shown == [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1]


async def test_it_gives_the_orders_that_it_would_here_and_outlives_its_process():
    setup, side = load_scenario(DATA / "scenarios" / "skyline-drive.toml"), Side.GERMAN
    appointment = Appointment(Level.VETERAN, side, "1")
    here, there = Player(*appointment), BackgroundPlayer(ContentIds("s", "m", "c"), appointment)
    steps = play(setup, Options(), dict.fromkeys(Side, Level.VETERAN), "1")
    next(steps)
    views = [game.view(side) for game, _ in steps if game.truth.to_act is side][:60]
    try:
        for view in views:
            assert await there.next_order(view) == here.next_order(view)
        await THINKERS.home_for(there).stop()
        assert await there.next_order(views[0]) == Player(*appointment).next_order(views[0])
    finally:
        await THINKERS.stop()


def test_an_upload_is_framed_without_a_copy():
    upload = bytes(1_000_000)
    length, *parts = frame(("check", upload))
    assert any(part is upload for part in parts)
    assert pickle.loads(b"".join(parts)) == ("check", upload)
    assert LENGTH.unpack(length) == (sum(map(len, parts)),)
