"""Whole games saved as the server saves them: their bytes in Redis, and the time to load one."""

import time
import tracemalloc
from contextlib import aclosing
from itertools import islice

from ardennes.engine.game import Transition
from ardennes.hosting.games.journal import Change
from ardennes.hosting.games.room import Room
from ardennes.hosting.games.snapshots import SNAPSHOT_EVERY
from ardennes.store import keys, packing
from ardennes.store.database import Database
from benchmarks import long_logs, seating, servers
from benchmarks.machine import Figures, milliseconds
from benchmarks.recording import recording

LOAD_EVERY = 2 * SNAPSHOT_EVERY + 37
"""Orders, so that the loads fall at every distance from a snapshot."""


async def measure() -> Figures:
    with servers.redis() as url:
        games = {scenario: await _play_out(url, scenario) for scenario in ("bastogne", "campaign")}
    return {f"{name}_bytes": game["finished_bytes"] for name, game in games.items()} | games


async def _play_out(url: str, scenario: str) -> Figures:
    recorded, loads = recording(scenario), []
    async with aclosing(Database(url)) as database:
        hosted = await long_logs.plant(database, recorded, [])
        room = await _load(database, hosted.id)
        figures = {"orders": len(recorded.orders), "new_bytes": await _bytes(database, hosted.id)}
        for count, step in enumerate(islice(recorded.steps(), 1, None)):
            await _save(room, step)
            if count % LOAD_EVERY == 0:
                loads.append(await _time_cold_load(url, hosted.id))
            if count == len(recorded.orders) // 2:
                figures["worker_bytes_at_half_time"] = await _held(database, hosted.id)
        figures["live_bytes"] = await _bytes(database, hosted.id)
        await packing.pack(database, hosted.id)
        loads.append(await _time_cold_load(url, hosted.id))
        return figures | {
            "finished_bytes": await _bytes(database, hosted.id),
            "cold_load_p50_ms": milliseconds(loads, 0.5),
            "cold_load_max_ms": milliseconds(loads, 1),
        }


async def _save(room: Room, step: Transition) -> None:
    order_id = f"{step.entry.side}/{seating.order_id()}"
    await room.journal.change(lambda hosted, _game: Change(hosted, [step]), order_id)


async def _load(database: Database, game_id: str) -> Room:
    room = Room(database, game_id, "benchmark")
    await room.journal.ensure_loaded()
    return room


async def _time_cold_load(url: str, game_id: str) -> float:
    """With a new connection, and without the scenario or the map."""
    async with aclosing(Database(url)) as database:
        began = time.perf_counter()
        await _load(database, game_id)
        return time.perf_counter() - began


async def _held(database: Database, game_id: str) -> int:
    """What one more game of this scenario takes in a worker."""
    tracemalloc.start()
    room = await _load(database, game_id)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    await room.close()
    return held


async def _bytes(database: Database, game_id: str) -> int:
    parts = [keys.game(game_id, part) for part in keys.GAME_PARTS]
    return sum([await database.redis.memory_usage(key, samples=0) or 0 for key in parts])
