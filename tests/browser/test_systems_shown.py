"""The second edition's systems on the board, in the panels, in the charts and as lessons."""

import shutil

import pytest
from playwright.sync_api import expect

from support.accessibility import serious_problems
from support.battles import at_table, lift_curtain
from support.processes import CONTENT, Server
from support.table import Visitor


@pytest.fixture(scope="module")
def server(tmp_path_factory, redis_url):
    content = tmp_path_factory.mktemp("content")
    for folder in (CONTENT, CONTENT.parent / "every_system"):
        shutil.copytree(folder, content, dirs_exist_ok=True)
    with (content / "field.toml").open("a") as field:
        field.write('west_wall = ["0404"]\n')
    with Server(tmp_path_factory.mktemp("data"), content=content, redis_url=redis_url) as running:
        yield running


def scene(player, part):
    return player.page.evaluate(f"ardennes.map.board.scene.{part}")


def piece(player, id_):
    return scene(player, f"stacks.values().flatMap((all) => all).find((one) => one.id == '{id_}')")


def give(player, type_, **fields):
    """The controls that give these orders have tests of their own."""
    order = {"type": type_, **fields}
    assert player.page.evaluate("(order) => ardennes.commander.give(order)", order), order
    player.wait_for_answers()


def rules_linked(player, hex_, within):
    player.page.evaluate("(hex) => ardennes.commander.inspect(hex)", hex_)
    player.wait_until(f"s.hex == '{hex_}'")
    links = player.page.locator(f"#hex {within} a.rule")
    return links.evaluate_all("(all) => all.map((a) => a.hash.replace('#rule-', ''))")


def leaf(player, name):
    player.page.get_by_role("tab", name=name, exact=True).click()
    return player.page.locator("#leaf")


def test_each_side_sees_its_own_systems_at_a_glance(browser, server):
    with Visitor(browser) as player:
        wanted = {"scenario": "systems", "mode": "hotseat", "options": {"live_defence": True}}
        made = player.context.request.post(f"{server.url}/api/games", data=wanted).json()
        lift_curtain(player.open(made["links"]["play"]))
        see_the_american_opening(player)
        read_the_lessons(player)
        read_the_charts(player)
        give_american_orders(player)
        player.end_phases_until()
        lift_curtain(player)
        play_the_german_turn(player)
        player.pause()
        player.button("I am the").click()
        player.wait_until("s.audience == 'us' && ardennes.map.board?.scene.decision")
        assert scene(player, "decision.hex") == scene(player, "attack.target") == "0606"
        assert scene(player, "attack.from") == ["0607"]


def see_the_american_opening(player):
    posts = [(post["echelon"], post["colour"]) for post in scene(player, "headquarters")]
    assert posts == [("division", "#1f3a6e"), ("corps", "#e8e8e0")]
    assert scene(player, "dumps") == [{"hex": "0603", "points": 4}]
    assert scene(player, "junctions") == ["0603"]
    assert scene(player, "checkpoints") == ["0801"]
    assert rules_linked(player, "0801", ".chips") == ["supply"]
    assert scene(player, "weakBridges") == ["0610-0611"]
    dated, roadless = scene(player, "objectives")
    assert (dated["date"], dated["uncounted"], roadless["uncounted"]) == ("due", False, True)

    assert piece(player, "rifles")["figures"] == "5-6-6"  # two thirds of 7-8, rounded up
    assert piece(player, "flak")["host"] == "#1f3a6e"
    assert piece(player, "stray")["uncommanded"]
    assert piece(player, "jumpers")["leaving"]
    assert "16-4" in rules_linked(player, "0404", ".unit")
    assert "command" in rules_linked(player, "1012", ".unit")
    assert rules_linked(player, "0603", ".chips") == ["victory", "fuel", "fuel"]
    assert rules_linked(player, "0611", ".chips") == ["bottlenecks-and-weak-bridges"]

    player.page.keyboard.press("5")
    player.wait_until("ardennes.map.board.scene.overlay")
    assert [label["hex"] for label in scene(player, "overlay.labels")] == ["1012"]
    player.page.keyboard.press("5")

    player.page.get_by_role("tab", name="Forces").click()
    player.page.locator("li[data-formation='1 Test'] button.bad").click()
    player.wait_until("s.hex == '1012'")
    assert serious_problems(player.page, "#panel") == []


def read_the_lessons(player):
    lesson = player.page.locator("#lesson")
    expect(lesson).to_be_hidden()  # it makes way for the selection
    player.page.keyboard.press("Escape")
    expect(lesson).to_have_attribute("data-system", "command")
    expect(lesson).to_contain_text(player.state("briefing.systems[0].text"))
    assert serious_problems(player.page, "#lesson") == []
    lesson.get_by_role("button").click()
    player.page.reload()
    lift_curtain(player)
    assert "command" in player.state("agenda.lessons")
    expect(lesson).not_to_have_attribute("data-system", "command")


def read_the_charts(player):
    ground = player.state("agenda.forecast[0].ground")
    expect(player.page.locator("#forecast")).to_contain_text(f"{max(ground.values())}%")
    player.page.locator("#forecast").click()
    for name, row in [("Weather", ".outlook tbody tr"), ("Turn record", "[aria-current] + tr")]:
        cell = leaf(player, name).locator(row).first.locator("td").first
        for condition, percent in ground.items():
            expect(cell.locator(f"[data-chance={condition}]")).to_contain_text(f"{percent}%")
    sections = leaf(player, "This battle").locator("[data-system]")
    expect(sections.and_(player.page.locator("[data-system=fuel]"))).to_contain_text("60%")
    expect(sections.and_(player.page.locator("[data-system=overruns]"))).to_have_count(0)
    assert serious_problems(player.page, "dialog") == []
    expect(leaf(player, "Map key").locator("a[href$=rule-trucks]")).to_have_count(1)
    player.page.keyboard.press("Escape")


def give_american_orders(player):
    give(player, "set_mode", units=["jumpers"], mode="strat")
    give(player, "detach", units=["rifles"])
    give(player, "stand", units=["flak"], reserve=True)
    player.end_phases_until("movement")
    give(player, "move_column", units=["stray"], waypoints=["1201"], keep=True)
    for id_, state, rule in [
        ("jumpers", "riding", "trucks"),
        ("rifles", "short", "roadblocks"),
        ("flak", "reserve", "reserves"),
        ("stray", "marching", "march-orders"),
    ]:
        assert piece(player, id_)[state], id_
        hex_ = player.state(f"position.units.get('{id_}').hex")
        assert rule in rules_linked(player, hex_, ".unit")
    assert scene(player, "marches") == [[hex_, "1201"]]


def play_the_german_turn(player):
    assert [post["colour"] for post in scene(player, "headquarters")] == ["#9c2430"]
    assert piece(player, "tigers")["fuel"] == "low"
    player.page.get_by_role("tab", name="Forces").click()
    expect(player.page.locator("#forces li")).to_have_count(1)
    expect(player.page.locator("#forces [data-fuel=low]")).to_be_visible()
    priority = player.page.locator("#forces [data-order=fuel_priority]")
    for pressed in ("true", "false"):
        player.pause()
        priority.click()
        expect(priority).to_have_attribute("aria-pressed", pressed)
        player.wait_for_answers()

    player.end_phases_until("movement")
    assert scene(player, "bottlenecks[0].left") == 2
    player.move("0610", "0607")
    assert scene(player, "bottlenecks[0].left") == 1
    player.end_phases_until("assault")
    player.click_hex("0606")
    player.offer("assault").click()


def test_a_battle_without_systems_shows_none_and_the_dice_name_the_result(browser, server):
    with at_table(browser, server) as player:
        page = player.page
        for absent in ("#lesson", "#forecast", "[aria-controls=forces]", "[aria-keyshortcuts='5']"):
            expect(page.locator(absent)).to_be_hidden()
        page.keyboard.press("k")
        expect(page.locator("#leaf .legend").first).to_be_visible()
        expect(page.locator("#leaf a[href$=rule-command]")).to_have_count(0)
        expect(page.get_by_role("tab", name="This battle")).to_have_count(0)
        page.keyboard.press("Escape")

        player.end_phases_until("movement")
        player.move("0606", "0608")
        player.end_phases_until("barrage")
        # The die goes in a moment, so it is noted as it comes.
        page.evaluate(
            """() => ardennes.store.watch(["news"], () => {
                window.rolled ??= document.querySelector("#dice p")?.dataset.result;
            })"""
        )
        give(player, "interdict", hex="0606")
        assert rules_linked(player, "0607", ".chips") == ["air"]
        assert rules_linked(player, "0604", ".chips") == []
        player.click_hex("0610")
        player.give("barrage")
        report = player.state("reports.find((report) => report.topic == 'barrage')")
        table, odds = player.state("briefing.charts.barrage.table"), report["odds"]
        roll = report["roll"] + sum(each["value"] for each in odds.get("modifiers", ()))
        row = min(max(roll - table["first_roll"], 0), len(table["rows"]) - 1)
        assert page.evaluate("window.rolled") == table["rows"][row][odds["column"]]
