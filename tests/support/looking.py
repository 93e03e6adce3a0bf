"""Opening the test battle at a hot-seat table, and checking what a page looks like."""

from contextlib import contextmanager
from pathlib import Path

from support.table import Visitor

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


@contextmanager
def at_table(browser, server, scenario="crossroads", **context):
    """Seated for the side that plays first. `visitor.links` has the game's addresses."""
    with Visitor(browser, **context) as visitor:
        wanted = {"scenario": scenario, "mode": "hotseat"}
        made = visitor.context.request.post(f"{server.url}/api/games", data=wanted).json()
        visitor.links = made["links"]
        visitor.open(visitor.links["play"])
        lift_curtain(visitor)
        yield visitor


def lift_curtain(visitor):
    visitor.button("I am the").click()
    visitor.wait_until("s.agenda?.end && ardennes.map.board")


def serious_problems(page, selector):
    """What axe-core finds inside an element."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("(within) => axe.run(within, {resultTypes: ['violations']})", selector)
    return [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in found["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
