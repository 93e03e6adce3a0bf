"""How much one client may ask of one worker. `ARDENNES_LIMITS` changes or lifts the rates."""

import math
import os
import time
from collections import Counter
from collections.abc import Callable
from contextvars import ContextVar
from functools import cache

MOST_UPLOAD_BYTES = 16 * 1024 * 1024
MOST_RECORD_BYTES = 128 * 1024 * 1024
REMEMBERED_CLIENTS = 10_000

DEFAULTS = {
    "messages": 10_000,
    "chat": 120,
    "games": 1000,
    "replays": 30,
    "downloads": 600,
    "sockets": 500,
}
PERIODS = {"messages": 10, "chat": 60, "games": 3600, "replays": 3600, "downloads": 60}
"""Seconds. A period's worth may be used at once, and comes back evenly over the period."""

client: ContextVar[str] = ContextVar("client", default="")
"""The address that the request or socket in hand came from."""


class BadLimits(Exception):
    """One line, for whoever runs the server."""


class TooOften(Exception):
    """Nothing was done. It may be asked for again after `seconds`."""

    def __init__(self, what: str, seconds: int) -> None:
        wait = "a moment" if seconds <= 1 else f"{seconds} seconds"
        super().__init__(f"Too many {what} in a short time. Try again in {wait}.")
        self.seconds = seconds


def parse(setting: str) -> dict[str, float]:
    """Takes "off", or changes such as "games=50,sockets=off"."""
    if setting.strip() == "off":
        return dict.fromkeys(DEFAULTS, math.inf)
    limits: dict[str, float] = dict(DEFAULTS)
    for change in filter(None, setting.replace(" ", "").split(",")):
        name, _, value = change.partition("=")
        if name not in DEFAULTS or not (value == "off" or (value.isdecimal() and int(value))):
            raise BadLimits(
                f"ARDENNES_LIMITS cannot hold {change!r}. Write off, or NAME=NUMBER "
                f"with commas between, where NAME is one of: {', '.join(DEFAULTS)}."
            )
        limits[name] = math.inf if value == "off" else int(value)
    return limits


@cache
def configured() -> dict[str, float]:
    return parse(os.environ.get("ARDENNES_LIMITS", ""))


class Allowance:
    """A token bucket."""

    __slots__ = ("_clock", "_left", "_most", "_name", "_when")

    def __init__(self, name: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._name, self._clock = name, clock
        self._left = self._most = configured()[name]
        self._when = clock()

    def spend(self) -> None:
        if self._most == math.inf:
            return
        now, rate = self._clock(), self._most / PERIODS[self._name]
        self._left, self._when = min(self._most, self._left + (now - self._when) * rate), now
        if self._left < 1:
            what = {"chat": "chat lines", "games": "new games"}.get(self._name, self._name)
            raise TooOften(what, math.ceil((1 - self._left) / rate))
        self._left -= 1


_allowances: dict[tuple[str, str], Allowance] = {}
_sockets: Counter[str] = Counter()


def spend(name: str) -> None:
    """From the allowance of the client in hand. The client longest silent is forgotten first."""
    key = (name, client.get())
    allowance = _allowances.pop(key) if key in _allowances else Allowance(name)
    _allowances[key] = allowance
    if len(_allowances) > REMEMBERED_CLIENTS:
        del _allowances[next(iter(_allowances))]
    allowance.spend()


def open_socket() -> bool:
    """Whether the client in hand may have another. If so, `close_socket` must follow."""
    if _sockets[client.get()] >= configured()["sockets"]:
        return False
    _sockets[client.get()] += 1
    return True


def close_socket() -> None:
    _sockets[client.get()] -= 1
    if not _sockets[client.get()]:
        del _sockets[client.get()]
