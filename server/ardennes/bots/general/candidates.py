"""The plans that the general tries: its usual one, with some things made to matter more."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from ardennes.bots.assess import scoring
from ardennes.bots.general import evaluation
from ardennes.bots.levels import Skill
from ardennes.rules.model import hexes
from ardennes.rules.model.position import Truth, View
from ardennes.rules.terms import Side

BOLD = {"taking": 2, "exposure": 0.5, "place_stormed": 2, "own_step": 0.75}
WARY = {"taking": 0.5, "exposure": 2, "place_won": 1.5, "unseen_help": 1.3}
GUARDED = {"road_guarding": 4.0, "road_clearing": 2, "hunger": 3}
A_POCKET = 3
"""Steps."""


def leaning(skill: Skill, factors: dict[str, float]) -> Skill:
    changed = {name: getattr(skill.weights, name) * factor for name, factor in factors.items()}
    return replace(skill, weights=structs.replace(skill.weights, **changed))


def repairs(view: View, side: Side, usual: Skill, outcome: Truth) -> Iterator[Skill]:
    """Those that might mend what went wrong in the `outcome` of the usual plan."""
    ours = (p.hex for p in scoring.open_places(view) if view.holders.get(p.hex) is side)
    if lost := frozenset(hex_ for hex_ in ours if outcome.holders.get(hex_) is not side):
        yield replace(usual, priorities=lost)
    if evaluation.steps_cut_off(outcome, side) >= A_POCKET:
        yield leaning(usual, GUARDED)


def ventures(view: View, side: Side, usual: Skill) -> Iterator[Skill]:
    yield leaning(usual, BOLD)
    yield leaning(usual, WARY)
    stacks = view.stacks[side]

    def ripeness(hex_: hexes.Hex) -> float:
        near = sum(len(stacks[h]) for h in hexes.within(hex_, 4) if h in stacks)
        return view.setup.objectives[hex_].points * near

    theirs = (p.hex for p in scoring.open_places(view) if view.holders.get(p.hex) is not side)
    for hex_ in sorted(sorted(theirs), key=ripeness, reverse=True):
        if ripeness(hex_):
            yield replace(usual, priorities=frozenset([hex_]))  # a new main effort
