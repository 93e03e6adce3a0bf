"""Keep a game, its backup, a record and an account in today's formats, for later versions to open.

Run `PYTHONPATH=tests .venv/bin/python -m trust.make_samples NAME` when a format changes. It
writes samples/NAME/. Never replace an earlier folder: its files stand for people's games.
"""

import asyncio
import gzip
import json
import sys
import tempfile
from pathlib import Path

from ardennes.content.library import load_scenarios
from ardennes.hosting.games import backup
from ardennes.store import keys, packing
from ardennes.store.database import Database
from support.accounts import act, identity, sign_up
from support.matches import play_side
from support.processes import Server
from support.sockets import Device
from trust.staging import AUTHOR, RIVAL, SAMPLES, eventually, own_redis

SCENARIO = "skyline-drive"


async def keep_a_game(server, database, folder):
    setup = load_scenarios()[SCENARIO]
    async with Device(server) as host, Device(server) as guest:
        game = await host.create(SCENARIO, side="us", name="Host", clock=86400, entropy="sample")
        await guest.join(game)
        us = await host.sit(game, "us", setup=setup)
        german = await guest.sit(game, "german", setup=setup)
        await us.ask("say", text="Good luck!")
        await us.ask("save_notes", text="Hold the bridges.")
        meta = keys.game(game["id"], "meta")
        while not (await database.redis.hexists(meta, "snapshot") and us.clock["side"] == "us"):
            side = us.clock["side"]
            await play_side(us if side == "us" else german, side, orders=1)
            await asyncio.gather(us.ask("ping"), german.ask("ping"))
        await us.give({"type": "always_mine", "on": not us.view.ledgers["us"].always_mine})
        await packing.pack(database, game["id"])
        await us.give({"type": "always_mine", "on": not us.view.ledgers["us"].always_mine})
        stored = {
            "id": game["id"],
            "cookies": {"us": host.cookie, "german": guest.cookie},
            "number": us.number,
            "hexes": {unit.id: unit.hex for unit in us.view.units.values()},
            "commands": [command async for command in commands(database.redis)],
        }
        (folder / "redis.json.gz").write_bytes(gzip.compress(json.dumps(stored).encode()))
        await backup.back_up(database, folder / "backup.gz")

        await asyncio.gather(play_side(us, "us"), play_side(german, "german"))
        record = await host.get(f"/api/games/{game['id']}/us/record")
        (folder / "record.json.gz").write_bytes(gzip.compress(record.content))


async def keep_an_account(server, database, folder):
    """With a rating, someone blocked, a draft and a published scenario."""
    async with Device(server) as author, Device(server) as rival:
        await sign_up(author, AUTHOR)
        await sign_up(rival, RIVAL)
        game = await author.create(SCENARIO, rated=True)
        await rival.join(game)
        await (await rival.sit(game, "german")).give({"type": "resign"})
        await eventually(lambda: database.results.ratings([identity(author)]))
        await act(author, "block", "/people", name=RIVAL)
        page = (await author.post("/editor", data={"scenario": "tutorial"})).headers["location"]
        await author.post(f"{page.replace('/editor/', '/api/drafts/')}/publish")
        await backup.back_up(database, folder / "account.gz")


async def commands(redis):
    """Those that would rebuild every key, in Latin-1, whatever the product makes of them."""
    async for key in redis.scan_iter():
        match await redis.type(key):
            case b"string":
                rows = [(b"SET", key, await redis.get(key))]
            case b"hash":
                rows = [(b"HSET", key, *pair) for pair in (await redis.hgetall(key)).items()]
            case b"set":
                rows = [(b"SADD", key, *await redis.smembers(key))]
            case b"zset":
                scored = await redis.zrange(key, 0, -1, withscores=True)
                rows = [(b"ZADD", key, b"%d" % score, member) for member, score in scored]
            case b"stream":
                rows = [
                    (b"XADD", key, place, *(word for pair in fields.items() for word in pair))
                    for place, fields in await redis.xrange(key)
                ]
        for row in rows:
            yield [word.decode("latin-1") for word in row]


async def main(keep, server, url, folder):
    database = Database(url)
    try:
        await keep(server, database, folder)
    finally:
        await database.close()


if __name__ == "__main__":
    target = SAMPLES / sys.argv[1]
    target.mkdir()
    for part in (keep_a_game, keep_an_account):
        with (
            tempfile.TemporaryDirectory() as unused,
            own_redis() as store,
            Server(Path(unused), redis_url=store.url) as running,
        ):
            asyncio.run(main(part, running, store.url, target))
