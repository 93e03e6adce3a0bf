"""The computer players that live in one background process, each with its copy of its view."""

import pickle
from typing import NamedTuple

from ardennes.bots.player import Player
from ardennes.bots.suggestion import Suggestion, suggest
from ardennes.formats.hosted import ContentIds
from ardennes.formats.levels import Directive, Level
from ardennes.hosting.thinking.child import Tell
from ardennes.rules.model.edition import Edition
from ardennes.rules.model.memos import remembered
from ardennes.rules.model.orders import Order
from ardennes.rules.model.position import View
from ardennes.rules.model.scenario import Options, Setup
from ardennes.rules.terms import Side
from ardennes.views import patch
from ardennes.views.patch import Patch

MOST_PLAYERS = 24
MOST_SETUPS = 12
"""Beyond these, the longest unused is forgotten. A player loses only its memory of past plans."""


class Appointment(NamedTuple):
    level: Level
    side: Side
    seed: str
    directives: tuple[Directive, ...] = ()


class Battle(NamedTuple):
    """What a blank view is made from."""

    ids: ContentIds
    content: bytes
    """The scenario, map and charts, pickled once for all the games of them."""
    options: Options
    edition: Edition

    @classmethod
    def of(cls, ids: ContentIds, view: View) -> "Battle":
        return cls(ids, _pickled(view.setup), view.options, view.edition)

    def view(self, whole: Patch) -> View:
        setup = _setups.pop(self.ids, None) or Setup(*pickle.loads(self.content))
        _setups[self.ids] = setup
        if len(_setups) > MOST_SETUPS:
            del _setups[next(iter(_setups))]
        return patch.apply(View.blank(setup, self.options, self.edition), whole)


@remembered(1)
def _pickled(setup: Setup) -> bytes:
    return pickle.dumps((setup.scenario, setup.map, setup.charts))


class Forgotten(Exception):
    pass


_setups: dict[ContentIds, Setup] = {}
_players: dict[str, tuple[Player, View]] = {}


def first_order(tell: Tell, name: str, who: Appointment, battle: Battle, whole: Patch) -> Order:
    _players[name] = Player(*who), battle.view(whole)
    if len(_players) > MOST_PLAYERS:
        del _players[next(iter(_players))]
    return next_order(tell, name, patch.NO_CHANGE)


def suggestion(tell: Tell, who: Appointment, battle: Battle, whole: Patch) -> Suggestion:
    return suggest(battle.view(whole), *who, progress=tell)


def next_order(tell: Tell, name: str, change: Patch) -> Order:
    """A player that fails is forgotten."""
    if name not in _players:
        raise Forgotten
    player, view = _players.pop(name)
    if change != patch.NO_CHANGE:
        view = patch.apply(view, change)
    order = player.next_order(view, tell)
    _players[name] = player, view
    return order
