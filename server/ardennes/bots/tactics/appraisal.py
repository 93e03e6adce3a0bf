"""What the parts of a layout are worth, in steps: a unit's progress, a stack's ground and risk."""

from collections.abc import Iterable, Sequence
from math import exp, inf

from ardennes.bots.assess import scoring
from ardennes.bots.assess.situation import FAR, Situation, covered
from ardennes.bots.assess.travel_costs import COST_OF_A_TURN, CostField
from ardennes.bots.tactics.pieces import Piece
from ardennes.bots.tactics.stakes import Stakes
from ardennes.bots.tactics.threats import Threats
from ardennes.rules.engineering import westwall
from ardennes.rules.model import hexes
from ardennes.rules.model.formations import Echelon
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.systems import System
from ardennes.rules.movement import crossings
from ardennes.rules.terms import Mobility, Mode, Phase, Size, Work

FORCED_ASSAULT = 1.7
"""The steps that an assault at any odds is likely to cost."""
BARRED = (1, 0.4, 0.15, 0.05)
"""The chance that a unit will find no room to withdraw, by the number of its ways out."""
LEVELS = {None: 0, Work.IP: 1, Work.ET: 2}
BEGUN = 0.7
"""The share of a level that work counts for before it is finished."""


class Appraisal:
    def __init__(self, situation: Situation, view: View, threats: Threats, stakes: Stakes) -> None:
        self._situation, self._view, self._threats, self._stakes = situation, view, threats, stakes
        self._weights, self._side = situation.weights, situation.side
        self._obligations: dict[tuple[Hex, bool, Mobility], float] = {}

    def merits(
        self, piece: Piece, posts: Iterable[Hex], field: CostField, pace: float
    ) -> dict[Hex, float]:
        """Progress towards its task, less what it gives up in supply and command."""
        view, weights, unit, future = self._view, self._weights, piece.unit, self._stakes.future
        here, supplied = field.cost(unit.hex, 0), self._situation.supplied
        pace *= (0.02 + future) * (2 + max(piece.attack, piece.defence)) / 8 / COST_OF_A_TURN
        hunger = weights.hunger * future * (1 + unit.steps) / 4
        hunger *= weights.surrender if view.uses(System.ISOLATION) else 1
        hunger *= 1 + view.statuses[unit.id].supply_failures
        staff = piece.division and view.command(self._side, piece.division).headquarters
        leash = view.charts.command.range.get(Echelon.DIVISION, 0) - 2

        def merit(hex_: Hex) -> float:
            if (cost := field.cost(hex_)) == inf:
                cost = here + 4 + hexes.distance(unit.hex, hex_)
            if cost:  # coming up to the enemy is not yet getting past him
                cost += field.toll(hex_)
            value = pace * (here - cost) - hunger * (hex_ not in supplied)
            if staff:
                value -= weights.straying * max(hexes.distance(hex_, staff) - leash, 0)
            return value + 0.01 * (hex_ == unit.hex)

        return {hex_: merit(hex_) for hex_ in posts}

    def stack(self, hex_: Hex, stack: Sequence[Piece]) -> float:
        weights, place = self._weights, self._stakes.place(hex_)
        if not any(piece.counter.is_combat_unit for piece in stack):
            kept = place and place * self._left_alone(hex_)
            return kept - weights.silencing * self._threats.loss(hex_, stack, 0) if stack else kept
        ground = place + self._works(hex_, stack) + self._stakes.posts.get(hex_, 0)
        worth = ground - self._threats.loss(hex_, stack, ground + weights.standing)
        if self._stakes.future and self._situation.gap(hex_) <= 2:
            dense = sum([piece.stacking for piece in stack]) >= self._view.charts.barrage.dense_from
            worth -= weights.shelled * (1 + dense)
        return worth

    def idling(self, piece: Piece, hex_: Hex) -> float:
        """What mandatory combat costs a unit that ends next to the enemy, and has no target."""
        prepared = piece.unit.mode is Mode.PREPARED and self._view.now.phase is not Phase.MODE
        key = hex_, prepared, piece.counter.mobility
        if key not in self._obligations:
            self._obligations[key] = self._obligation(piece, hex_, prepared=prepared)
        return self._obligations[key] if piece.attack else 0

    def _obligation(self, piece: Piece, hex_: Hex, *, prepared: bool) -> float:
        view, side = self._view, self._side
        if not view.next_to_enemy(side, hex_) or view.now.phase not in (Phase.MODE, Phase.MOVEMENT):
            return 0
        works = view.works.get(hex_)
        if works and works.side is side and (works.finished or view.now.phase is Phase.MODE):
            return 0
        if prepared:
            return FORCED_ASSAULT
        if covered(view, hex_):
            return 0
        ways = sum(
            way not in view.stacks[side.enemy]
            and not view.next_to_enemy(side, way)
            and not crossings.barred(view, piece.unit, hex_, way)
            for way in view.board.neighbours[hex_]
        )
        trapped = FORCED_ASSAULT * BARRED[min(ways, len(BARRED) - 1)]
        return trapped + self._weights.withdrawing + bool(scoring.open_place(view, hex_))

    def _left_alone(self, hex_: Hex) -> float:
        """The chance that an empty place will still score for us."""
        if self._view.holders.get(hex_) is not self._side:
            return 0
        threat, situation = self._threats.at(hex_), self._situation
        safe = exp(-threat.entering / 4) if threat else 1
        safe *= 1 - self._weights.unseen_raiders * (1 if situation.gap(hex_) < FAR else 0.5)
        return safe * (1 if hex_ in situation.supplied else 0.3)

    def _works(self, hex_: Hex, stack: Sequence[Piece]) -> float:
        """What a stack keeps by being there, or will have dug by staying."""
        view, works = self._view, self._view.works.get(hex_)
        levels = 0.0
        if works and works.side is self._side:
            levels = LEVELS[works.finished] + BEGUN * bool(works.building)
        if view.now.phase is Phase.MODE and levels < 2 and not westwall.intact(view, hex_):
            stayers = [piece.counter for piece in stack if piece.unit.hex == hex_]
            able = (each.is_engineer if levels else each.size is Size.BATTALION for each in stayers)
            levels += BEGUN * any(able)
        need = 1 if self._situation.gap(hex_) <= 3 else 0.4
        return self._weights.works * levels * need * self._stakes.future
