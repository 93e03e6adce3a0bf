"""axe-core, from the Python package that ships it, so that the tests need no Node.js."""

from importlib.resources import files

AXE = files("axe_playwright_python") / "axe.min.js"


def serious_problems(page, selector):
    """What axe-core finds serious or critical inside an element."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("(within) => axe.run(within, {resultTypes: ['violations']})", selector)
    return [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in found["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
