"""Games played over real sockets: to their end, and through a crash."""

import asyncio

from ardennes.content.library import DATA, load_scenario
from ardennes.views.patch import whole
from support.matches import play_side
from support.processes import CONTENT, Server
from support.sockets import Device


async def test_bastogne_is_played_to_its_victory(host, guest, stranger):
    setup = load_scenario(DATA / "scenarios" / "bastogne.toml")
    game = await host.create("bastogne", mode="online", side="us")
    await guest.join(game)
    us, german = (
        await host.sit(game, "us", setup=setup),
        await guest.sit(game, "german", setup=setup),
    )
    watcher = await stranger.sit(game, "watch", setup=setup)

    await asyncio.gather(play_side(us, "us"), play_side(german, "german"))

    await watcher.until(lambda: watcher.table["stage"] == "over")
    assert setup.scenario.turns[us.clock["turn"]].label == "26 Dec PM"
    assert us.clock["outcome"]["name"] in [level.name for level in setup.scenario.levels]
    assert whole(us.view) == whole(german.view) == whole(watcher.view)
    assert whole((await host.sit(game, "us", setup=setup)).view) == whole(us.view)
    topics = {report["topic"] for update in us.of_type("update") for report in update["reports"]}
    assert topics >= {"assault", "barrage", "ip built", "arrival", "weather"}


async def test_every_game_comes_back_after_kill_9_of_the_server_and_its_redis(tmp_path):
    """Restart costs moves; refresh loses the seat."""
    setup = load_scenario(DATA / "scenarios" / "bastogne.toml")
    with Server(tmp_path, content=CONTENT) as server:
        async with Device(server) as host, Device(server) as guest:
            games, before = [await host.create("bastogne", side="german") for _ in range(3)], []
            for game, orders in zip(games, (1, 12, 25), strict=True):
                await guest.join(game)
                german = await host.sit(game, "german", setup=setup)
                await play_side(german, "german", orders=orders)
                before.append((german.number, whole(german.view)))

            server.kill()
            server.start()

            for game, (number, position) in zip(games, before, strict=True):
                german = await host.sit(game, "german", setup=setup)
                assert (german.number, whole(german.view)) == (number, position)
                await german.give({"type": "resign"})
