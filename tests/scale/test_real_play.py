"""The benchmark's real play sends just what the page does, today and at the first release."""

import asyncio
import json
from itertools import islice

import pytest
from playwright.async_api import async_playwright

from ardennes.rules.terms import Side
from ardennes.web.guards import COOKIE
from benchmarks import commits, load, real_play, seating
from benchmarks.pages import Page, acts
from benchmarks.recording import Recording
from support.browser import launch_chromium
from support.processes import PATIENCE, Server
from trust.staging import own_redis

FIRST, LAST = 84, 104
KINDS = {"move", "end_phase", "assault", "advance", "withdraw", "stand", "build", "barrage"}
KEEP_TRAFFIC = """
window.sent = [];
window.unanswered = new Set();
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => unanswered.delete(JSON.parse(data).id));
  }
  send(text) {
    const { id, ...message } = JSON.parse(text);
    unanswered.add(id);
    if (message.type !== "ping") sent.push(message);
    super.send(text);
  }
};
window.settled = async (number) => {
  for (let quiet = 0; quiet < 2; ) {
    await new Promise((done) => setTimeout(done));
    const s = window.ardennes?.store.state;
    const idle = s?.agenda && s.number >= number && !s.busy && !s.backlog && !unanswered.size;
    quiet = idle ? quiet + 1 : 0;
  }
};
"""
# What the board and the panels call when they are clicked.
ACT = """async ([clicks, order]) => {
  const { commander } = ardennes;
  commander.caution = () => null;
  commander.clear();
  for (const [kind, ...details] of clicks) {
    if (kind === "Pick") commander.pick(details[0]);
    if (kind === "Select") commander.select(details[0]);
    if (kind === "Aim") commander.aim(details[0], details[1], details[2] ?? undefined);
    await settled(0);
  }
  await (order.type === "move" ? commander.march(order) : commander.give(order));
}"""


async def sent_by_load(match):
    sent = {side: [] for side in Side}
    for side, socket in zip(Side, match.sockets, strict=True):

        async def keep(text, send=socket.send, kept=sent[side]):
            kept.append({name: value for name, value in json.loads(text).items() if name != "id"})
            await send(text)

        socket.send = keep
    await match.play(match.script)
    return sent


async def sent_by_pages(browser, address, cookies, steps, given, orders):
    pages = {}
    for side in Side:
        context = await browser.new_context(viewport={"width": 400, "height": 300})
        await context.add_cookies([{"name": COOKIE, "value": cookies[side], "url": address}])
        await context.add_init_script(KEEP_TRAFFIC)
        pages[side] = await context.new_page()
        await pages[side].goto(f"{address}{side}")
        await pages[side].evaluate(
            "settled(0).then(() => { sent = []; ardennes.inbox.speed = Infinity })"
        )
    for step, act, order in zip(steps[1:], given, orders, strict=True):
        clicks = [[type(click).__name__, *click] for click in act.clicks]
        await pages[step.entry.side].evaluate(ACT, [clicks, order])
        for side, page in pages.items():
            await page.evaluate("(n) => settled(n)", step.game.viewpoints[side.audience].number)
    return {side: await page.evaluate("sent") for side, page in pages.items()}


@pytest.mark.parametrize("release", ["today", "first"])
async def test_the_load_sends_what_the_pages_send(release, tmp_path, tmp_path_factory, monkeypatch):
    monkeypatch.setattr(commits, "CACHE", tmp_path_factory.mktemp("bench"))
    commit = commits.export(commits.FIRST_RELEASE) if release == "first" else None
    steps = list(islice(Recording("celles", 1).steps(), FIRST, LAST + 1))
    given, cookies = acts(steps), seating.COOKIES
    page = Page.of(commit)
    settings = {"ARDENNES_LIMITS": "off", **(commit.variables if commit else {})}
    with own_redis() as redis, Server(tmp_path, redis_url=redis.url, env=settings) as server:
        loaded, clicked = commits.plant(redis.url, "celles", [FIRST, FIRST], cookies)
        match = await real_play.match(f"127.0.0.1:{server.port}", loaded, page, given)
        by_load = await sent_by_load(match)
        await load.close(match.sockets)
        orders = [json.loads(traffic.order.message)["order"] for traffic in match.script]
        async with asyncio.timeout(2 * PATIENCE), async_playwright() as playwright:
            browser, address = await launch_chromium(playwright), f"{server.url}/games/{clicked}/"
            by_pages = await sent_by_pages(browser, address, cookies, steps, given, orders)
            await browser.close()
    assert by_load == by_pages
    assert {order["type"] for order in orders} == KINDS
    assert {type(click).__name__ for act in given for click in act.clicks} == {
        "Pick",
        "Select",
        "Aim",
    }
