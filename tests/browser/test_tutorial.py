"""The tutorial, finished by doing only what its card says."""

from playwright.sync_api import expect

from support.table import Visitor

MOST_ACTIONS = 60


def follow_the_card(visitor):
    """Do the one thing that the card has in bold. Returns False once there is no more to do."""
    card = visitor.page.locator("#guide")
    bold, finished = card.locator("b"), card.get_by_text("Tutorial complete")
    expect(bold.or_(finished)).to_be_visible()
    if finished.is_visible():
        return False
    before = card.inner_text(), visitor.prompt.inner_text()
    instruction = bold.inner_text()
    if instruction.startswith("hex "):
        marker = visitor.page.locator(".guide-marker")
        expect(marker).to_be_visible()
        visitor.click_hex(instruction.removeprefix("hex "))
    else:
        visitor.page.locator("button", has_text=instruction).filter(visible=True).first.click()
    visitor.wait_until(
        f"(document.getElementById('guide').innerText != {before[0]!r}"
        f" || document.getElementById('prompt').innerText != {before[1]!r}) && !s.busy"
    )
    return True


def test_a_new_player_finishes_the_tutorial_by_following_the_screen(server, browser):
    with Visitor(browser) as visitor:
        visitor.open(server.url)
        visitor.page.get_by_role("radio", name="Tutorial").check()
        visitor.button("Start game").click()
        for _ in range(MOST_ACTIONS):
            if not follow_the_card(visitor):
                break
        expect(visitor.page.locator("#guide")).to_contain_text("Tutorial complete")
        reports = visitor.state("reports")
        done = {report["topic"] for report in reports if report.get("side") == "us"}
        assert done >= {"move", "ip built", "et built", "mine laid", "barrage", "assault"}
        assert any(report["topic"] == "mine struck" for report in reports)
        expect(visitor.log).to_contain_text("Weather: Snow")
