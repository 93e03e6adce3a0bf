"""What visitors leave in Redis: nothing for a look, a bounded chat, and games that can go."""

import asyncio
import re
from contextlib import aclosing

import httpx
import pytest
import redis

from ardennes.content.library import load_scenario
from ardennes.hosting.lobby import creation, listings, seats
from ardennes.rules.terms import Audience
from ardennes.store import chat, keys
from ardennes.store.database import Database
from ardennes.store.games import DECODED_AT_A_TIME
from ardennes.store.server.embedded import EmbeddedRedis
from support.processes import CONTENT, Server
from support.sockets import Device

DAY = 24 * 3600


@pytest.fixture(scope="module")
def redis_url(tmp_path_factory):
    """A Redis of this module's own, since its tests count the keys in it and fill it."""
    with EmbeddedRedis(tmp_path_factory.mktemp("redis")) as embedded:
        yield embedded.url


@pytest.fixture(scope="module")
def server(tmp_path_factory, redis_url):
    with Server(tmp_path_factory.mktemp("server"), redis_url=redis_url, content=CONTENT) as running:
        yield running


@pytest.fixture
async def database(redis_url):
    async with aclosing(Database(redis_url)) as database:
        yield database


async def test_link_previews_store_nothing_and_sign_nobody_out(server, online, host, database):
    async with Device(server) as phone, Device(server) as preview:
        await phone.follow(online["links"]["play"])
        await phone.sit(online, "us")
        assert online["id"] in (await phone.get("/")).text
        before = set(await database.redis.keys()), await database.games.heads([online["id"]])
        for _ in range(9):
            await preview.follow(online["links"]["play"])
            assert (await preview.get(f"/games/{online['id']}/us")).status_code == 200
        after = set(await database.redis.keys()), await database.games.heads([online["id"]])
        assert after == before
        await (await phone.sit(online, "us")).end_phases(1)

        assert (await preview.get(f"/games/{online['id']}/german")).status_code == 403
        await (await host.sit(online, "us")).ask("replace_link")
        for device in (phone, preview):
            assert (await device.get(f"/games/{online['id']}/us")).status_code == 403


async def test_spectators_cannot_talk_the_players_lines_away(online, host, guest, database):
    us = await host.sit(online, "us")
    await us.ask("say", text="Good luck")
    for batch in range(chat.TRIM_AT_LINES // 20 + 1):
        line = chat.ChatLine(Audience.SPECTATOR, "", f"Batch {batch}")
        await asyncio.gather(*(database.chat.say(online["id"], line) for _ in range(20)))
    _, stored = await database.chat.after(online["id"])
    assert chat.KEPT_LINES < len(stored) < chat.KEPT_LINES + 30
    assert (stored[0].text, stored[-1].text) == ("Good luck", line.text)

    await us.ask("say", text="Still there?")
    await us.until(lambda: len(us.of_type("chat")) == 2)
    german = await guest.sit(online, "german")
    heard = (await german.until(lambda: german.of_type("chat")))[0]["lines"]
    assert [line["text"] for line in heard] == ["Good luck", "Still there?"]
    assert heard[0]["at"] < heard[1]["at"]


async def test_an_exhibition_expires_and_only_its_maker_can_delete_it(host, stranger, database):
    game = await host.create(mode="exhibition", level="passive")
    for part in ("meta", "log"):
        assert 6 * DAY < await database.redis.ttl(keys.game(game["id"], part)) <= 7 * DAY
    delete = f"/games/{game['id']}/watch/delete"
    assert [delete in (await one.get("/")).text for one in (host, stranger)] == [True, False]
    assert (await stranger.post(delete)).status_code == 403
    assert (await host.post(delete)).status_code == 303
    assert (await host.get(httpx.URL(game["links"]["watch"]).path)).status_code == 404
    assert game["id"] not in await database.indexes.newest(keys.PUBLIC)


async def test_games_can_be_deleted_while_redis_is_full(online, host, guest, database):
    alone = await host.create(mode="hotseat")
    await (await host.sit(online, "us")).give({"type": "resign"})
    await database.redis.config_set("maxmemory", 1)
    try:
        with pytest.raises(redis.OutOfMemoryError):
            await database.redis.set("anything", "more")
        for device, game, chair in ((host, alone, "table"), (host, online, "us")):
            assert (await device.post(f"/games/{game['id']}/{chair}/delete")).status_code == 303
        assert f"/games/{online['id']}/us" not in (await host.get("/")).text
        assert list(await database.games.hosted_games([alone["id"], online["id"]])) == [
            online["id"]
        ]
        assert (await guest.post(f"/games/{online['id']}/german/delete")).status_code == 303
        assert await database.redis.keys(keys.game(online["id"], "*")) == []
    finally:
        await database.redis.config_set("maxmemory", 0)


async def test_a_live_game_stays_in_the_lobby_however_many_are_newer(online, host, database):
    index = keys.player(seats.digest(host.cookie))
    await database.redis.zadd(index, {online["id"]: 0})  # or it could share their second
    setup, wanted = load_scenario(CONTENT / "crossroads.toml"), creation.NewGame("crossroads")
    newer = range(DECODED_AT_A_TIME + 1)
    await asyncio.gather(*(creation.create(database, setup, wanted, host.cookie) for _ in newer))
    own = (await listings.lobby(database, host.cookie)).own.unfinished
    assert (own[0].hosted.id, len(own)) == (online["id"], len(newer) + 1)
    addresses = ["/", *(f"/unfinished?page={number}" for number in range(2, 6))]
    pages = [(await host.get(address)).text for address in addresses]
    shown = [re.findall(r'href="/games/([\w-]+)/us"', page) for page in pages]
    assert [len(ids) for ids in shown] == [25, 25, 25, 25, 2]
    assert [id_ for ids in shown for id_ in ids] == [game.hosted.id for game in own]
    assert addresses[1] in pages[0]
