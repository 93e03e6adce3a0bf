"""Content that no game uses is collected, on one Redis and on a cluster."""

import secrets
from contextlib import aclosing

import pytest
from msgspec.structs import replace

from ardennes.formats.hosted import GameMode
from ardennes.hosting.games import collection
from ardennes.hosting.lobby.creation import NewGame, create
from ardennes.rules.model.scenario import Setup
from ardennes.store import keys
from ardennes.store.database import Database
from trust.staging import CROSSROADS

WANTED = NewGame("crossroads", GameMode.HOTSEAT)


@pytest.fixture
async def database(shared_url):
    async with aclosing(Database(shared_url)) as database:
        yield database


def unique():
    scenario = replace(CROSSROADS.scenario, summary=secrets.token_hex())
    return Setup(scenario, CROSSROADS.map, CROSSROADS.charts)


async def a_day_later(database, *digests):
    for digest in digests:
        await database.redis.delete(keys.beside_content(digest, "grace"))
    await collection.collect(database)


async def test_content_goes_a_day_after_its_last_game_and_no_sooner(database):
    live, damaged, gone = [await create(database, unique(), WANTED, "cookie") for _ in range(3)]
    digests = [hosted.content.scenario for hosted in (live, damaged, gone)]
    meta = keys.game(damaged.id, "meta")
    await database.redis.hset(meta, "sitting", (await database.redis.hget(meta, "sitting"))[:-9])
    await database.games.delete(gone.id)
    for _ in range(2):
        await collection.collect(database)
        assert await database.content.packed(gone.content.scenario)
    await a_day_later(database, *digests)
    assert [bool(await database.content.packed(d)) for d in digests] == [True, True, False]
    assert await database.content.gzipped_map(gone.content.map)
    await database.games.delete(damaged.id)


@pytest.mark.parametrize("moment", ["before", "after"])
async def test_a_game_made_as_its_content_is_set_aside_keeps_it(database, monkeypatch, moment):
    """Its worker has seen that the content is there, and saves the game only now."""
    setup, made, discard = unique(), [], database.content.discard
    ids = await database.content.save(setup)

    async def already_saved(_setup):
        return ids

    async def overtaken(digest):
        if digest == ids.scenario and moment == "before":
            made.append(await create(database, setup, WANTED, "cookie"))
        return await discard(digest)

    monkeypatch.setattr(database.content, "save", already_saved)
    monkeypatch.setattr(database.content, "discard", overtaken)
    await collection.collect(database)
    assert await database.redis.exists(keys.content(ids.scenario)) == len(made)
    if moment == "after":
        await create(database, setup, WANTED, "cookie")
    assert await database.content.read(ids.scenario)
    await a_day_later(database, ids.scenario)
    assert await database.redis.exists(keys.content(ids.scenario))
