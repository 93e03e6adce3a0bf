"""An enemy stack as the search sees it: what assaulting it, or standing round it, is worth."""

from collections.abc import Sequence
from typing import NamedTuple

from ardennes.bots.assess import scoring
from ardennes.bots.assess.combat_value import REFUSED
from ardennes.bots.assess.situation import Situation, defence, protection
from ardennes.bots.tactics.expectations import Defence, Expectations
from ardennes.bots.tactics.pieces import Piece
from ardennes.rules.combat import artillery, defensive_fire, results
from ardennes.rules.engineering import fieldworks, westwall
from ardennes.rules.logistics.condition import rounded_up
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.systems import System
from ardennes.rules.movement import crossings, stacking
from ardennes.rules.reporting.modifiers import Odds, total
from ardennes.rules.terms import Mode, Size, Stance

IN_CONTACT = 1 << 6
"""Beside the six ways of retreat: someone is next to it."""
SURRENDER = 0.2
"""The chance, for each turn in contact, that an isolated stack gives up."""
WORTH_DYING_FOR = 2.5
"""Steps. He is expected to hold such ground at all costs."""
BYSTANDER, ATTACKER = 0.5, 0.01
"""Against giving the target to a piece that cannot join in, and to one that adds nothing."""


class Attempt(NamedTuple):
    worth: float
    party: Sequence[Piece]
    prepared: bool


NO_ATTEMPT = Attempt(0, (), prepared=False)


class Target:
    """`view` shows it, whether or not it is in sight. `ground` is the worth of emptying its hex."""

    def __init__(
        self,
        situation: Situation,
        view: View,
        table: Expectations,
        hex_: Hex,
        ground: float,
        *,
        seen: bool,
    ) -> None:
        side, weights, chart = situation.side, situation.weights, view.charts.assault
        units = view.stack(side.enemy, hex_)
        self.hex, self.ground, self._view, self._table = hex_, ground, view, table
        self._weights, self._future = weights, scoring.turns_to_count(view, None) > 1
        self._chance = 1 if seen else min(weights.still_there, 1)

        self.strength = max(rounded_up(defence(view, units)), 1)
        self._sheltered = fieldworks.shelter(view, units) is not None
        rating = westwall.defence_pr(view, results.leading_defender(view, units))
        stance = Stance.GIVE_GROUND
        if self._sheltered or hex_ in view.setup.objectives:
            stance = Stance.AT_ALL_COSTS if ground >= WORTH_DYING_FOR else Stance.HOLD
        self._defence = Defence(min(sum(unit.steps for unit in units), 3), rating, stance)
        self._armour = max(view.counters[unit.id].armour for unit in units)
        guns_only = all(view.counters[unit.id].is_battery for unit in units)
        self._step = weights.silencing if guns_only else 1

        self._own_guns = min(len(artillery.ready_batteries(view, side, hex_)), 3) / 3
        self._answer = self._guns_and_reserves(units)
        shift = max(chart.target_mode.get(unit.mode, 0) for unit in units) - protection(view, hex_)
        shift += chart.isolated * all(unit.isolated for unit in units)
        self._shift = shift + weights.softening * self._own_guns
        self._shift -= self._answer + (0 if seen else weights.unseen_target)
        self._night = chart.night * view.is_night
        self._prepared = chart.attacker_mode.get(Mode.PREPARED, 0)

        self.posts = {post: self._water(post) for post in view.board.neighbours[hex_]}
        """Each hex from which it can be assaulted, with the columns that water takes off."""
        exits = [h for h in self.posts if not crossings.barred(view, units[0], hex_, h)]
        self._ringed = (1 << len(exits)) - 1
        self.closes: dict[Hex, int] = {}
        """The ways of retreat, as bits, that a unit in each hex nearby would close."""
        for n, way in enumerate(exits):
            for near in () if way in view.stacks[side.enemy] else hexes.within(way, 1):
                self.closes[near] = self.closes.get(near, 0) | 1 << n

        self._surrender = 0.0
        if all(unit.isolated for unit in units):
            self._surrender = SURRENDER * sum(unit.steps for unit in units)
            self.closes |= {post: self.closes.get(post, 0) | IN_CONTACT for post in self.posts}
        self.party: list[Piece] = []
        self.massed = 0.0
        """The attack of those who will be near enough to prepare an assault next turn."""
        self._promises: dict[int, float] = {}
        self._parties: dict[object, float] = {}

    def attempt(self, party: Sequence[Piece], closed: int) -> Attempt:
        """The best assault that some of a party could make."""
        best = NO_ATTEMPT
        if prepared := [piece for piece in party if piece.hex in piece.prepared]:
            best = Attempt(self._assault(prepared, closed, self._prepared), prepared, prepared=True)
        for post in sorted({piece.hex for piece in party}) if len(prepared) < len(party) else ():
            stack = [piece for piece in party if piece.hex == post]
            shift = -any(piece.unit.mode is Mode.EXPLOIT for piece in stack)
            if (worth := self._assault(stack, closed, shift)) > best.worth or not best.party:
                best = Attempt(worth, stack, prepared=False)
        return best

    def worth(self, party: Sequence[Piece], closed: int, massed: float) -> float:
        """The assault, the ring round it, and what can be done to it next turn."""
        worth = self._promise(int(massed))
        if closed & IN_CONTACT:
            worth += self._surrender
        if ringed := self._is_ringed(closed):
            worth += self._weights.ringing + self._weights.shelled_in_a_ring * self._own_guns
        if party:
            key = ringed, *[(piece.bit, piece.hex) for piece in party]
            if key not in self._parties:
                attempt = self.attempt(party, closed)
                bystanders = len(party) - len(attempt.party)
                self._parties[key] = attempt.worth - BYSTANDER * bystanders - ATTACKER * len(party)
            worth += self._parties[key]
        return self._chance * worth

    def at_odds(self, odds: Odds, *, ringed: bool) -> float:
        """The odds are the preview's, which leave out his guns and reserves."""
        column = odds.base + total(odds.shifts) - self._answer
        return self._gain(column, total(odds.modifiers), ringed=ringed)

    def best_case(self, attack: float) -> float:
        """More than any assault in that strength is likely to be worth."""
        column = self._table.column(attack, self.strength) + self._shift + self._prepared
        return self._gain(column + self._sheltered, 3, ringed=True)

    def _is_ringed(self, closed: int) -> bool:
        return closed & self._ringed == self._ringed

    def _assault(self, party: Sequence[Piece], closed: int, shift: float) -> float:
        table, chart = self._table, self._view.charts.assault
        base = table.column(rounded_up(sum([piece.attack for piece in party])), self.strength)
        if base < 0:
            return REFUSED
        shift += self._shift - self._night - min([self.posts[piece.hex] for piece in party])
        if self._sheltered and any(piece.counter.is_engineer for piece in party):
            shift += chart.engineer
        divisions = {piece.division for piece in party} - {None}
        if len(divisions) > 1 and self._view.uses(System.COMMAND):
            shift -= chart.mixed_formations
        leader = max(party, key=lambda piece: (piece.attack, piece.counter.attack_pr))
        modifier = table.modifier(
            leader.counter.attack_pr - self._defence.proficiency,
            max([piece.counter.armour for piece in party]) - self._armour,
        )
        return self._gain(base + shift, modifier, ringed=self._is_ringed(closed))

    def _gain(self, column: float, modifier: int, *, ringed: bool) -> float:
        expected = self._table.at(column, modifier, self._defence)
        taken = self._step * (expected.defender_steps + ringed * expected.retreats)
        lost = self._weights.own_step * expected.attacker_steps
        return taken + self.ground * expected.emptied - lost

    def _promise(self, massed: int) -> float:
        if massed not in self._promises:
            column = self._table.rough_column(massed, self.strength) + self._shift + self._prepared
            column += self._weights.optimism
            gain = max(self._gain(column, 0, ringed=False), 0) if massed > self.strength else 0
            self._promises[massed] = self._weights.massing * gain * self._future
        return self._promises[massed]

    def _guns_and_reserves(self, units: Sequence[Unit]) -> float:
        """The columns that they are likely to take off. A lone stack seldom has either."""
        view, weights, side = self._view, self._weights, units[0].side
        nearby = len(view.stacks[side].keys() & hexes.within(self.hex, 4)) - 1
        fire = min(weights.fire_feared + weights.guns_behind * nearby, 1)
        columns = fire * defensive_fire.most_batteries(view, side, self.hex)
        chart = view.charts.stacking
        has_room = stacking.points(view, units) + chart.points[Size.BATTALION] <= chart.limit
        if view.uses(System.RESERVES) and has_room:
            columns += weights.reserves_feared * min(nearby / 3, 1)
        return columns

    def _water(self, post: Hex) -> int:
        view, hexside = self._view, hexes.hexside(post, self.hex)
        if (river := view.board.rivers.get(hexside)) is None:
            return 0
        chart = view.charts.assault
        bridged = crossings.bridge_stands(view, hexside)
        return (chart.bridged_water if bridged else chart.water).get(river.kind, 0)
