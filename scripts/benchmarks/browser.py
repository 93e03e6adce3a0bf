"""The campaign in a new browser: time to a usable board, bytes sent, and script while panning."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager
from itertools import islice
from statistics import median

from playwright.async_api import Browser, CDPSession, Page, async_playwright

from ardennes.store.database import Database
from ardennes.web.guards import COOKIE
from benchmarks import seating, servers
from benchmarks.machine import Figures, milliseconds
from benchmarks.recording import recording
from support.browser import launch_chromium

LOADS = 3
DRAG_STEPS = 40

# Usable: the ground in view is painted, the counters are known, and the prompt has its orders.
WATCH = """
const request = requestAnimationFrame, byFrame = new Map();
window.scriptByFrame = byFrame;
window.requestAnimationFrame = (draw) => request((frame) => {
  const began = performance.now();
  draw(frame);
  byFrame.set(frame, (byFrame.get(frame) ?? 0) + performance.now() - began);
});
window.usableAt = new Promise((done) => {
  const poll = () => {
    const painted = document.querySelector("canvas[aria-busy=false]");
    if (painted && window.ardennes?.store.state.agenda) done(performance.now());
    else setTimeout(poll, 10);
  };
  poll();
});
"""


async def measure() -> Figures:
    """Half-way through the game, as the side to play, in a 1440 by 900 window with no GPU."""
    campaign = recording("campaign")
    step = next(islice(campaign.steps(), len(campaign.orders) // 2, None))
    side = step.game.truth.now.side
    with servers.ardennes() as server:
        async with aclosing(Database(server.redis_url)) as database:
            games = [await seating.plant(database, step) for _ in range(LOADS)]
        async with chromium() as browser:
            base, cookie = f"http://{server.address}", seating.COOKIES[side]
            visits = [await _visit(browser, f"{base}/games/{g}/{side}", cookie) for g in games]
    return {name: median(visit[name] for visit in visits) for name in visits[0]}


@asynccontextmanager
async def chromium() -> AsyncIterator[Browser]:
    async with async_playwright() as playwright:
        browser = await launch_chromium(playwright)
        yield browser
        await browser.close()


async def _visit(browser: Browser, address: str, cookie: str) -> dict[str, float]:
    context = await browser.new_context(viewport={"width": 1440, "height": 900})
    await context.add_cookies(
        [{"name": COOKIE, "value": cookie, "domain": "127.0.0.1", "path": "/"}]
    )
    await context.add_init_script(WATCH)
    page, sizes, requests = await context.new_page(), [], []
    page.on("websocket", lambda ws: ws.on("framereceived", lambda f: sizes.append(len(f))))
    context.on("requestfinished", lambda request: requests.append(request))
    await page.goto(address)
    usable = await page.evaluate("usableAt")
    socket_bytes = sum(sizes)
    for request in list(requests):
        size = await request.sizes()
        sizes.append(size["responseBodySize"] + size["responseHeadersSize"])
    figures = {
        "usable_ms": round(usable),
        "requests": len(requests),
        "bytes": sum(sizes),
        "socket_bytes": socket_bytes,
    }
    session = await context.new_cdp_session(page)
    await session.send("Performance.enable", {"timeDomain": "threadTicks"})
    figures |= await _pan(page, session, "opening")
    await page.evaluate("ardennes.map.board.zoomBy(1 / ardennes.map.board.zoom)")
    figures |= await _pan(page, session, "close")
    await context.close()
    return figures


async def _pan(page: Page, session: CDPSession, zoom: str) -> dict[str, float]:
    """The mean is processor time in all script; the centile, elapsed time in drawing."""
    await page.wait_for_selector("canvas[aria-busy=false]")
    await page.mouse.move(800, 500)
    await page.mouse.down()
    await page.evaluate("scriptByFrame.clear()")
    before = await script_seconds(session)
    await page.mouse.move(300, 300, steps=DRAG_STEPS)
    await page.mouse.move(800, 500, steps=DRAG_STEPS)
    script = await script_seconds(session) - before
    frames = [ms / 1000 for ms in await page.evaluate("[...scriptByFrame.values()]")]
    await page.mouse.up()
    return {
        f"{zoom}_zoom_frames": len(frames),
        f"{zoom}_zoom_script_mean_ms": round(1000 * script / len(frames), 2),
        f"{zoom}_zoom_script_p95_ms": milliseconds(frames, 0.95),
    }


async def script_seconds(session: CDPSession) -> float:
    metrics = (await session.send("Performance.getMetrics"))["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "ScriptDuration")
