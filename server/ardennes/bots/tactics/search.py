"""Improving a layout: a piece at a time, a stack at a time, and an assault at a time."""

from collections.abc import Iterator, Sequence
from math import inf

from ardennes.bots.tactics.layout import Layout, Placing
from ardennes.bots.tactics.pieces import Piece
from ardennes.bots.tactics.targets import Target
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.movement import crossings

BETTER = 1e-3
MOST_ATTACKERS = 9
STACK_POSTS = 12


class Search:
    def __init__(self, view: View, layout: Layout, pieces: Sequence[Piece]) -> None:
        """`pieces` are those that it may move. Every piece has been placed."""
        self._view, self._layout, self._pieces = view, layout, pieces
        self._placings: dict[Piece, list[Placing]] = {}

    def improve(self, rounds: int) -> None:
        layout = self._layout
        self._settle(self._pieces)
        for _ in range(rounds):
            before = layout.worth
            self._move_stacks()
            for target in sorted(
                layout.targets.values(), key=lambda t: t.strength / (1 + t.ground)
            ):
                self._call_off(target)
                self._mount(target)
            self._settle(self._pieces)
            if layout.worth < before + 0.05:
                return

    def _settle(self, pieces: Sequence[Piece]) -> None:
        for piece in pieces:
            self._put_back(piece, self._layout.lift(piece))

    def _put_back(self, piece: Piece, was: Placing) -> None:
        layout, best = self._layout, was
        most = layout.gain(piece, *was) if layout.has_room(was[0], piece.stacking) else -inf
        for placing in self._placings_of(piece):
            hex_, aim = placing
            if layout.has_room(hex_, piece.stacking):
                gain = layout.gain(piece, hex_, aim)
                if gain > most + BETTER:
                    best, most = placing, gain
        layout.place(piece, *best)

    def _placings_of(self, piece: Piece) -> list[Placing]:
        if piece not in self._placings:
            self._placings[piece] = [
                (hex_, aim) for hex_ in piece.merits for aim in (None, *self._aims(piece, hex_))
            ]
        return self._placings[piece]

    def _aims(self, piece: Piece, hex_: Hex) -> Iterator[Hex]:
        for target in self._layout.near(piece, hex_) if piece.fights else ():
            if hex_ in target.posts and self._crosses(piece, hex_, target.hex):
                yield target.hex

    def _crosses(self, piece: Piece, post: Hex, target: Hex) -> bool:
        view = self._view
        wet = post in view.board.banks and crossings.barred(view, piece.unit, post, target)
        return not wet and target not in view.ledgers[piece.unit.side].attacked

    def _move_stacks(self) -> None:
        """Units that are safe together would each be in danger by going first."""
        layout = self._layout
        for start in sorted({piece.hex for piece in self._pieces}):
            stack = [piece for piece in layout.stacks[start] if piece.merits and not piece.target]
            if len(stack) < 2:
                continue
            shared = [h for h in stack[0].merits if all(h in piece.merits for piece in stack)]
            shared.sort(key=lambda h: -sum(piece.merits[h] for piece in stack))
            best, most = start, layout.worth
            for piece in stack:
                layout.lift(piece)
            for hex_ in shared[:STACK_POSTS]:
                if layout.has_room(hex_, sum(piece.stacking for piece in stack)):
                    for piece in stack:
                        layout.place(piece, hex_, None)
                    if layout.worth > most + BETTER:
                        best, most = hex_, layout.worth
                    for piece in stack:
                        layout.lift(piece)
            for piece in stack:
                layout.place(piece, best, None)

    def _call_off(self, target: Target) -> None:
        """An assault may hold each of its party, and yet be worth less than their other work."""
        layout, party = self._layout, [piece for piece in target.party if piece.merits]
        if len(party) < 2:
            return
        before, was = layout.worth, [(piece, layout.lift(piece)) for piece in party]
        for piece, (hex_, _) in was:
            layout.place(piece, hex_, None)
        self._settle(party)
        if layout.worth < before + BETTER:
            self._restore(was)

    def _mount(self, target: Target) -> None:
        """Prepared from all round it, or off the march from each hex beside it."""
        able = {
            piece: posts
            for piece in self._pieces
            if piece.fights
            and (posts := [h for h in target.posts if h in piece.merits])
            and (posts := [h for h in posts if self._crosses(piece, h, target.hex)])
        }
        if not able or target.best_case(sum(piece.attack for piece in able)) <= 0:
            return
        prepared = {
            p: near for p, posts in able.items() if (near := [h for h in posts if h in p.prepared])
        }
        self._gather(target, prepared)
        for post in target.posts:
            self._gather(target, {piece: [post] for piece, posts in able.items() if post in posts})

    def _gather(self, target: Target, able: dict[Piece, list[Hex]]) -> None:
        """Add one attacker after another, and keep as many as did best."""
        layout = self._layout
        if len(able) < 2 or target.best_case(sum(piece.attack for piece in able)) <= 0:
            return

        def appeal(piece: Piece) -> float:
            detour = piece.merits.get(piece.hex, 0) - max(piece.merits[h] for h in able[piece])
            elsewhere = piece.target not in (None, target.hex)
            return piece.attack + piece.counter.armour - 8 * detour - 3 * elsewhere

        most, kept = layout.worth + BETTER, 0
        was: list[tuple[Piece, Placing]] = []
        for piece in sorted(able, key=appeal, reverse=True)[:MOST_ATTACKERS]:
            placing = layout.lift(piece)
            posts = [hex_ for hex_ in able[piece] if layout.has_room(hex_, piece.stacking)]
            if not posts:
                layout.place(piece, *placing)
                continue
            was.append((piece, placing))
            if len(posts) > 1:
                posts = [max(posts, key=lambda hex_: layout.gain(piece, hex_, target.hex))]
            layout.place(piece, posts[0], target.hex)
            if layout.worth > most:
                most, kept = layout.worth, len(was)
        self._restore(was[kept:])

    def _restore(self, was: Sequence[tuple[Piece, Placing]]) -> None:
        for piece, _ in was:
            self._layout.lift(piece)
        for piece, placing in was:
            self._layout.place(piece, *placing)
