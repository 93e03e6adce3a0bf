"""What the enemy could do to a stack in his next player-turn."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from math import exp, log1p

from ardennes.bots.assess import travel_costs
from ardennes.bots.assess.situation import Situation, attack, protection
from ardennes.bots.tactics.expectations import Defence, Expectations
from ardennes.bots.tactics.pieces import Piece
from ardennes.rules.combat import defensive_fire
from ardennes.rules.engineering import westwall
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.terms import Mobility, Mode, Phase, Side, Stance, Time

TRAPPED = (0.95, 0.7, 0.5, 0.35, 0.25, 0.2, 0.15)
"""The chance that a retreat costs a step, by the number of neighbours not next to the enemy."""
A_FULL_STACK = 18
"""About the most attack that fits in one hex."""
DOUBT = 0.15
"""Steps by which the enemy may judge an assault otherwise than we do."""


@dataclass(slots=True)
class Threat:
    prepared: float = 0
    """The attack of all who could join a prepared assault on a hex."""
    hasty: float = 0
    """That of all who could come up to it."""
    entering: float = 0
    """That of all who could move into it, were it empty."""
    proficiency: int = 0
    armour: int = 0


class Threats:
    def __init__(self, situation: Situation, expectations: Expectations) -> None:
        self._situation, self._expectations = situation, expectations
        view, side = situation.view, situation.side
        self._view, self._weights = view, situation.weights
        self._at: dict[int, Threat] = defaultdict(Threat)
        self._ours = set(map(int, view.stacks[side]))
        self._beside_ours = {int(h) for ours in view.stacks[side] for h in hexes.neighbours(ours)}
        self._noted: set[str] = set()
        reply = view.now.turn + (side is Side.GERMAN)
        turns = view.scenario.turns
        self._over = reply == len(turns)
        self._night = not self._over and turns[reply].time is Time.NIGHT
        self._guns = [
            gun
            for gun in view.army(side)
            if view.counters[gun.id].is_battery and not view.statuses[gun.id].out_of_ammunition
        ]
        self._most_guns = defensive_fire.limit(view, side)
        self._shifts: dict[Hex, tuple[float, float]] = {}

    def at(self, hex_: Hex) -> Threat | None:
        return self._at.get(int(hex_))

    def note(self, view: View, units: Sequence[Unit], chance: float) -> None:
        """Enemies that share a hex, and how likely it is that they are still about."""
        for mobility in () if self._over else Mobility:
            group = [
                unit
                for unit in units
                if view.counters[unit.id].mobility is mobility
                and view.counters[unit.id].is_combat_unit
                and unit.id not in self._noted
            ]
            if group:
                self._spread(view, group, mobility, chance)
        self._noted.update(unit.id for unit in units)

    def loss(self, hex_: Hex, stack: Sequence[Piece], ground: float) -> float:
        """In steps, counting `ground` if the stack is driven out."""
        threat = self.at(hex_)
        if threat is None or not threat.hasty:
            return 0
        view, weights, table = self._view, self._weights, self._expectations
        strength = max(sum([piece.defence for piece in stack]), 1)
        leader = max(stack, key=lambda piece: piece.defence)
        rating = leader.counter.defence_pr + westwall.PR_BONUS * westwall.intact(view, hex_)
        steps = min(sum([piece.unit.steps for piece in stack]), 3)
        stance = Stance.GIVE_GROUND if ground < 0.5 else Stance.HOLD
        defence = Defence(steps, min(rating, westwall.HIGHEST_PR), stance)
        armour = max([piece.counter.armour for piece in stack])
        modifier = table.modifier(threat.proficiency - defence.proficiency, threat.armour - armour)
        shift, trapped = self._shifts.get(hex_) or self._survey(hex_)
        if view.now.phase is not Phase.MODE:
            shift += max(view.charts.assault.target_mode.get(p.unit.mode, 0) for p in stack)
        hasty = table.rough_column(min(threat.hasty * weights.hasty_share, A_FULL_STACK), strength)
        prepared = table.rough_column(threat.prepared * weights.unseen_help, strength)
        prepared += view.charts.assault.attacker_mode.get(Mode.PREPARED, 0)
        expected = table.at(max(hasty, prepared) + shift, modifier, defence)
        gain = expected.defender_steps + trapped * expected.retreats - expected.attacker_steps
        gain = weights.exposure * gain + ground * expected.emptied
        # He need not assault at all, so this is `max(gain, 0)` with its corner rounded.
        return DOUBT * log1p(exp(min(gain / DOUBT, 500)))

    def _survey(self, hex_: Hex) -> tuple[float, float]:
        """The columns by which the hex shifts an assault, and the chance of being trapped in it."""
        view, weights, gap = self._view, self._weights, self._situation.gap
        guns = sum(0 < hexes.distance(g.hex, hex_) <= view.counters[g.id].range for g in self._guns)
        shift = weights.shelling - protection(view, hex_) - self._night * view.charts.assault.night
        shift -= weights.own_fire * min(guns, self._most_guns)
        works = view.works.get(hex_)
        shift -= bool(works and works.building and view.now.phase is Phase.MODE)
        free = sum(gap(other) > 1 for other in view.board.neighbours[hex_])
        self._shifts[hex_] = shift, min(weights.trapping * TRAPPED[free], 1)
        return self._shifts[hex_]

    def _spread(self, view: View, group: list[Unit], mobility: Mobility, chance: float) -> None:
        start = int(group[0].hex)
        links = travel_costs.links(view.setup, mobility, view.now.ground)
        strength = chance * attack(view, group) * (0.5 if group[0].isolated else 1)
        leader = view.counters[max(group, key=lambda unit: attack(view, [unit])).id]
        armour = max(view.counters[unit.id].armour for unit in group)
        posts = self._marches(start, links, mobility)
        for hex_ in posts:
            self._at[hex_].entering += strength
        for hex_ in {to for post in posts for to, _ in links[post]}:
            threat = self._at[hex_]
            if strength > threat.hasty / 2:
                threat.proficiency = max(threat.proficiency, leader.attack_pr)
            threat.hasty += strength
            threat.armour = max(threat.armour, armour)
        near, ours = {start}, self._ours
        for _ in range(view.charts.movement.prepared_hexes[mobility]):
            near |= {to for hex_ in near for to, _ in links[hex_] if to not in ours}
        for hex_ in {to for post in near for to, _ in links[post]}:
            self._at[hex_].prepared += strength

    def _marches(self, start: int, links: travel_costs.Links, mobility: Mobility) -> Iterable[int]:
        """Roughly where an enemy could end a move, with our units where they are now."""
        halved = self._night and mobility is Mobility.MECH
        most = travel_costs.COST_OF_A_TURN * (0.5 if halved else 0.9)
        queue, found = [(0.0, start)], {start: 0.0}
        while queue:
            cost, hex_ = heappop(queue)
            if cost > found[hex_] or hex_ in self._ours:
                continue
            cost += 1.2 * (hex_ != start and hex_ in self._beside_ours)
            for to, step in links[hex_]:
                after = cost + step
                if (after <= most or hex_ == start) and (to not in found or after < found[to]):
                    found[to] = after
                    heappush(queue, (after, to))
        return found
