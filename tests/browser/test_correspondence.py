"""Two players apart: presence, alerts, clocks, notes, and the ways of ending and going on."""

import re

import pytest
import redis
from playwright.sync_api import expect

from ardennes.store import keys
from ardennes.store.server.embedded import EmbeddedRedis
from support.accessibility import serious_problems
from support.processes import CONTENT, Server, wait_for
from support.table import Visitor

DAY = 24 * 3600
ARABIC = "حظ سعيد!"
SMALL = {"width": 1024, "height": 600}  # Less map to draw.

# A headless browser has no speaker or desktop, so these note what is asked of them.
LISTEN_FOR_ALERTS = """() => {
    window.alerts = [];
    document.hasFocus = () => false;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
        alerts.push("tone");
        start.call(this, when);
    };
    window.Notification = class {
        static requestPermission = async () => alerts.push("asked") && "granted";
        constructor(title, { body }) { alerts.push(`${title}: ${body}`); }
        close() {}
    };
}"""


@pytest.fixture(scope="module")
def own_redis(tmp_path_factory):
    """Not the shared one, since a test here moves the time of every game in it."""
    with EmbeddedRedis(tmp_path_factory.mktemp("redis")) as embedded:
        yield embedded.url


@pytest.fixture(scope="module")
def server(tmp_path_factory, own_redis):
    with Server(tmp_path_factory.mktemp("server"), redis_url=own_redis, content=CONTENT) as running:
        yield running


@pytest.fixture
def players(browser):
    with Visitor(browser, viewport=SMALL) as us, Visitor(browser, viewport=SMALL) as german:
        yield us, german


def begin(server, us, german, **terms):
    terms = {"scenario": "crossroads", "name": "Hedgehog", **terms}
    links = us.page.request.post(f"{server.url}/api/games", data=terms).json()["links"]
    german.open(links["invite"]).button("Join").click()
    german.wait_until("s.table")
    us.open(links["play"]).wait_for_phase("us", "mode")
    return links


def from_menu(visitor, item):
    visitor.button("Menu").click()
    visitor.page.get_by_role("dialog").get_by_role("button", name=item).click()


def say(visitor, text):
    visitor.page.get_by_role("tab", name="Chat").click()
    visitor.page.get_by_label("Message").fill(text)
    visitor.button("Send").click()
    expect(visitor.page.locator("#chat")).to_contain_text(text)


def test_a_player_is_told_when_it_is_their_turn_and_how_long_they_have(server, players):
    us, german = players
    begin(server, us, german, clock=1800)
    icon = german.page.locator("link[rel=icon]")
    expect(german.page).to_have_title("Crossroads · Ardennes")
    clock = german.page.get_by_role("timer")
    expect(clock).to_have_text(re.compile(r"US time (30|2\d):\d\d"))
    expect(clock).not_to_have_text(clock.text_content())

    german.page.evaluate(LISTEN_FOR_ALERTS)
    from_menu(german, "Your-turn alerts")
    german.page.get_by_label("Play a sound").check()
    german.page.get_by_label("Send a notification").check()
    assert german.page.evaluate("alerts.splice(0)") == ["tone", "tone", "asked"]
    assert serious_problems(german.page, "dialog") == []

    us.end_phases_until()
    expect(german.page).to_have_title("Your turn · Crossroads · Ardennes")
    expect(us.page).to_have_title("Crossroads · Ardennes")
    expect(icon).to_have_attribute("href", "/static/favicon-turn.svg")
    expect(clock).to_contain_text("Your time")
    assert german.page.evaluate("alerts") == ["tone", "tone", "Your turn: Crossroads, 18 Dec AM"]


def test_spectators_are_counted_and_talk_apart_and_notes_are_kept(server, browser, players):
    us, german = players
    links = begin(server, us, german)
    presence = german.page.locator("#presence")
    expect(presence).to_contain_text("US Hedgehog here")
    with Visitor(browser, viewport=SMALL) as watcher:
        watcher.open(links["watch"]).page.get_by_role("tab", name="Chat").click()
        expect(presence).to_contain_text("1 watching")
        watcher.page.get_by_label("Your name").fill("Onlooker")
        say(watcher, "Mind the road")
        expect(watcher.page.locator("#chat")).to_contain_text("Onlooker (Spectator)")
    say(us, "Good luck")
    unread = german.page.get_by_role("tab", name="Chat").locator(".badge")
    expect(unread).to_have_text("1")
    german.page.get_by_role("tab", name="Chat").click()
    german.page.reload()
    us.page.get_by_label("Message").fill(ARABIC)
    us.page.locator("#chat form").evaluate("(form) => [1, 2].forEach(() => form.requestSubmit())")
    expect(us.page.get_by_label("Message")).to_have_value("")
    say(us, "Your move")
    german.wait_until("s.chat.at(-1)?.text == 'Your move'")
    expect(unread).to_have_text("2")
    expect(us.page.get_by_text(ARABIC)).to_have_css("direction", "rtl")
    expect(us.page.locator("#chat")).not_to_contain_text("Mind the road")

    us.page.get_by_role("tab", name="Notes").click()
    us.page.get_by_label("Private notes").fill("Feint on the left")
    expect(us.page.locator("#notes")).to_contain_text("Saved.")
    us.page.evaluate("WebSocket.prototype.send = () => {}")  # a link that has died unnoticed
    us.page.get_by_label("Private notes").fill("Feint on the right")
    us.open(server.url)
    expect(presence).to_contain_text("US Hedgehog away")
    expect(presence).not_to_contain_text("watching")
    expect(us.open(links["play"]).page.get_by_label("Private notes")).to_have_value(
        "Feint on the right"
    )
    us.wait_until("s.table?.notes == 'Feint on the right'")
    assert "Feint" not in "".join(german.frames)


def test_a_draw_is_agreed_and_a_rematch_swaps_the_sides(server, players):
    us, german = players
    begin(server, us, german)
    from_menu(us, "Offer a draw")
    expect(us.page.locator("#proposals")).to_contain_text("You have offered a draw")
    german.button("Decline").click()
    expect(us.page.locator("#proposals")).to_contain_text("declined the draw")
    us.button("Dismiss").click()
    expect(us.page.locator("#proposals")).to_be_empty()
    from_menu(us, "Offer a draw")
    german.button("Accept the draw").click()
    german.button("End the game").click()

    endings = [v.page.locator("dialog", has_text="Neither side won") for v in (us, german)]
    endings[0].get_by_role("button", name="Rematch, sides swapped").click()
    us.page.wait_for_url("**/german")
    german.button("Look at the map").click()
    german.button("No thanks").click()
    expect(german.page.locator("#proposals")).to_be_empty()
    from_menu(german, "Go to the rematch")
    german.button("Join").click()
    german.page.wait_for_url("**/us")
    german.wait_for_phase("us", "mode")


def test_an_abandoned_game_is_claimed_and_then_deleted(server, own_redis, players):
    us, german = players
    begin(server, us, german)
    expect(german.button("Claim the game")).to_have_count(0)
    with redis.Redis.from_url(own_redis) as client:
        moved = client.hincrby(keys.SERVICE_TIME, "service", 30 * DAY)
        wait_for(lambda: int(client.hget(keys.SERVICE_TIME, "service")) > moved, "the next tick")
    german.page.reload()
    german.button("Claim the game").click()
    german.button("End the game").click()
    expect(us.page.get_by_role("dialog")).to_contain_text("You lost.")
    expect(german.page.get_by_role("dialog")).to_contain_text("You won.")
    expect(german.button("Look at the map")).to_be_focused()

    german.button("Look at the map").click()
    from_menu(german, "Delete game")
    german.button("Delete it").click()
    expect(german.page.locator("#yours")).to_contain_text("None yet")


def test_a_device_that_is_signed_out_says_so_and_offers_no_orders(server, players):
    desk, phone = players
    terms = {"scenario": "crossroads", "mode": "computer"}
    link = desk.page.request.post(f"{server.url}/api/games", data=terms).json()["links"]["play"]
    phone.open(link).wait_for_phase("us", "mode")
    desk.open(link)
    from_menu(desk, "Share and resume")
    desk.button("Replace my private link").click()
    desk.button("Replace it").click()
    expect(phone.page.get_by_role("dialog")).to_contain_text("replaced on another device")
    expect(phone.page.locator("#controls button")).to_have_count(0)
    assert phone.state("position.units.size") == 0
