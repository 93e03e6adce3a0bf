"""Setting the search its problem, from a view and each unit's task, and reading its answer."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ardennes.bots.assess import envelopment
from ardennes.bots.assess.combat_value import REFUSED
from ardennes.bots.assess.pathfinding import Pathfinder
from ardennes.bots.assess.situation import Situation
from ardennes.bots.plan.axes import Axes
from ardennes.bots.plan.prepared_assaults import PlannedAssault
from ardennes.bots.tactics.appraisal import Appraisal
from ardennes.bots.tactics.expectations import expectations_for
from ardennes.bots.tactics.layout import Layout
from ardennes.bots.tactics.options import Options
from ardennes.bots.tactics.pieces import Piece, pieces_of
from ardennes.bots.tactics.search import Search
from ardennes.bots.tactics.stakes import Stakes
from ardennes.bots.tactics.targets import Target
from ardennes.bots.tactics.threats import Threats
from ardennes.rules.combat import odds
from ardennes.rules.logistics import condition
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Assault
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Opening
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement.legs import Leg
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Mode, Phase

ROUNDS = 2


class Task(NamedTuple):
    ends: tuple[Hex, ...]
    pace: float
    """What a turn's march towards them is worth for a battalion, in steps."""


class Tactician:
    """For one player-turn. It moves only the units that have tasks."""

    def __init__(
        self,
        situation: Situation,
        pathfinder: Pathfinder,
        axes: Axes,
        tasks: Mapping[UnitId, Task],
        stakes: Stakes,
    ) -> None:
        self._situation, self._pathfinder, self._axes = situation, pathfinder, axes
        self.tasks, self.stakes = tasks, stakes
        self._table = expectations_for(situation.view.setup)
        self._threats = Threats(situation, self._table)
        self.posts: dict[UnitId, Hex] = {}
        self._aims: dict[UnitId, Hex | None] = {}
        self._assaults: dict[Hex, PlannedAssault] = {}
        self._legs: dict[UnitId, dict[Hex, Leg]] = {}

    def path(self, id_: UnitId) -> tuple[Hex, ...]:
        leg = self._legs.get(id_, {}).get(self.posts[id_])
        return leg.path if leg else ()

    def deploy(self, view: View, free: Collection[UnitId]) -> list[PlannedAssault]:
        """Choose posts and targets for the `free`. All others keep those that they have."""
        sketch = self._sketch(view)
        appraisal = Appraisal(self._situation, sketch, self._threats, self.stakes)
        pieces = pieces_of(view, view.army(self._situation.side))
        options = Options(self._situation, sketch)
        for piece in pieces:
            if piece.unit.id in free:
                self._set_free(piece, view, options, appraisal)
            elif piece.unit.mode is Mode.PREPARED:
                piece.prepared = frozenset([self._post(piece)])
            piece.fights = piece.unit.id in self.tasks and _can_fight(view, piece)
        layout = self._lay_out(view, sketch, pieces, appraisal)
        Search(view, layout, [piece for piece in pieces if piece.merits]).improve(ROUNDS)
        for piece in pieces:
            if piece.merits:
                self.posts[piece.unit.id], self._aims[piece.unit.id] = piece.hex, piece.target
        for target in layout.targets.values():
            attempt = layout.attempt(target)
            paths = {piece.unit.id: self.path(piece.unit.id) for piece in attempt.party}
            mode = Mode.PREPARED if attempt.prepared else Mode.TACTICAL
            self._assaults[target.hex] = PlannedAssault(target.hex, paths, attempt.worth, mode)
        enemies = sketch.stacks[self._situation.side.enemy]
        return [
            each for each in self._assaults.values() if each.approaches and each.target in enemies
        ]

    def worth_of(self, view: View, order: Assault) -> float:
        """Of an assault that could be made now."""
        try:
            chances = odds.check_assault(view, order)
        except Refusal:
            return REFUSED
        ringed = not envelopment.ways_out(view, view.now.side, order.target)
        return self._target(view, order.target, seen=True).at_odds(chances, ringed=ringed)

    def advancing(self, view: View, opening: Opening) -> list[UnitId]:
        """Those of the victors who do better in the hex that they have emptied."""
        self._threats = Threats(self._situation, self._table)
        appraisal = Appraisal(self._situation, self._sketch(view), self._threats, self.stakes)
        layout = Layout((), appraisal, view.charts.stacking.limit)
        posts = sorted({opening.hex, *(view.units[id_].hex for id_ in opening.units)})
        pieces = pieces_of(view, [u for hex_ in posts for u in view.stack(view.now.side, hex_)])
        for piece in pieces:
            unit = piece.unit
            if unit.id in opening.units and (task := self.tasks.get(unit.id)):
                field = self._pathfinder.field(unit, task.ends)
                choices = unit.hex, opening.hex
                piece.merits = appraisal.merits(piece, choices, field, task.pace / 2)
            layout.place(piece, unit.hex, None)
        victors = [piece for piece in pieces if piece.merits]
        Search(view, layout, victors).improve(1)
        return [piece.unit.id for piece in victors if piece.hex == opening.hex]

    def _sketch(self, view: View) -> View:
        """The view, with the enemies in it who were lately seen and may still be there."""
        situation, enemy, sketch = self._situation, self._situation.side.enemy, view.fork()
        for hex_ in sorted(view.stacks[enemy]):
            self._threats.note(view, view.stack(enemy, hex_), 1)
        for _, contact in sorted(view.contacts.items()):
            unit, age = contact.unit, view.now.turn - contact.turn
            if situation.remembers(contact) and not view.sight & hexes.bit(unit.hex):
                self._threats.note(view, [unit], min(situation.weights.fading, 1) ** min(age, 3))
                sketch.put(unit)
        return sketch

    def _set_free(self, piece: Piece, view: View, options: Options, appraisal: Appraisal) -> None:
        unit, task = piece.unit, self.tasks[piece.unit.id]
        self._legs[unit.id], piece.prepared = options.of(unit)
        posts = [unit.hex, *(h for h in self._legs[unit.id] if self._axes.allows(unit, h))]
        field = self._pathfinder.field_for([unit], task.ends, view)
        merits = appraisal.merits(piece, posts, field, task.pace)
        piece.merits = options.shortlist(unit, merits, self.stakes.posts)

    def _lay_out(
        self, view: View, sketch: View, pieces: Sequence[Piece], appraisal: Appraisal
    ) -> Layout:
        """As the last search left it, but only the part that the free pieces could affect."""
        enemy = self._situation.side.enemy
        near = {
            hex_ for piece in pieces if piece.merits for hex_ in (*piece.merits, self._post(piece))
        }
        targets = [
            self._target(sketch, hex_, seen=hex_ in view.stacks[enemy])
            for hex_ in sorted(sketch.stacks[enemy])
            if not near.isdisjoint(hexes.within(hex_, 3))
        ]
        layout = Layout(targets, appraisal, view.charts.stacking.limit)
        near.update(*(hexes.within(target.hex, 3) for target in targets))
        concerned = (piece for piece in pieces if self._post(piece) in near)
        for piece in sorted(concerned, key=lambda piece: bool(piece.merits)):
            post, aim = self._post(piece), self._aims.get(piece.unit.id)
            if piece.merits and post not in piece.merits:
                post, aim = piece.unit.hex, None
            layout.place(piece, post, aim if aim in layout.targets else None)
        return layout

    def _post(self, piece: Piece) -> Hex:
        return self.posts.get(piece.unit.id, piece.unit.hex)

    def _target(self, view: View, hex_: Hex, *, seen: bool) -> Target:
        ground = self.stakes.emptying(hex_)
        return Target(self._situation, view, self._table, hex_, ground, seen=seen)


def _can_fight(view: View, piece: Piece) -> bool:
    in_column = piece.unit.mode is Mode.STRAT and view.now.phase is not Phase.MODE
    return not in_column and view.statuses[piece.unit.id].fatigue < condition.EXHAUSTED
