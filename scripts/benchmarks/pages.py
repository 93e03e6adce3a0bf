"""What the game page sends for an order, at this commit or another.

It follows `commander.js`, and `tests/scale/test_real_play.py` holds it to the page in Chromium.
"""

import json
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import msgspec

from ardennes.engine.game import Transition
from ardennes.rules.terms import Phase
from benchmarks import clicks, seating
from benchmarks.clicks import Aim, Click, Pick, Select
from benchmarks.commits import ROOT, Commit
from benchmarks.load import Exchange

Message = dict[str, object]

ASK_AGENDA: Message = {"type": "ask_agenda"}
_CLEARING = ("move", "assault", "overrun", "barrage", "advance", "withdraw", "exit", "end_phase")


class Page(NamedTuple):
    """The ways in which the pages of different commits differ."""

    can_skip_phases: bool
    names_spotter: bool
    asks_with_order: bool
    """For the agenda. It then asks nothing about a selection that the order has used up."""
    aims_at_friends: bool
    """It asks about the hex of a stack that it selects, and not only in the Barrage Phase."""

    @classmethod
    def of(cls, commit: Commit | None) -> "Page":
        checkout = commit.folder if commit else ROOT
        source = next((checkout / "static" / "js").rglob("commander.js")).read_text()
        signs = ("skip", "spotter", "#isGiving")
        return cls(*(sign in source for sign in signs), "mayBeTarget" not in source)


class Act(NamedTuple):
    """A recorded order as the player gives it, which is the same for every page."""

    exchange: Exchange
    clicks: list[Click]
    survivors: list[str] | None
    """Of the selection. `None` if the order ends the phase, or nothing was clicked."""


class Traffic(NamedTuple):
    """The messages of one order, in the order in which they are sent."""

    before: list[list[str]]
    """For each click. Its answers are awaited before the next."""
    order: Exchange
    along: list[str]
    after: list[str]
    enemy: str
    """Asked on an update, unless that says that the agenda stands."""


def acts(steps: Sequence[Transition]) -> list[Act]:
    """The orders after the first step."""
    found = []
    for exchange, (before, after) in zip(seating.script(steps), pairwise(steps), strict=True):
        side, order = after.entry.side, after.entry.order
        assert side
        assert order
        was, now = before.game.view(side), after.game.view(side)
        made = clicks.leading_to(was, order)
        selections = [click.units for click in made if not isinstance(click, Aim)]
        stays = made and (was.now.side, was.now.phase) == (now.now.side, now.now.phase)
        survivors = [id_ for id_ in selections[-1] if id_ in now.units] if stays else None
        found.append(Act(exchange, made, survivors))
    return found


def as_sent(page: Page, exchange: Exchange) -> Exchange:
    """The first release refuses a field that it does not know, even an empty one."""
    order = json.loads(exchange.message)
    order["order"] = {name: value for name, value in order["order"].items() if value is not None}
    if not page.can_skip_phases:
        del order["skip"]
    return exchange._replace(message=msgspec.json.encode(order).decode())


def traffic(page: Page, act: Act) -> Traffic:
    order = json.loads(act.exchange.message)
    hex_ = next((click.hex for click in act.clicks if isinstance(click, Pick)), "")
    page = page._replace(aims_at_friends=page.aims_at_friends or order["phase"] == Phase.BARRAGE)
    before = [_sent(_questions(page, hex_, click)) for click in act.clicks]
    cleared = page.asks_with_order and order["order"]["type"] in _CLEARING
    kept = act.survivors is not None and not cleared
    again = _questions(page, hex_, Pick(hex_, act.survivors)) if kept else []
    along, after = ([ASK_AGENDA], again) if page.asks_with_order else ([], [*again, ASK_AGENDA])
    exchange = as_sent(page, act.exchange)
    return Traffic(before, exchange, _sent(along), _sent(after), *_sent([ASK_AGENDA]))


def _questions(page: Page, hex_: str, click: Click) -> list[Message]:
    choices: Message = {"type": "ask_choices", "units": click.units}
    target: Message = {"type": "ask_target", "hex": hex_, "air": 0}
    match click:
        case Pick(_, units):
            return [choices, *[target] * page.aims_at_friends] if units else [target]
        case Select():
            return [choices]
        case Aim(units, air, spotter):
            named = {"spotter": spotter} if spotter and page.names_spotter else {}
            return [target | {"units": units, "air": air} | named]


def _sent(messages: list[Message]) -> list[str]:
    return [msgspec.json.encode(each | {"id": seating.order_id()}).decode() for each in messages]
