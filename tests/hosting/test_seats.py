"""Creating a game, the invitation, private links and who may sit where."""

import asyncio
import time

import httpx
import pytest

from support.sockets import Device


def path(link):
    return httpx.URL(link).path


async def test_the_api_answers_with_an_id_and_three_links(server, host):
    game = await host.create("bastogne", mode="online", side="us")
    assert set(game) == {"id", "links"}
    assert set(game["links"]) == {"play", "invite", "watch"}
    assert all(link.startswith(server.url) for link in game["links"].values())


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"scenario": "atlantis"}, "atlantis"),
        ({"scenario": "bastogne", "mode": "postal"}, "postal"),
        ({"scenario": "bastogne", "colour": "red"}, "colour"),
        ({"scenario": "bastogne", "options": {"fog": "thick"}}, "fog"),
        ({}, "scenario"),
    ],
)
async def test_a_bad_request_is_refused_with_its_cause(host, body, cause):
    response = await host.post("/api/games", json=body)
    assert response.status_code == 400
    assert cause in response.json()["error"]


async def test_no_order_is_taken_until_the_opponent_sits_down(host, guest):
    game = await host.create(mode="online", side="us")
    us = await host.sit(game, "us")
    assert us.table["stage"] == "waiting"
    assert (await us.offer({"type": "end_phase"}))["type"] == "refused"
    await guest.join(game)
    await us.until(lambda: us.table["stage"] == "playing")
    assert (us.clock["side"], us.clock["phase"]) == ("us", "mode")


async def test_looking_at_an_invitation_shows_the_options_and_uses_nothing_up(
    host, guest, stranger
):
    game = await host.create("bastogne", side="german", options={"historical_weather": True})
    for method in ("GET", "HEAD", "GET"):
        preview = await stranger.request(method, path(game["links"]["invite"]))
        assert preview.status_code == 200
    assert "Historical" in preview.text
    assert "Join" in preview.text
    await guest.join(game)
    assert (await guest.sit(game, "us")).of_type("view")[0]["audience"] == "us"


async def test_a_used_invitation_gives_nobody_the_seat_or_its_view(online, host, stranger):
    """Spying by invitation."""
    invite = path(online["links"]["invite"])
    assert (await stranger.get(invite)).status_code == 410
    assert (await stranger.post(invite)).status_code == 410
    assert (await host.post(invite)).headers["location"].endswith("/us")
    for spy in (host, stranger):
        assert (await spy.get(f"/games/{online['id']}/german")).status_code == 403
        assert (await spy.get(f"/api/games/{online['id']}/german/history")).status_code == 403
        socket = await spy.sit(online, "german")
        await socket.connection.wait_closed()
        await socket.close()
        assert [message["type"] for message in socket.messages] == ["notice"]
        assert socket.connection.close_code == 4404


async def test_a_private_link_resumes_the_seat_on_another_device(server, online):
    async with Device(server) as phone:
        response = await phone.get(path(online["links"]["play"]))
        assert response.headers["location"] == f"/games/{online['id']}/us"
        await (await phone.sit(online, "us")).give({"type": "end_phase"})
        assert online["id"] in (await phone.get("/")).text


async def test_a_wrong_private_link_admits_nobody(online, stranger):
    assert (await stranger.get(path(online["links"]["play"]) + "x")).status_code == 403


async def test_the_lobby_lists_ones_own_games_and_public_ones(host, guest, stranger):
    await asyncio.sleep(1 - time.time() % 1)  # the lobby shows the newest few, to the second
    public, private = [await host.create(mode="online", public=flag) for flag in (True, False)]
    for game in (public, private):
        await guest.join(game)
    own, other = (await host.get("/")).text, (await stranger.get("/")).text
    assert f"/games/{private['id']}/us" in own
    assert f"/games/{public['id']}/watch" in other
    assert private["id"] not in other


async def test_an_unknown_game_is_explained(stranger):
    response = await stranger.get("/games/0000/watch")
    assert response.status_code == 404
    assert "no such game" in response.text
