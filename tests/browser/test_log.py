"""The log keeps its newest line in view, until the player scrolls back."""

from playwright.sync_api import expect

from support.battles import at_table

TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def test_the_log_follows_until_the_player_scrolls_back(browser, server):
    with at_table(browser, server) as us:
        lines = us.log.locator(".log > li")
        lines.first.evaluate("(line) => { line.style.marginBottom = '400px' }")  # a long log
        us.end_phases_until("movement")
        us.move("0606", "0609")
        expect(lines.last).to_be_in_viewport()

        us.page.evaluate(TWO_FRAMES)
        lines.first.scroll_into_view_if_needed()
        us.page.evaluate(TWO_FRAMES)
        before = lines.count()
        us.move("0504", "0608")
        expect(lines.nth(before)).to_be_attached()
        expect(lines.first).to_be_in_viewport()
        expect(lines.last).not_to_be_in_viewport()
