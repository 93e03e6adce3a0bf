"""The ways by which a stack could retreat without loss."""

from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.terms import Side


def ways_out(view: View, attacker: Side, target: Hex) -> list[Hex]:
    """The target's neighbours that hold its friends, or are empty and out of our reach."""
    ours, theirs = view.stacks[attacker], view.stacks[attacker.enemy]
    return [
        hex_
        for hex_ in view.board.neighbours[target]
        if hex_ in theirs or not (hex_ in ours or view.next_to_enemy(attacker.enemy, hex_))
    ]
