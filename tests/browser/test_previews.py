"""What the page shows before an order is what then happens."""

from playwright.sync_api import expect

from support.accessibility import serious_problems
from support.battles import at_table, hex_of, lift_curtain, sit_down
from support.table import Visitor

SCENE = "ardennes.map.board.scene"


def select(visitor, hex_):
    visitor.click_hex(hex_)
    visitor.wait_until(f"s.hex == '{hex_}' && s.choices")


def test_a_column_shows_its_costs_spares_the_diggers_and_keeps_its_march(browser, server):
    with at_table(browser, server) as us:
        page = us.page
        expect(page.locator("#overview .margins b")).to_have_text("\N{MINUS SIGN}5")
        expect(page.locator("#overview")).not_to_contain_text(us.state("agenda.standing"))
        select(us, "0504")
        page.keyboard.press("f")
        us.wait_until("s.selection.length == 4 && s.choices")
        us.give("set_mode", mode="prepared")
        assert us.state("position.units.get('guns').mode") is None
        assert us.state("position.units.get('rifles').mode") == "prepared"
        us.give("undo")
        us.end_phases_until("construction")
        select(us, "0504")
        us.give("build", work="ip")
        us.end_phases_until("movement")

        select(us, "0504")
        us.click_hex("0505")
        expect(us.prompt).to_contain_text(us.state("choices.caution.text"))
        assert (us.state("pinned"), hex_of(us, "rifles")) == ("0505", "0504")
        page.keyboard.press("f")
        us.wait_until("s.selection.length == 3 && s.choices")
        assert "rifles" not in us.state("selection")
        us.click_hex("1202")
        us.wait_until("s.plan?.moves && !s.plan.caution")
        page.get_by_label("Keep marching").check()
        page.locator("#workers input").check()
        us.wait_until("s.plan?.caution")
        expect(us.prompt).to_contain_text(us.state("plan.caution.text"))
        page.locator("#workers input").uncheck()
        us.wait_until("s.plan?.moves && !s.plan.caution")
        for index, move in enumerate(us.state("plan.moves")):
            expect(page.locator(".stages li").nth(index)).to_contain_text(
                f"of {move['allowance']} MP"
            )
        assert not serious_problems(page, "#itinerary")
        us.give("move_column")
        assert hex_of(us, "rifles") == "0504"
        assert us.state("position.statuses.get('hermit').march_to") == ["1202"]

        for _ in range(2):
            us.end_phases_until()
            lift_curtain(us)
        heading = page.locator(".log li:has(+ [data-topic=weather])").last
        expect(heading).to_contain_text(us.state("briefing.turn_labels[1]"))
        us.end_phases_until("movement")
        before = hex_of(us, "hermit")
        us.give("resume_marches")
        assert hex_of(us, "hermit") > before


def test_a_mixed_stack_shows_what_each_unit_pays(browser, server):
    with at_table(browser, server) as us:
        us.end_phases_until("movement")
        us.move("0603", "0504")
        select(us, "0504")
        us.page.mouse.move(*us.point_of("0404"))
        us.wait_until(f"{SCENE}.path")
        reach, caption = us.state("choices.reach"), us.page.evaluate(f"{SCENE}.path.caption")
        assert len(reach["payers"]) == 2
        for payers in reach["payers"]:
            label = us.state(f"position.counters.get('{payers['units'][0]}').label")
            spent, allowance = payers["costs"][reach["ends"]["0404"]]
            assert f"{label}: {int(spent)}" in caption
            assert f"of {allowance} MP" in caption


def test_an_attack_shows_every_outcome_and_a_caution_leads_to_its_unit(browser, server):
    with at_table(browser, server, viewport={"width": 1366, "height": 660}) as us:
        page = us.page
        us.end_phases_until("movement")
        us.move("0606", "0609")
        us.move("0504", "0608")
        us.end_phases_until("barrage")
        us.click_hex("0611")  # not 0610, which could then retreat out of the assault below
        page.get_by_label("Spotter").select_option("rifles")
        us.wait_until("s.targeting?.attack?.order.spotter == 'rifles'")
        us.give("barrage")
        # After a heavy barrage a real click would scroll back, and the log would stop following.
        us.log.locator("summary").last.dispatch_event("click")
        expect(us.log.locator("details[open]")).to_have_count(1)
        us.end_phases_until("assault")
        us.wait_until("s.agenda.urgent")

        us.pause()
        us.offer("end_phase").click()
        us.pause()
        page.locator("dialog [data-cause=will_withdraw] button").click()
        us.wait_until("s.hex == '0609' && s.selection == 'sappers'")
        assert us.state("position.clock.phase") == "assault"

        page.keyboard.press("n")
        us.wait_until("s.hex == '0610' && s.targeting?.attack?.caution")
        for width, height in [(1280, 800), (1366, 660)]:
            page.set_viewport_size({"width": width, "height": height})
            parts = page.locator("#attack :is(.chance, [data-cause=defensive_fire], .danger)").all()
            assert len(parts) == us.state("targeting.attack.chances.length") + 2
            for part in parts:
                expect(part).to_be_in_viewport(ratio=0.99)
        us.give("assault")
        expect(us.log.locator("li").last).to_be_in_viewport()


def test_a_live_defender_chooses_while_the_attacker_waits(browser, server):
    with Visitor(browser) as us, Visitor(browser) as german:
        wanted = {"scenario": "crossroads", "mode": "online", "options": {"live_defence": True}}
        links = us.context.request.post(f"{server.url}/api/games", data=wanted).json()["links"]
        german.open(links["invite"]).button("Join").click()
        us.open(links["play"]).wait_for_phase("us", "mode")
        german.wait_until("s.briefing")
        us.end_phases_until("movement")
        us.move("0606", "0609")
        us.end_phases_until("assault")
        us.click_hex("0610")
        us.give("assault")

        expect(us.prompt).to_contain_text("must decide")
        expect(us.offer("end_phase")).to_have_count(0)
        expect(german.page.locator("#decision [role=timer]")).to_contain_text("0:")
        expect(german.offer("fire_in_defence")).to_be_visible()
        assert not serious_problems(german.page, "#decision")
        assert german.state("agenda.offers[0].order.units") == ["howitzers"]
        german.page.locator("#decision button").last.click()  # which holds fire
        us.wait_until("s.reports.some((report) => report.topic == 'assault')")
        odds = us.state("reports.find((report) => report.topic == 'assault').odds")
        assert "defensive fire" not in [shift["cause"] for shift in odds.get("shifts", [])]


def test_a_hot_seat_defender_decides_behind_the_curtain(browser, server):
    with Visitor(browser) as table:
        sit_down(table, server, "hotseat", live_defence=True)
        table.end_phases_until("movement")
        table.move("0606", "0609")
        table.end_phases_until("assault")
        table.click_hex("0610")
        table.offer("assault").click()
        table.pause()
        table.button("I am the German").click()
        table.wait_until("s.agenda?.offers")
        while not table.state("curtain"):
            table.pause()
            table.give(table.state("agenda.offers[0].order.type"))
            table.wait_until("s.curtain || (s.agenda?.offers && s.position.clock.decision)")
        lift_curtain(table)
        assert table.state("audience") == "us"
        assert "assault" in table.state("reports.map((report) => report.topic)")
