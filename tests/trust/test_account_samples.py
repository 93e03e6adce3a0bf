"""An account that an earlier version kept still opens, with all it had. See make_samples.py."""

import pytest

from support.accounts import sign_in
from support.processes import Server
from support.sockets import Device
from trust.staging import AUTHOR, RIVAL, SAMPLES, ardennes, own_redis


@pytest.mark.parametrize("file", sorted(SAMPLES.glob("*/account.gz")), ids=lambda p: p.parent.name)
async def test_an_account_is_restored_whole(file, tmp_path):
    with own_redis() as redis, Server(tmp_path, redis_url=redis.url) as server:
        restored = await ardennes("restore", file, "--redis-url", redis.url)
        assert restored.exit_code == 0, restored.output
        async with Device(server) as author:
            await sign_in(author, AUTHOR)
            data = (await author.get("/account/data")).json()
            assert data["muted and blocked"] == [{"name": RIVAL, "blocked": True}]
            assert data["ratings"]["scores"]["us"]["won"] == 1

            (draft,), (published,) = data["drafts"], data["published scenarios"]
            assert (await author.get(f"/api/drafts/{draft['summary']['id']}")).status_code == 200
            game = await author.create(published["summary"]["id"], mode="computer", side="us")
            assert (await author.sit(game, "us")).of_type("view")[0]["patch"]["units"]
