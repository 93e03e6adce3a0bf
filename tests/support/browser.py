"""A real headless Chromium, through either of Playwright's APIs."""

import shutil

# The headless shell comes first: the full browser builds a whole window for each player's context.
NAMES = ["chromium-headless-shell", "chromium", "chromium-browser"]

# Chromium would otherwise call home, which tests neither need nor may be able to do.
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def launch_chromium(playwright):
    """The Chromium on PATH, else the one that Playwright installed."""
    on_path = next(filter(None, map(shutil.which, NAMES)), None)
    return playwright.chromium.launch(executable_path=on_path, args=QUIET)
