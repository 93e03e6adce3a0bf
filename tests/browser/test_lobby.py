"""The lobby, the invitation and the problem page, with the battles that ship."""

import re

import pytest
from playwright.sync_api import expect

from support.accessibility import serious_problems
from support.accounts import sign_up_browser
from support.processes import Server
from support.table import Visitor

SCREENS = [(1440, 900), (1024, 768), (390, 844)]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def visitor(server, browser):
    with Visitor(browser) as someone:
        yield someone.open(server.url)


def radio(visitor, name, value):
    return visitor.page.locator(f"[name={name}][value={value}]")


def press_twice(visitor, action):
    """As in a double click: the first request is acted on, and its answer never shown."""

    def lose_the_answer(route):
        route.fetch(max_redirects=0)
        route.fulfill(status=204)

    visitor.page.route(action, lose_the_answer, times=1)
    with visitor.page.expect_response(action):
        visitor.page.locator("button.start").click(no_wait_after=True)
    visitor.page.locator("button.start").click()


def test_start_is_in_view_on_every_screen_whatever_is_chosen(visitor):
    radio(visitor, "scenario", "campaign").check()
    radio(visitor, "mode", "online").check()
    for width, height in SCREENS:
        visitor.page.set_viewport_size({"width": width, "height": height})
        visitor.page.evaluate("scrollTo(0, 0)")
        expect(visitor.button("Start game")).to_be_in_viewport(ratio=1)
        assert visitor.page.evaluate("document.documentElement.scrollWidth") == width


def test_each_battle_has_a_picture_of_its_own_fetched_when_it_is_chosen(visitor):
    fetched = "performance.getEntriesByType('resource').filter((r) => r.name.endsWith('.webp'))"
    picture = visitor.page.locator(".dossier:visible img")
    for count, choice in enumerate(visitor.page.locator("[name=scenario]").all(), start=1):
        choice.check()
        expect(picture).to_have_attribute("src", re.compile(f"/{choice.input_value()}.webp$"))
        expect(picture).not_to_have_js_property("naturalWidth", 0)
        assert visitor.page.evaluate(f"{fetched}.length") <= count


def test_the_tutorial_comes_first_and_asks_nothing(visitor):
    expect(radio(visitor, "scenario", "tutorial")).to_be_checked()
    for question in ("Opponent", "Your side", "Options"):
        expect(visitor.page.get_by_role("group", name=question)).to_be_hidden()
    radio(visitor, "scenario", "celles").check()
    expect(visitor.page.get_by_role("radio", name="Computer", exact=True)).to_be_checked()
    expect(visitor.page.get_by_role("link", name="Rules")).to_have_attribute("href", "/rules")
    expect(visitor.page.get_by_role("link", name="a record")).to_have_attribute("href", "/replay")


def test_the_side_follows_whoever_opens_until_one_is_picked(visitor):
    radio(visitor, "scenario", "celles").check()
    expect(radio(visitor, "side", "german")).to_be_checked()
    radio(visitor, "scenario", "wahlerscheid").check()
    expect(radio(visitor, "side", "us")).to_be_checked()
    radio(visitor, "side", "us").click()
    radio(visitor, "scenario", "celles").check()
    expect(radio(visitor, "side", "us")).to_be_checked()


def test_a_beginner_is_offered_the_defence_of_the_suggested_battle(visitor):
    radio(visitor, "scenario", "celles").check()
    radio(visitor, "scenario", "skyline-drive").check()
    expect(radio(visitor, "side", "us")).to_be_checked()


def test_an_open_challenge_is_taken_up_from_the_lobby(server, browser, visitor):
    radio(visitor, "scenario", "wahlerscheid").check()
    radio(visitor, "mode", "online").check()
    visitor.page.get_by_label("Your name").fill("Hedgehog")
    visitor.page.get_by_label("Clock").select_option(label="3 days a player-turn")
    visitor.page.get_by_label("Let anyone take the other seat").check()
    assert serious_problems(visitor.page, "html") == []
    press_twice(visitor, "**/games")
    visitor.page.wait_for_url("**/us")
    invitation = visitor.page.get_by_role("dialog")
    expect(invitation).to_contain_text("only on this computer")
    expect(invitation).to_contain_text(f"--hash {visitor.state('table.commitment')} --randomness")
    assert serious_problems(visitor.page, "dialog") == []
    visitor.open(server.url)

    with Visitor(browser) as guest:
        guest.open(server.url).page.get_by_role("link", name="Hedgehog as US").click()
        expect(guest.page.locator(".facts")).to_contain_text("3 days a player-turn")
        assert serious_problems(guest.page, "html") == []
        press_twice(guest, "**/invite/**")
        guest.page.wait_for_url("**/german")
        guest.wait_until("s.table")
        guest.button("Menu").click()
        guest.button("Check the dice").click()
        expect(guest.page.locator("[data-fact=randomness]")).to_have_text(
            guest.state("table.randomness")
        )
    visitor.page.reload()
    expect(visitor.page.get_by_role("heading", name="1 waiting for you")).to_be_in_viewport()
    expect(visitor.page.locator("#yours")).to_contain_text("Your turn")
    expect(visitor.page.locator("#yours li")).to_have_count(1)
    expect(visitor.button("Delete")).to_have_count(0)


def test_a_game_is_deleted_only_after_asking_and_its_page_then_says_so(server, visitor):
    terms = {"scenario": "wahlerscheid", "mode": "hotseat"}
    game = visitor.page.request.post(f"{server.url}/api/games", data=terms).json()
    visitor.page.reload()
    visitor.button("Delete").click()  # Playwright answers no unless told otherwise
    visitor.page.once("dialog", lambda question: question.accept())
    visitor.button("Delete").click()
    expect(visitor.page.locator("#yours")).to_contain_text("None yet")

    visitor.open(game["links"]["watch"])
    expect(visitor.page.locator("main")).to_contain_text("There is no such game")
    assert serious_problems(visitor.page, "html") == []
    visitor.complaints[:] = [text for text in visitor.complaints if "404" not in text]


def test_the_header_is_one_line_on_the_narrowest_phone_whatever_the_name(server, visitor):
    visitor.page.set_viewport_size({"width": 320, "height": 568})
    for signed_in in (False, True):
        if signed_in:
            sign_up_browser(visitor.context, server.url, "W" * 24)
        links = visitor.open(server.url).page.locator(".masthead nav a").all()
        assert len({link.bounding_box()["y"] for link in links}) == 1
        for link in links:
            expect(link).to_be_in_viewport(ratio=1)
