"""Getting a visitor to the table of a new game, and checking what is shown there."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"


def sit_down(visitor, server, mode="computer", scenario="crossroads"):
    """As the US player, in the first Mode Phase."""
    wanted = {"scenario": scenario, "mode": mode}
    links = visitor.context.request.post(f"{server.url}/api/games", data=wanted).json()["links"]
    visitor.open(links["play"])
    if mode == "hotseat":
        visitor.button("I am the US player").click()
    visitor.wait_for_phase("us", "mode")
    return visitor


def hex_of(visitor, unit):
    return visitor.state(f"position.units.get('{unit}').hex")


def barriers(visitor, selector):
    """What axe-core finds serious or critical within an element."""
    visitor.page.evaluate(f"() => {{ if (!window.axe) {{ {AXE.read_text(encoding='utf-8')} }} }}")
    found = visitor.page.evaluate("(selector) => axe.run(selector)", selector)["violations"]
    grave = (problem for problem in found if problem["impact"] in ("serious", "critical"))
    return [(problem["id"], problem["nodes"][0]["html"]) for problem in grave]
