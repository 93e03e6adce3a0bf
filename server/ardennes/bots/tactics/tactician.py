"""Setting the search its problem, from a view and each unit's task, and reading its answer."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from ardennes.bots.assess import envelopment
from ardennes.bots.assess.pathfinding import Pathfinder
from ardennes.bots.assess.situation import Situation
from ardennes.bots.plan.axes import Axes
from ardennes.bots.plan.prepared_assaults import PlannedAssault
from ardennes.bots.tactics.appraisal import Appraisal
from ardennes.bots.tactics.expectations import Expectations
from ardennes.bots.tactics.layout import Layout
from ardennes.bots.tactics.pieces import Path, Piece
from ardennes.bots.tactics.search import Search
from ardennes.bots.tactics.targets import HOPELESS, Target
from ardennes.bots.tactics.threats import Threats
from ardennes.rules.combat import odds
from ardennes.rules.logistics import condition
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Assault
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Opening, Unit
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement import step_costs
from ardennes.rules.movement.reach import Leg, legs_of
from ardennes.rules.movement.paths import marchers
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Mode, Phase

SHORTLIST = 24


class Task(NamedTuple):
    ends: tuple[Hex, ...]
    pace: float
    """What a turn's march towards them is worth for a battalion, in steps."""


class Tactician:
    def __init__(
        self,
        situation: Situation,
        pathfinder: Pathfinder,
        axes: Axes,
        tasks: Mapping[UnitId, Task],
        ground: Callable[[Hex], float],
        prizes: Mapping[Hex, float],
    ) -> None:
        self._situation, self._pathfinder, self._axes = situation, pathfinder, axes
        self.tasks, self._ground, self._prizes = tasks, ground, prizes
        self._table = Expectations(situation.view.charts.assault)
        self.threats = Threats(situation, self._table)
        self.gap = situation.gap
        self.posts: dict[UnitId, Hex] = {}
        self._aims: dict[UnitId, Hex | None] = {}
        self._legs: dict[UnitId, dict[Hex, Leg]] = {}
        self.assaults: list[PlannedAssault] = []

    def path(self, id_: UnitId) -> Path:
        leg = self._legs.get(id_, {}).get(self.posts[id_])
        return leg.path if leg else ()

    def deploy(self, view: View, free: Collection[UnitId], rounds: int = 2) -> None:
        """Choose posts and targets for the `free`. All others keep those that they have."""
        situation, side = self._situation, self._situation.side
        sketch = self._sketch(view)
        moving = sketch.fork()
        if view.now.phase is Phase.MODE:
            moving.set_now(phase=Phase.MOVEMENT)
        appraisal = Appraisal(situation, sketch, self.threats, self._prizes)
        pieces = [Piece.of(view, unit, n) for n, unit in enumerate(view.army(side))]
        for piece in pieces:
            self._equip(piece, view, moving, appraisal, free=piece.unit.id in free)
        near = {h for piece in pieces for h in (*piece.merits, self.posts.get(piece.unit.id, piece.unit.hex))}
        targets = [
            Target(situation, sketch, self._table, h, self._ground(h), seen=h in view.stacks[side.enemy])
            for h in sorted(sketch.stacks[side.enemy])
            if not near.isdisjoint(hexes.within(h, 3))
        ]
        layout = Layout(targets, appraisal.stack, appraisal.idling, view.charts.stacking.limit)
        for piece in sorted(pieces, key=lambda piece: bool(piece.merits)):
            id_ = piece.unit.id
            post, aim = self.posts.get(id_, piece.unit.hex), self._aims.get(id_)
            if piece.merits and post not in piece.merits:
                post, aim = piece.unit.hex, None
            kept = aim in layout.targets and piece.fights and post in layout.targets[aim].posts
            layout.place(piece, post, aim if kept else None)
        closed = view.ledgers[side].attacked

        def crosses(piece: Piece, post: Hex, target: Hex) -> bool:
            wet = post in view.board.banks and step_costs.barred(view, piece.unit, post, target)
            return not wet and target not in closed

        Search(layout, [piece for piece in pieces if piece.merits], crosses).improve(rounds)
        for piece in pieces:
            if piece.unit.id in self.tasks:
                self.posts[piece.unit.id], self._aims[piece.unit.id] = piece.hex, piece.target
        self.assaults = []
        for target in targets:
            if (attempt := layout.attempt(target)).party:
                paths = {piece.unit.id: self.path(piece.unit.id) for piece in attempt.party}
                mode = Mode.PREPARED if attempt.prepared else Mode.TACTICAL
                self.assaults.append(PlannedAssault(target.hex, paths, attempt.worth, mode))

    def worth_of(self, view: View, order: Assault) -> float:
        """Of an assault that could be made now."""
        try:
            chances = odds.check_assault(view, order)
        except Refusal:
            return HOPELESS
        hex_ = order.target
        target = Target(self._situation, view, self._table, hex_, self._ground(hex_), seen=True)
        return target.at_odds(chances, ringed=not envelopment.ways_out(view, view.now.side, hex_))

    def advancing(self, view: View, opening: Opening) -> list[UnitId]:
        """Those of the victors who do better in the hex that they have emptied."""
        side, self.threats = self._situation.side, Threats(self._situation, self._table)
        appraisal = Appraisal(self._situation, self._sketch(view), self.threats, self._prizes)
        layout = Layout((), appraisal.stack, appraisal.idling, view.charts.stacking.limit)
        posts = sorted({opening.hex, *(view.units[id_].hex for id_ in opening.units)})
        units = [unit for hex_ in posts for unit in view.stack(side, hex_)]
        pieces = [Piece.of(view, unit, n) for n, unit in enumerate(units)]
        for piece in pieces:
            unit = piece.unit
            if unit.id in opening.units and (task := self.tasks.get(unit.id)):
                costs = self._pathfinder.field(unit, task.ends).costs
                choices = unit.hex, opening.hex
                piece.merits = appraisal.merits(piece, choices, costs, task.pace / 2)
            layout.place(piece, unit.hex, None)
        victors = [piece for piece in pieces if piece.merits]
        Search(layout, victors, lambda *_: False).improve(1)
        return [piece.unit.id for piece in victors if piece.hex == opening.hex]

    def _sketch(self, view: View) -> View:
        """The view, with the enemies in it who were lately seen and may still be there."""
        situation, side, sketch = self._situation, self._situation.side, view.fork()
        for hex_ in sorted(view.stacks[side.enemy]):
            self.threats.note(view, view.stack(side.enemy, hex_), 1)
        for _, contact in sorted(view.contacts.items()):
            unit, age = contact.unit, view.now.turn - contact.turn
            if situation.remembers(contact) and not view.sight & hexes.bit(unit.hex):
                self.threats.note(view, [unit], situation.weights.fading ** min(age, 3))
                sketch.put(unit)
        return sketch

    def _equip(self, piece: Piece, view: View, moving: View, appraisal: Appraisal, *, free: bool) -> None:
        unit, status = piece.unit, view.statuses[piece.unit.id]
        if unit.id not in self.tasks:
            return
        choosing = view.now.phase is Phase.MODE
        piece.fights = status.fatigue < condition.EXHAUSTED and (choosing or unit.mode is not Mode.STRAT)
        if not free:
            if unit.mode is Mode.PREPARED:
                piece.prepared = frozenset([self.posts.get(unit.id, unit.hex)])
            return
        legs = self._legs[unit.id] = _reach(moving, replace(unit, mode=Mode.TACTICAL) if choosing else unit)
        if choosing and not status.out_of_command and self._situation.gap(unit.hex) <= 3:
            short = _reach(moving, replace(unit, mode=Mode.PREPARED))
            piece.prepared = frozenset([unit.hex, *short])
            legs |= short
        elif unit.mode is Mode.PREPARED and not choosing:
            piece.prepared = frozenset([unit.hex, *legs])
        task, gap = self.tasks[unit.id], self._situation.gap
        posts = [unit.hex, *(hex_ for hex_ in legs if self._axes.allows(unit, hex_))]
        costs = self._pathfinder.field_for([unit], task.ends, view).costs
        merits = appraisal.merits(piece, posts, costs, task.pace)
        ranked = sorted(merits, key=merits.__getitem__, reverse=True)
        piece.merits = {
            hex_: merits[hex_]
            for n, hex_ in enumerate(ranked)
            if n < SHORTLIST
            or gap(hex_) <= 1
            or hex_ in view.setup.objectives
            or hex_ in self._prizes
            or hex_ in view.stacks[unit.side]
            or hexes.distance(hex_, unit.hex) <= 2
        }


def _reach(view: View, unit: Unit) -> dict[Hex, Leg]:
    """Full hexes too, since those in them may leave."""
    view.put(unit)
    try:
        [marcher] = marchers(view, [unit.id])
    except Refusal:
        return {}
    return legs_of(marcher)
