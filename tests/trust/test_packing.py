"""A packed game is small, reads as it did, and plays on, in Redis or in cold storage."""

import asyncio
import shutil
from contextlib import aclosing

import httpx
import msgspec
import pytest
from moto.server import ThreadedMotoServer

from ardennes.formats.pack import Pack, PackMaker, read_pack
from ardennes.hosting.games import backup, packer
from ardennes.store import cold_storage, keys, log_reader, packing
from ardennes.store.database import Database
from ardennes.store.games import DamagedGame
from support.processes import CONTENT, Server, free_port
from support.recorded import read_recorded
from support.sockets import Device
from trust.staging import eventually, own_redis, position, stored

END = {"type": "end_phase", "withdraw": True}


async def entries(database, game):
    return [row.entry for row in (await database.games.read(game["id"], 0)).entries]


async def toggle(socket, times):
    for count in range(times):
        await socket.give({"type": "always_mine", "on": count % 2 == 0})


@pytest.mark.parametrize("edition", [1, 2])
def test_a_whole_game_comes_out_of_a_pack_byte_for_byte_in_a_tenth_of_the_space(edition):
    given = [msgspec.json.encode(entry) for entry in read_recorded(edition, 1).entries]
    maker = PackMaker(Pack())
    maker.add(given[:70])
    maker = PackMaker(read_pack(maker.finish(b'{"kept":1}', ["us/1"])))
    maker.add(given[70:])
    data = maker.finish(None, ["us/2"])
    pack = read_pack(data)
    assert [entry for page in pack.pages for entry in page.entries()] == given
    assert pack.order_ids() == ["us/1", "us/2"]
    assert len(data) < sum(map(len, given)) / 10


async def test_a_game_packs_itself_when_it_ends_and_gives_the_same_record(
    online, host, database, other_worker
):
    us = await host.sit(online, "us")
    await us.end_phases(3)
    await us.give({"type": "resign"})
    address = f"/api/games/{online['id']}/us/record"
    record = (await host.get(address)).content
    await eventually(lambda: database.redis.hexists(keys.game(online["id"], "meta"), "pack"))
    assert await database.redis.xlen(keys.game(online["id"], "log")) == 1
    host.server = other_worker
    assert (await host.get(address)).content == record
    assert (await host.sit(online, "us")).clock == us.clock


async def test_play_goes_on_from_a_pack_with_undo_and_no_order_twice(
    online, host, database, other_worker
):
    us = await host.sit(online, "us")
    await toggle(us, 160)
    ended = {"id": "once", **us.envelope(END)}
    await us.ask("order", **ended)
    await toggle(us, 1)
    before, seen = await entries(database, online), position(await host.sit(online, "us"))
    assert await packing.pack(database, online["id"])
    assert not await packing.pack(database, online["id"])
    assert await entries(database, online) == before

    cold = await host.sit(online, "us", server=other_worker)
    assert position(cold) == seen
    assert (await cold.ask("order", **ended))["type"] == "done"
    assert await entries(database, online) == before
    assert await packing.pack(database, online["id"])
    await cold.give({"type": "undo"})
    await us.until(lambda: us.number == cold.number)
    assert await packing.pack(database, online["id"])
    await us.end_phases(1)
    after = await entries(database, online)
    assert (after[:-2], len(us.of_type("view"))) == (before, 1)


async def test_an_order_that_comes_while_it_is_being_packed_is_kept(online, host, database):
    us, install = await host.sit(online, "us"), database.packs.install

    async def install_late(*arguments):
        await us.end_phases(1)
        return await install(*arguments)

    database.packs.install = install_late
    assert not await packing.pack(database, online["id"])
    assert len(await entries(database, online)) == 3


async def test_a_reader_in_mid_log_is_not_put_out_by_packing(online, host, database, monkeypatch):
    await toggle(await host.sit(online, "us"), 12)
    whole, taken = await entries(database, online), []
    monkeypatch.setattr(log_reader, "PAGE", 5)

    async def pack_first(work):
        await packing.pack(database, online["id"])
        work()

    await database.games.read_by_pages(online["id"], taken.extend, pack_first, after=1)
    assert taken == whole[1:]


@pytest.mark.parametrize("missing", ["1-0", "4-0"])
async def test_a_damaged_game_is_not_packed(online, host, database, missing):
    await (await host.sit(online, "us")).end_phases(3)
    await database.redis.xdel(keys.game(online["id"], "log"), missing)
    evidence = await stored(database, online["id"])
    with pytest.raises(DamagedGame, match="entries are missing"):
        await packing.pack(database, online["id"])
    assert await stored(database, online["id"]) == evidence
    await database.games.delete(online["id"])


async def test_a_spoilt_pack_is_refused_by_name(online, database):
    await packing.pack(database, online["id"])
    meta = keys.game(online["id"], "meta")
    data = bytearray(await database.redis.hget(meta, "pack"))
    data[len(data) // 2] ^= 1
    await database.redis.hset(meta, "pack", bytes(data))
    with pytest.raises(DamagedGame, match=f"Game {online['id']} is damaged"):
        await database.games.read(online["id"])
    await database.games.delete(online["id"])


async def test_the_survey_packs_what_is_idle_but_not_a_game_on_the_clock(tmp_path):
    with own_redis() as redis, Server(tmp_path, redis_url=redis.url, content=CONTENT) as server:
        async with Device(server) as host, Device(server) as guest:
            idle, timed, _waiting = games = [await host.create(clock=n) for n in (0, 86400, 0)]
            for game in (idle, timed):
                await guest.join(game)
        async with aclosing(Database(redis.url)) as database:
            chooser, ids = packer.Packer(database), [game["id"] for game in games]
            for now, expected in ((3600, [0, 0, 0]), (packer.IDLE_SECONDS + 3600, [1, 0, 0])):
                database.schedule.now = now
                await chooser.survey()
                await chooser.make_round()
                assert list(map(bool, await database.games.field("pack", ids))) == expected


@pytest.fixture(params=["folder", "bucket"])
def cold(request, tmp_path, monkeypatch):
    """The variables that name it, which this process has too."""
    bucket, port = None, free_port()
    settings = {cold_storage.VARIABLE: str(tmp_path / "cold")}
    if request.param == "bucket":
        bucket = ThreadedMotoServer("127.0.0.1", port, verbose=False)
        bucket.start()
        httpx.put(f"http://127.0.0.1:{port}/games", trust_env=False).raise_for_status()
        settings = {
            cold_storage.VARIABLE: "s3://games/packs",
            "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
            "AWS_ALLOW_HTTP": "true",
            "AWS_ACCESS_KEY_ID": "test",
            "AWS_SECRET_ACCESS_KEY": "test",
            "NO_PROXY": "127.0.0.1",
        }
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    yield settings
    if bucket:
        bucket.stop()
        bucket._server.server_close()


async def test_a_game_in_cold_storage_plays_on_is_backed_up_and_is_deleted(
    cold, tmp_path, monkeypatch
):
    with own_redis() as redis, own_redis() as elsewhere:
        server = Server(tmp_path, redis_url=redis.url, content=CONTENT, env=cold)
        host, guest, database = Device(server), Device(server), Database(redis.url)
        async with host, guest, aclosing(database):
            with server:
                game = await host.create(side="us")
                await guest.join(game)
                us = await host.sit(game, "us")
                for _ in range(3):
                    await us.end_phases(1)
                    assert await packing.pack(database, game["id"])
                whole = await entries(database, game)
            assert await database.games.field("pack", [game["id"]]) == [None]
            assert len(await database.packs.cold.pack_ids(game["id"])) == 2
            with server:
                again = await host.sit(game, "us")
                assert (again.number, again.clock) == (us.number, us.clock)
                await again.end_phases(1)
            await backup.back_up(database, tmp_path / "backup")

            monkeypatch.delenv(cold_storage.VARIABLE)
            async with aclosing(Database(redis.url)) as unaware:
                fates = await backup.back_up(unaware, tmp_path / "partial")
                assert fates[game["id"]] is backup.Fate.NOT_FETCHED
            async with aclosing(Database(elsewhere.url)) as restored:
                await backup.restore(restored, tmp_path / "backup", overwrite=False)
                assert (await entries(restored, game))[:-1] == whole
                await packing.pack(restored, game["id"])
                fates = await backup.restore(restored, tmp_path / "backup", overwrite=False)
                assert fates[game["id"]] is backup.Fate.PRESENT

            await database.games.delete(game["id"])
            assert not await database.packs.cold.pack_ids(game["id"])


@pytest.mark.parametrize("cold", ["folder"], indirect=True)
async def test_a_game_stays_in_redis_while_cold_storage_is_away(cold, online, store_url, tmp_path):
    async with aclosing(Database(store_url)) as database:
        await asyncio.to_thread(shutil.rmtree, tmp_path / "cold")
        (tmp_path / "cold").touch()
        with pytest.raises(cold_storage.ColdStorageAway):
            await packing.pack(database, online["id"])
        assert len(await entries(database, online)) == 2


@pytest.mark.parametrize("cold", ["folder"], indirect=True)
async def test_a_game_is_not_half_deleted_while_cold_storage_is_away(
    cold, online, store_url, tmp_path
):
    async with aclosing(Database(store_url)) as database:
        assert await packing.pack(database, online["id"])
        folder = (tmp_path / "cold").rename(tmp_path / "unmounted")
        (tmp_path / "cold").touch()
        with pytest.raises(cold_storage.ColdStorageAway):
            await database.games.delete(online["id"])
        (tmp_path / "cold").unlink()
        folder.rename(tmp_path / "cold")
        assert len(await entries(database, online)) == 2
        await database.games.delete(online["id"])
        assert not await database.packs.cold.pack_ids(online["id"])
