"""One browser, two players: the server sends only the side at the table."""

import pytest


@pytest.fixture
async def game(host):
    return await host.create(mode="hotseat")


async def test_a_new_socket_gets_a_curtain_and_no_view(game, host):
    table = await host.sit(game, "table")
    assert table.curtain["side"] == "us"
    assert not table.of_type("view", "update")
    assert (await table.ask("ask_choices", units=["rifles"]))["type"] == "refused"


async def test_only_the_side_whose_turn_it_is_may_sit(game, host):
    table = await host.sit(game, "table")
    assert (await table.ask("sit", side="german"))["type"] == "refused"
    assert not table.of_type("view")


async def test_the_hand_over_draws_the_curtain_on_every_tab(game, host):
    first, second = [await host.sit(game, "table") for _ in range(2)]
    for tab in (first, second):
        await tab.ask("sit", side="us")
    await first.end_phases(6)
    for tab in (first, second):
        await tab.until(lambda tab=tab: tab.curtain)
        assert tab.curtain["side"] == "german"
        assert "lurker" not in "".join(tab.frames)
    seen = len(first.frames)
    await first.ask("sit", side="german")
    await first.end_phases(1)
    assert "table" in [message["type"] for message in first.messages[seen:]]
    assert "lurker" in "".join(first.frames[seen:])
    assert "hermit" not in "".join(first.frames[seen:])
    await second.ask("ping")
    assert "lurker" not in "".join(second.frames)


async def test_the_order_that_drew_the_curtain_can_be_sent_again_harmlessly(game, host):
    table = await host.sit(game, "table")
    await table.ask("sit", side="us")
    await table.end_phases(5)
    last = table.envelope({"type": "end_phase"}) | {"id": "last"}
    assert [(await table.ask("order", **last))["type"] for _ in range(2)] == ["done", "done"]
    await table.ask("sit", side="german")
    assert table.clock["phase"] == "mode"


async def test_a_hot_seat_game_has_no_single_seats(game, host):
    assert (await host.get(f"/games/{game['id']}/german")).status_code == 403
