"""Answers that an order leaves as they were, so that an agenda costs only what has changed."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from collections.abc import Set as AbstractSet
from itertools import filterfalse
from typing import Any, TypeVar

from msgspec.structs import replace

from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Ledger
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.model.tables import TABLES
from ardennes.views.outlook import Scorekeeper

Answer = TypeVar("Answer")
Ids = tuple[UnitId, ...]
Lists = Sequence[Ids]
Changed = Mapping[str, AbstractSet[str]]
"""The keys of the rows that may differ, in each table that has any."""

_LOCAL = ("units", "statuses", "works", "ledgers")
_UNREAD = ("counters", "contacts", "entrenched", "holders", "tallies")
_READ = tuple(name for name in TABLES if name not in _UNREAD)
_FAR_REACHING = tuple(name for name in _READ if name not in _LOCAL)
"""A change in one of these tables, as in any that is added, forgets every answer."""


class Recall:
    """It follows one audience from view to view, in any order. Use it in one thread at a time."""

    def __init__(self) -> None:
        self._view: View | None = None
        self._near: dict[tuple[object, int], dict[Hex, Any]] = {}
        self._of_army: dict[object, Any] = {}
        self._rosters: dict[tuple[object, int], _Roster] = {}
        self.scorekeeper = Scorekeeper()

    def near(
        self,
        view: View,
        question: Callable[[View, Hex], Answer],
        radius: int,
        places: Collection[Hex],
    ) -> list[Answer]:
        """The answer for each place, to a question that reads only what is within `radius`."""
        self._follow(view)
        known = self._near.setdefault((question, radius), {})
        for hex_ in filterfalse(known.__contains__, places):
            known[hex_] = question(view, hex_)
        return list(map(known.__getitem__, places))

    def of_stacks(
        self, view: View, question: Callable[[View, Hex], Lists], radius: int
    ) -> list[Ids]:
        """The lists of units that each of the side's stacks gives, joined and sorted."""
        self._follow(view)
        stacks, roster = view.stacks[view.now.side], self._rosters.get((question, radius))
        if roster is None:
            roster = self._rosters[question, radius] = _Roster(set(stacks))
        for hex_ in roster.stale & roster.answers.keys():
            roster.drop(hex_)
        for hex_ in filter(stacks.__contains__, roster.stale):
            roster.add(hex_, question(view, hex_))
        roster.stale.clear()
        return [tuple(ids) for ids in roster.lists.values()]

    def of_army(self, view: View, question: Callable[[View], Answer]) -> Answer:
        """The answer to a question that reads which of the side's units are left, but not where."""
        self._follow(view)
        if question not in self._of_army:
            self._of_army[question] = question(view)
        answer: Answer = self._of_army[question]
        return answer

    def _follow(self, view: View) -> None:
        before, self._view = self._view, view
        if before is view:
            return
        changed = _keys_changed(before, view) if before else {}
        if before is None or _far_reaching_change(before, view, changed):
            self._near, self._of_army, self._rosters = {}, {}, {}
            return
        if any((id_ in before.units) != (id_ in view.units) for id_ in changed.get("units", ())):
            self._of_army = {}
        stirred = _stirred(before, view, changed)
        for (_, radius), known in self._near.items():
            for hex_ in stirred:
                for stale in known.keys() & hexes.within(hex_, radius):
                    del known[stale]
        for (_, radius), roster in self._rosters.items():
            roster.stale.update(*(hexes.within(hex_, radius) for hex_ in stirred))


class _Roster:
    """Sorted lists for a whole army, mended a stack at a time."""

    def __init__(self, stale: set[Hex]) -> None:
        self.stale = stale
        self.answers: dict[Hex, Lists] = {}
        self.lists: dict[int, list[UnitId]] = defaultdict(list)

    def add(self, hex_: Hex, answer: Lists) -> None:
        self.answers[hex_] = answer
        for place, ids in enumerate(answer):
            joined = self.lists[place]
            for id_ in ids:
                insort(joined, id_)

    def drop(self, hex_: Hex) -> None:
        for place, ids in enumerate(self.answers.pop(hex_)):
            for id_ in ids:
                del self.lists[place][bisect_left(self.lists[place], id_)]


def _keys_changed(before: View, view: View) -> Changed:
    if view.is_fork_of(before):
        return view.written
    found = {name: _differing(before.table(name), view.table(name)) for name in _READ}
    return {name: keys for name, keys in found.items() if keys}


def _far_reaching_change(before: View, view: View, changed: Changed) -> bool:
    sides = view.ledgers if "ledgers" in changed else ()
    return (
        before.now != view.now
        or before.ledgers.keys() != view.ledgers.keys()
        or any(_standing(before.ledgers[side]) != _standing(view.ledgers[side]) for side in sides)
        or not changed.keys().isdisjoint(_FAR_REACHING)
    )


def _standing(ledger: Ledger) -> Ledger:
    """Without the notes that concern only their own hexes."""
    return replace(ledger, attacked=(), passed={}, opening=None, vacated=(), mines=())


def _stirred(before: View, view: View, changed: Changed) -> set[Hex]:
    """The hexes in which anything differs."""
    ids = (*changed.get("units", ()), *changed.get("statuses", ()))
    found = {each.units[id_].hex for each in (before, view) for id_ in ids if id_ in each.units}
    for side, ledger in view.ledgers.items() if "ledgers" in changed else ():
        found |= {*ledger.attacked} ^ {*before.ledgers[side].attacked}
        found |= _differing(before.ledgers[side].passed, ledger.passed)
    return found.union(changed.get("works", ()))


def _differing(before: Mapping[str, object], after: Mapping[str, object]) -> set[str]:
    if before is after:
        return set()
    old = before.get
    found = {key for key, row in after.items() if (was := old(key)) is not row and was != row}
    kept = len(after) - sum(key not in before for key in found)
    return found if kept == len(before) else found | (before.keys() - after.keys())
