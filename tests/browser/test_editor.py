"""The scenario editor, as an author uses it."""

import re

import pytest
from playwright.sync_api import expect

from support.accessibility import serious_problems
from support.editor import Author
from support.processes import Server
from support.table import Visitor, phone


@pytest.fixture(scope="module")
def workers(tmp_path_factory, redis_url):
    """Two servers on one Redis, so that a test knows which worker answers."""
    with (
        Server(tmp_path_factory.mktemp("one"), redis_url=redis_url) as one,
        Server(tmp_path_factory.mktemp("other"), redis_url=redis_url) as other,
    ):
        yield one, other


def place_from_campaign(author, formation, places):
    author.field("Formation of the campaign").select_option(label=formation)
    author.page.locator("[data-place=campaign] .counters button").first.click()
    for place in places:
        author.click_place(place)
    author.button("Done").click()


def test_a_scenario_is_built_mended_published_and_played_on_another_worker(browser, workers):
    with Author(browser) as author, Visitor(browser) as player:
        author.start(workers[0]).type("Title", "Noville <b>&</b> Foy")
        author.button("Drag out the window").click()
        author.drag(author.hex_of("Bertogne"), author.hex_of("Doncols"))
        author.tab("Units")
        place_from_campaign(author, "US: 101st Airborne Division", ["Foy", "Bastogne"] * 2)
        place_from_campaign(author, "German: 2nd Panzer Division", ["Bourcy", "Longvilly"] * 2)
        author.button("New German unit").click()
        author.click_place("Wardin")
        author.type("Label", "Kunkel")
        author.button("Copy", exact=True).click()
        author.click_place("Foy")
        author.tab("Supply")
        for side, end in (("US", slice(3)), ("German", slice(-3, None))):
            author.button(f"Mark on the map: {side} supply sources").click()
            for hex_ in author.lit_hexes()[end]:
                author.click_hex(hex_)
        author.tab("Victory")
        author.mark("Objectives", author.hex_of("Bastogne"))

        author.expect_verdict("1 problem")
        expect(author.page.locator("#problem-list")).to_contain_text("both sides are in")
        author.button("Publish", exact=True).click()
        author.button("Publish this version").click()
        expect(author.page.get_by_role("dialog")).to_contain_text("1 problem to be mended")
        author.page.keyboard.press("Escape")
        author.button("Row of Kunkel").click()
        expect(author.field("Hex, row 10")).to_be_focused()
        author.button("Hex of Kunkel").click()
        author.drag(author.hex_of("Foy"), author.hex_of("Wardin"))
        author.expect_verdict("No problems")
        author.button("Publish", exact=True).click()
        author.button("Publish this version").click()
        link = author.field("Link").input_value()
        author.complaints.pop()  # the console's line about the refusal

        player.open(link.replace(workers[0].url, workers[1].url))
        expect(player.page.get_by_role("heading", level=1)).to_have_text("Noville <b>&</b> Foy")
        expect(player.page.locator("main")).to_contain_text("author knows both sides' set-up")
        assert not serious_problems(player.page, "body")
        player.page.get_by_role("link", name="Play it").click()
        player.button("Start game").click()
        player.wait_until("s.agenda?.end")
        assert player.page.url.startswith(workers[1].url)
        own = player.state("position.units.values().filter((u) => u.side == 'us').toArray()")
        assert sorted(unit["hex"] for unit in own) == sorted(
            map(author.hex_of, ["Foy", "Bastogne"] * 2)
        )
        assert author.value("scenario.units.length") == 10
        player.end_phase()


def test_two_tabs_lose_nothing_and_each_undoes_only_its_own(browser, workers):
    with Author(browser) as one, Author(browser) as other:
        one.start(workers[0], "Skyline Drive")
        other.context.add_cookies(one.context.cookies())
        other.open(one.page.url.replace(workers[0].url, workers[1].url)).ready()
        units = one.value("scenario.units")
        other.page.route("**/api/drafts/**", lambda route: route.abort())
        one.type("Playing time", "An hour")
        one.tab("Table")
        one.button("Remove row 1 of Units").click()
        one.saved()
        other.type("Playing time", "A day")
        other.tab("Table")
        other.type("Attack, row 2", "9")
        expect(other.page.locator("#saved")).to_contain_text("Not saved yet")
        other.page.unroute_all()
        other.page.evaluate("ardennes.saver.save()")

        assert other.value("scenario.units") == [units[1] | {"attack": 9}, *units[2:]]
        assert other.value("scenario.playing_time") == "A day"
        copy = other.page.get_by_role("link", name="a draft of its own").get_attribute("href")
        kept = other.page.request.get(workers[1].url + copy.replace("editor", "api/drafts")).json()
        assert kept["document"]["scenario"]["playing_time"] == "An hour"
        one.page.evaluate("ardennes.saver.save()")
        one.button("Undo").click()
        assert one.value("scenario.units") == [units[0], units[1] | {"attack": 9}, *units[2:]]
        one.button("Redo").click()
        one.saved()
        one.page.reload()
        assert one.ready().value("scenario.units") == [units[1] | {"attack": 9}, *units[2:]]
        for tab in (one, other):
            tab.complaints[:] = [c for c in tab.complaints if "Failed to load resource" not in c]


def paste(author, label, text):
    author.field(label).focus()
    author.field(label).evaluate(
        """(field, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        text,
    )


def test_corrections_to_the_map_the_charts_and_the_track_reach_the_game(browser, workers):
    with Author(browser) as author:
        author.start(workers[0], "Skyline Drive").tab("Map")
        clervaux = author.hex_of("Clervaux")
        author.button("City", exact=True).click()
        author.click_hex(clervaux)
        author.button("Place", exact=True).click()
        author.click_hex(clervaux)
        author.field("Name, or nothing to remove it").fill("Clerf")
        author.button("Keep").click()
        author.tab("Charts")
        ground = author.page.locator('[data-place="charts/weather/ground"]')
        ground.get_by_label("Up to, row 1").fill("2")
        author.field("Chart").select_option("assault")
        paste(author, "1:3, row 1", "0/2R\t0/1R\r\n1/0\t1/0P\r\n")
        author.tab("Formations")
        author.button("Add a US formation").click()
        author.mark(f"Hold, row {author.value('scenario.formations.length')}", clervaux)
        assert author.value("scenario.formations.at(-1).hold") == [clervaux]
        author.tab("Table")
        author.field("Release, row 1").focus()
        author.field("Release, row 1").select_option(label="17 Dec AM")
        assert author.value("scenario.units[0].release") == "1944-12-17 am"
        author.tab("Turns")
        author.page.locator(".track li:first-child .side-us").first.click()
        late = author.page.evaluate("[...ardennes.editor.selected]")
        author.button("Arrive here: 17 Dec PM").click()
        author.field("Ground, 16 Dec AM").select_option("snow")
        arrivals = {
            unit.get("arrives") for unit in author.value("scenario.units") if unit["id"] in late
        }
        assert arrivals == {"1944-12-17 pm"}
        assert author.value("scenario.weather")[:2] == ["snow overcast", "normal overcast"]
        for _ in range(2):
            author.button("Undo").click()

        author.button("Try it").click()
        with author.context.expect_page() as opened:
            author.button("As the US").click()
        game = opened.value
        game.wait_for_function("() => window.ardennes?.store.state.briefing && ardennes.geography")
        charts = game.evaluate("ardennes.store.state.briefing.charts")
        assert charts["weather"]["ground"][0] == {"result": "thaw", "to": 2}
        assert [row[:2] for row in charts["assault"]["table"]["rows"][:2]] == [
            ["0/2R", "0/1R"],
            ["1/0", "1/0P"],
        ]
        assert game.evaluate("(hex) => ardennes.geography.features(hex)[0]", clervaux) == "City"
        assert "Clerf" in game.evaluate("(hex) => ardennes.geography.name(hex)", clervaux)


def test_a_formation_is_given_later_orders_and_a_side_a_checkpoint(browser, workers):
    with Author(browser) as author:
        author.start(workers[0], "Skyline Drive").tab("Formations")
        author.button("Add a row").click()
        author.field("Formation, row 1").select_option(index=1)
        author.field("From, row 1").select_option(label="17 Dec AM")
        place = author.hex_of("Clervaux")
        author.page.locator("[data-key='scenario/later_orders/0/advance']").click()
        author.click_hex(place)
        author.button("Done").click()
        author.tab("Supply")
        author.mark("US checkpoints", place)
        author.expect_verdict("No problems")
        [orders] = author.value("scenario.later_orders")
        assert (orders["from"], orders["advance"]) == ("1944-12-17 am", [place])
        assert author.value("scenario.us.checkpoints") == [place]


def test_balance_plots_its_games_and_its_levels_can_be_adopted(browser, workers):
    with Author(browser) as author:
        author.start(workers[0], "Tutorial").tab("Balance")
        before = author.value("scenario.levels")
        author.field("Games to play").select_option("4")
        author.button("Play them").click()
        author.button("Use these levels").click(timeout=300_000)  # it gives way to everything else
        expect(author.page.locator(".spread circle")).to_have_count(4)
        assert author.value("scenario.levels") != before
        author.expect_verdict("No problems")


def test_a_bad_file_leaves_the_draft_alone_and_a_good_one_can_be_undone(browser, workers):
    with Author(browser) as author:
        author.start(workers[0], "Skyline Drive").button("Files").click()
        before = author.value("scenario")
        with author.page.expect_download() as download:
            author.button("Units as CSV", exact=True).click()
        rows = download.value.path().read_text(encoding="utf-8-sig").splitlines()
        picker = author.page.locator("input[type=file]")

        def choose(*lines):
            data = "\n".join(lines).encode()
            picker.set_input_files({"name": "mine.csv", "mimeType": "text/csv", "buffer": data})

        choose(rows[0], rows[1], rows[2].replace(",us,", ",french,"))
        expect(author.page.get_by_role("dialog")).to_contain_text(re.compile("row 3: .*'french'"))
        assert author.value("scenario") == before
        choose(*rows[:3])
        author.button("Replace all units").click()
        assert author.value("scenario.units") == before["units"][:2]
        assert not serious_problems(author.page, "dialog")
        author.page.keyboard.press("Escape")
        author.page.keyboard.press("Control+z")
        assert author.value("scenario") == before
        author.complaints.pop()  # the console's line about the refusal


@pytest.mark.parametrize("screen", [{}, phone(390, 720)], ids=["desktop", "phone"])
def test_every_tab_passes_axe_and_fits_the_screen(browser, workers, screen):
    with Author(browser, **screen) as author:
        author.open(f"{workers[0].url}/editor")
        assert not serious_problems(author.page, "body")
        author.page.get_by_label("Start from").select_option("tutorial")
        author.button("Open the editor").click()
        assert not serious_problems(author.ready().page, "body")
        for tab in author.page.get_by_role("tab").all()[1:]:
            tab.click()
            assert not serious_problems(author.page, "#pages"), tab.inner_text()
            assert author.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
