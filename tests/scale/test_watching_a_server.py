import json

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from support.processes import CONTENT, Server, wait_for
from support.sockets import Device

BEARER = {"Authorization": "Bearer sesame"}


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    settings = {"ARDENNES_METRICS_TOKEN": "sesame", "ARDENNES_LOG_FORMAT": "json"}
    folder = tmp_path_factory.mktemp("watched")
    with Server(folder, workers=2, content=CONTENT, env=settings) as running:
        yield running


def figures(server):
    text = httpx.get(f"{server.url}/metrics", headers=BEARER, trust_env=False).text
    return {s.name: s.value for f in text_string_to_metric_families(text) for s in f.samples}


async def test_metrics_are_not_served_unless_asked_for(server):
    assert (await Device(server).get("/metrics", headers=BEARER)).status_code == 404


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer barley"}])
async def test_metrics_need_the_token(watched, headers):
    response = await Device(watched).get("/metrics", headers=headers)
    assert response.status_code == 401
    assert "ardennes_" not in response.text


async def test_any_worker_gives_the_figures_of_all(watched):
    before = figures(watched)["ardennes_change_seconds_count"]
    async with Device(watched) as device:
        for _ in range(8):
            game = await device.create(mode="computer", side="us")
            await (await device.sit(game, "us")).end_phases(1)
        for now in (figures(watched) for _ in range(6)):
            assert now["ardennes_change_seconds_count"] == before + 8
            assert (now["ardennes_sockets"], now["ardennes_redis_up"]) == (8, 1)
    wait_for(lambda: figures(watched)["ardennes_sockets"] == 0, "the sockets to close")


async def test_logs_are_json_lines_that_name_games_and_no_secrets(watched):
    async with Device(watched) as host, Device(watched) as guest:
        game = await host.create(mode="online", side="us")
        await guest.join(game)
        await host.get(httpx.URL(game["links"]["play"]).path)
        await (await host.sit(game, "us")).give({"type": "resign"})
    wait_for(lambda: f"Game {game['id']} ended" in watched.output, "the last line")

    lines = [json.loads(line) for line in watched.output.splitlines()]
    events = {line["event"] for line in lines if line.get("game") == game["id"]}
    assert events == {"loaded", "began", "ended"}
    tokens = [game["links"][name].rpartition("/")[2] for name in ("play", "invite")]
    for secret in (*tokens, host.cookie, guest.cookie, "sesame"):
        assert secret not in watched.output
