"""A person at a game page in a real browser, who acts by clicking."""

from playwright.sync_api import expect

SCREEN = {"width": 1440, "height": 900}
expect.set_options(timeout=30_000)  # It bounds a hang, and is no measure of speed.


class Visitor:
    """A browser profile of its own. It keeps every frame received and every console complaint."""

    def __init__(self, browser, **context):
        self.context = browser.new_context(
            **{"viewport": SCREEN, "reduced_motion": "reduce", **context}
        )
        self.page = self.context.new_page()
        self.frames = []
        self.complaints = []
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._keep))
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on("console", self._note)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        self.context.close()
        assert failure or not self.complaints, self.complaints

    @property
    def prompt(self):
        return self.page.locator("#prompt")

    @property
    def log(self):
        return self.page.locator("#log")

    def open(self, address):
        self.page.goto(address)
        return self

    def state(self, expression):
        """An expression over the page's store, such as "position.clock.phase"."""
        return self.page.evaluate(f"() => ardennes.store.state.{expression}")

    def wait_until(self, condition):
        """`condition` is JavaScript over `s`, the page's store."""
        self.page.evaluate(
            f"""() => new Promise((done, fail) => {{
                const holds = (s) => s && ({condition});
                const poll = () =>
                    holds(window.ardennes?.store.state) ? done() : setTimeout(poll, 15);
                setTimeout(() => fail(new Error({condition!r})), 60000);
                poll();
            }})"""
        )

    def wait_for_phase(self, side, phase):
        self.wait_until(
            f"s.position.clock.side == '{side}' && s.position.clock.phase == '{phase}'"
            f" && !s.backlog && !s.busy && (s.audience != '{side}' || s.agenda?.end)"
        )

    def point_of(self, hex_):
        self.wait_until("ardennes.map.board")
        point = self.page.evaluate(
            "(hex) => { ardennes.map.board.reveal(hex); return ardennes.map.board.pointOf(hex) }",
            hex_,
        )
        return point["x"], point["y"]

    def click_hex(self, hex_):
        self.page.mouse.click(*self.point_of(hex_))

    def button(self, name, *, exact=False):
        return self.page.get_by_role("button", name=name, exact=exact)

    def order(self, name, *, exact=False):
        """Click a button that gives an order, and wait until the order has been carried out."""
        number = self.state("number")
        self.button(name, exact=exact).first.click()
        self._settle(number)

    def move(self, start, end):
        number = self.state("number")
        self.click_hex(start)
        self.wait_until(f"s.choices?.reach && '{end}' in s.choices.reach.ends")
        self.click_hex(end)
        if self.state("pinned"):
            self.click_hex(end)
        self._settle(number)

    def end_phase(self):
        """Says yes to any warning."""
        self.wait_until("s.agenda?.end && !s.busy")
        number, warned = self.state("number"), self.state("agenda.warnings")
        self.button("End phase").click()
        if warned:
            self.button("End it").click()
        self._settle(number)

    def end_phases_until(self, phase=None):
        """Up to one of this player-turn's phases, or to the end of the player-turn."""
        side, turn = self.state("audience"), self.state("position.clock.turn")
        while True:
            self.end_phase()
            clock = self.state("position.clock")
            if (clock["side"], clock["turn"]) != (side, turn) or self.state("curtain"):
                assert phase is None, f"The player-turn ended before the {phase} phase."
                return
            if clock["phase"] in (phase, "over"):
                return

    def screenshot(self, path):
        self.page.wait_for_selector("canvas[aria-busy=false]")
        self.page.screenshot(path=path)

    def _settle(self, number):
        self.wait_until(f"s.number != {number} && !s.busy")

    def _keep(self, frame):
        self.frames.append(frame)

    def _note(self, message):
        if message.type in ("error", "warning"):
            self.complaints.append(message.text)
