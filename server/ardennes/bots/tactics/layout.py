"""Where each piece would stand and whom it would assault, and what all that is worth."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ardennes.bots.tactics.appraisal import Appraisal
from ardennes.bots.tactics.pieces import Piece
from ardennes.bots.tactics.targets import Attempt, Target
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.terms import Mobility

Placing = tuple[Hex, Hex | None]
"""A post, and a target."""

STRIKING_RANGE = {Mobility.LEG: 2, Mobility.MECH: 3}
"""Hexes from which a prepared unit can come up to a target."""


class Layout:
    """`worth` counts only the pieces that are placed: one that is lifted is nowhere."""

    def __init__(self, targets: Iterable[Target], appraisal: Appraisal, limit: int) -> None:
        self.targets = {target.hex: target for target in targets}
        self.worth = 0.0
        self.stacks: dict[Hex, list[Piece]] = defaultdict(list)
        self._stack_worth, self._idling, self._limit = appraisal.stack, appraisal.idling, limit
        self._stack_worths: dict[tuple[Hex, int], float] = {}
        self._marks: dict[Hex, int] = defaultdict(int)
        """The `bit` of each piece in a hex."""
        self._used: dict[Hex, int] = defaultdict(int)
        self._closed = dict.fromkeys(self.targets, 0)
        self._worths = {h: target.worth((), 0, 0) for h, target in self.targets.items()}
        self._near: dict[Mobility, dict[Hex, list[Target]]] = {each: {} for each in Mobility}
        for target in self.targets.values():
            for mobility, near in self._near.items():
                for hex_ in hexes.within(target.hex, STRIKING_RANGE[mobility]):
                    near.setdefault(hex_, []).append(target)

    def has_room(self, hex_: Hex, stacking: int) -> bool:
        return self._used[hex_] + stacking <= self._limit

    def near(self, piece: Piece, hex_: Hex) -> Sequence[Target]:
        return self._near[piece.counter.mobility].get(hex_, ())

    def attempt(self, target: Target) -> Attempt:
        return target.attempt(target.party, self._closed[target.hex])

    def gain(self, piece: Piece, hex_: Hex, aim: Hex | None) -> float:
        """What placing a lifted piece would add."""
        gain, before = self._own_gain(piece, hex_, aim), piece.hex
        piece.hex = hex_
        for target in self.near(piece, hex_):
            party = [*target.party, piece] if target.hex == aim else target.party
            closed = self._closed[target.hex] | target.closes.get(hex_, 0)
            worth = target.worth(party, closed, target.massed + piece.attack)
            gain += worth - self._worths[target.hex]
        piece.hex = before
        return gain

    def place(self, piece: Piece, hex_: Hex, aim: Hex | None) -> None:
        self.worth += self._own_gain(piece, hex_, aim)
        piece.hex, piece.target = hex_, aim
        self.stacks[hex_].append(piece)
        self._marks[hex_] |= piece.bit
        self._used[hex_] += piece.stacking
        if aim:
            self.targets[aim].party.append(piece)
        for target in self.near(piece, hex_):
            target.massed += piece.attack
            self._closed[target.hex] |= target.closes.get(hex_, 0)
            self._revalue(target)

    def lift(self, piece: Piece) -> Placing:
        hex_, aim = piece.hex, piece.target
        self.stacks[hex_].remove(piece)
        self._marks[hex_] ^= piece.bit
        self._used[hex_] -= piece.stacking
        self.worth -= self._own_gain(piece, hex_, aim)
        if aim:
            self.targets[aim].party.remove(piece)
        for target in self.near(piece, hex_):
            target.massed -= piece.attack
            if not self._marks[hex_] and hex_ in target.closes:
                closed, marks = 0, self._marks
                for post, ways in target.closes.items():
                    if marks.get(post):
                        closed |= ways
                self._closed[target.hex] = closed
            self._revalue(target)
        return hex_, aim

    def _own_gain(self, piece: Piece, hex_: Hex, aim: Hex | None) -> float:
        """All but what comes of the targets."""
        marks, known = self._marks[hex_], self._stack_worths
        if (without := known.get((hex_, marks))) is None:
            without = known[hex_, marks] = self._stack_worth(hex_, self.stacks[hex_])
        if (with_ := known.get((hex_, marks | piece.bit))) is None:
            stack = [*self.stacks[hex_], piece]
            with_ = known[hex_, marks | piece.bit] = self._stack_worth(hex_, stack)
        idle = 0 if aim else self._idling(piece, hex_)
        return piece.merits.get(hex_, 0) + with_ - without - idle

    def _revalue(self, target: Target) -> None:
        worth = target.worth(target.party, self._closed[target.hex], target.massed)
        self.worth += worth - self._worths[target.hex]
        self._worths[target.hex] = worth
