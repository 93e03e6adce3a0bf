"""A scenario's formations: their names, their colours and the tree that they form."""

import re
from collections.abc import Iterator, Sequence

from ardennes.content.checking.turns import Calendar
from ardennes.content.drafts.draft import FormationDraft, LaterOrdersDraft, ScenarioDraft
from ardennes.content.drafts.problems import Keys, Problems
from ardennes.content.drafts.spelling import fold, shown, suggestion
from ardennes.rules.model.formations import Echelon, Formation, LaterOrders
from ardennes.rules.terms import Side

_HIGHEST_FIRST = list(Echelon)


class FormationIndex:
    """Finds a side's formation by its name or its short name."""

    def __init__(self, drafts: Sequence[FormationDraft]) -> None:
        self._drafts = drafts
        self._named = {(f.side, _key(name)): f for f in drafts for name in (f.name, f.known_as)}

    def find(self, side: Side, name: str) -> FormationDraft | None:
        return self._named.get((side, _key(name)))

    def why_unknown(self, side: Side, name: str) -> str:
        if self.find(side.enemy, name):
            return f"{shown(name)} is a {side.enemy.label} formation, not a {side.label} one"
        choices = (formation.known_as for formation in self._drafts if formation.side is side)
        return f"unknown formation {shown(name)}{suggestion(name, choices)}"


def check_formations(problems: Problems, drafts: Sequence[FormationDraft]) -> tuple[Formation, ...]:
    _check_names(problems, drafts)
    return check_tree(problems, drafts)


def check_tree(problems: Problems, drafts: Sequence[FormationDraft]) -> tuple[Formation, ...]:
    """Counters hold only the full name, so drafts that share one are one formation."""
    named = FormationIndex(drafts)
    tree: dict[tuple[Side, str], Formation] = {}
    first: dict[tuple[Side, str], int] = {}
    for index, draft in enumerate(drafts):
        keys = ("formations", index, "parent")
        parent = named.find(draft.side, draft.parent) if draft.parent else None
        if draft.parent and not parent and problems.intact("formations"):
            problems.flag(keys, named.why_unknown(draft.side, draft.parent))
        if parent and _outranks(draft, parent) and problems.intact("formations"):
            cause = f"{shown(draft.parent)} is of a lower echelon: {parent.echelon}"
            problems.flag(keys, f"{cause} is below {draft.echelon}")
            parent = None
        above = parent.name if parent else None
        formation = Formation(
            draft.name, draft.side, draft.echelon, above, draft.advance, draft.hold
        )
        earlier = first.setdefault((draft.side, draft.name), index)
        if tree.setdefault((draft.side, draft.name), formation) != formation:
            cause = f"{shown(draft.name)} has another parent or echelon"
            problems.flag(("formations", index), cause, other=("formations", earlier))
    for side, name in _loops(tree):
        cause = f"{shown(name)} would be under its own command"
        problems.flag(("formations", first[side, name], "parent"), cause)
    return tuple(tree.values())


def check_later_orders(
    problems: Problems, draft: ScenarioDraft, calendar: Calendar
) -> Iterator[LaterOrders]:
    named = FormationIndex(draft.formations)
    for index, orders in enumerate(draft.later_orders):
        keys = ("later_orders", index)
        turn = calendar.number(problems, (*keys, "from"), orders.since)
        _check_one_kind(problems, keys, orders)
        if formation := named.find(orders.side, orders.formation):
            yield LaterOrders(orders.side, formation.name, turn, orders.advance, orders.hold)
        elif problems.intact("formations"):
            problems.flag((*keys, "formation"), named.why_unknown(orders.side, orders.formation))


def _check_one_kind(
    problems: Problems, keys: Keys, orders: FormationDraft | LaterOrdersDraft
) -> None:
    if orders.advance and orders.hold:
        problems.flag((*keys, "hold"), "it is also told to advance; keep one")


def _key(name: str) -> str:
    return fold(name.lower())


def _outranks(one: FormationDraft, other: FormationDraft) -> bool:
    return _HIGHEST_FIRST.index(one.echelon) < _HIGHEST_FIRST.index(other.echelon)


def _check_names(problems: Problems, drafts: Sequence[FormationDraft]) -> None:
    first: dict[tuple[Side, str], int] = {}
    for index, formation in enumerate(drafts):
        earlier = first.setdefault((formation.side, _key(formation.known_as)), index)
        if earlier != index:
            cause = f"{shown(formation.known_as)} is already used"
            problems.flag(("formations", index, "short"), cause, other=("formations", earlier))
        _check_one_kind(problems, ("formations", index), formation)
        if not re.fullmatch(r"#[0-9a-f]{6}", formation.colour):
            cause = f'{shown(formation.colour)} is not a colour such as "#1f3a6e"'
            problems.flag(("formations", index, "colour"), cause)


def _loops(tree: dict[tuple[Side, str], Formation]) -> list[tuple[Side, str]]:
    """One formation of each loop. Each is climbed through once, however long the chains are."""
    climbed_from: dict[tuple[Side, str], tuple[Side, str]] = {}
    loops = []
    for start in tree:
        at = start
        while at in tree and at not in climbed_from:
            climbed_from[at] = start
            at = (at[0], tree[at].parent or "")
        if climbed_from.get(at) == start and tree[at].parent:
            loops.append(at)
    return loops
