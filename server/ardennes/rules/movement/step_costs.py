"""What each step from hex to hex costs a unit, as far as its side knows."""

from collections.abc import Collection, Sequence
from collections.abc import Set as AbstractSet
from functools import cached_property, lru_cache

from ardennes.rules.engineering import fieldworks, westwall
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import Position, View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.model.systems import System
from ardennes.rules.movement import traffic
from ardennes.rules.movement.enemy_zone import EnemyZone, enemy_zone
from ardennes.rules.movement.ground_steps import GroundSteps, HexStep, banks
from ardennes.rules.reporting.reasons import Reason
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Mobility, Mode, Phase


def gait(position: Position, unit: Unit) -> object:
    """Units that agree in this, and in their mode, find the same steps open at the same cost."""
    counter = position.counters[unit.id]
    if not position.uses(System.TRAFFIC):
        return counter.mobility
    return counter.mobility, traffic.is_column(counter), traffic.is_heavy(position, counter)


@lru_cache(maxsize=256)
def _around(centres: tuple[Hex, ...]) -> frozenset[Hex]:
    return frozenset(hex_ for centre in centres for hex_ in hexes.within(centre, 1))


class StepCosts:
    """The steps open to one unit, which moves with `company` (itself included)."""

    def __init__(self, view: View, unit: Unit, company: Collection[UnitId] = ()) -> None:
        self._view, self._unit, self._company = view, unit, {unit.id, *company}
        mobility, chart = view.counters[unit.id].mobility, view.charts.movement
        self._mobility, self._traffic = mobility, chart.traffic[mobility]
        self._contact = chart.next_to_enemy[mobility]
        self._enemy = view.stacks[unit.side.enemy]
        self._friends = view.stacks[unit.side]
        self._ground = GroundSteps(view, mobility)
        flown = view.interdiction if view.now.phase is Phase.MOVEMENT else {}
        self._interdicted = _around(tuple([h for h, by in flown.items() if by is not unit.side]))
        self._keeps_to_roads = unit.mode is Mode.STRAT
        self._closed = traffic.closed_to(view, unit.side, self._company)
        weak = view.scenario.weak_bridges if traffic.is_heavy(view, view.counters[unit.id]) else ()
        self._weak = {side for side in weak if traffic.is_weak(view, side)}
        self._onward: dict[Hex, Sequence[HexStep]] = {}

    def step(self, start: Hex, to: Hex, *, first: bool) -> HexStep:
        """One step of an order; `first` if it is the unit's first of the phase."""
        if to not in self._view.board.neighbours[start]:
            raise Refusal(Reason.PATH_JUMPS, hex=start)
        if not (step := self._ground.between(start, to)):
            raise Refusal(Reason.NO_BRIDGE, self._unit, hexside=hexes.hexside(start, to))
        enemies = self._view.enemies_around(self._unit.side, to)
        if obstacle := self._obstacle(start, step, enemies):
            raise Refusal(obstacle, self._unit, hex=to)
        return self._hinder(start, step, enemies, not first and self._jammed(start))

    def steps_from(self, start: Hex, *, first: bool) -> Sequence[HexStep]:
        """Every `step` that is open. Most hexes are far from any trouble, and need no look."""
        if start in self._onward and not first:
            return self._onward[start]
        steps: Sequence[HexStep] = self._ground.leaving(start)
        jammed = start in self._friends and not first and self._jammed(start)
        wary = self._keeps_to_roads or start in self._slowed
        if jammed or wary or start in self._zone.fringe:
            beside, ground, steps = self._zone.beside, steps, []
            for step in ground:
                enemies = beside.get(step.to, ())
                if not (wary or enemies or step.to in self._enemy or (jammed and step.road)):
                    steps.append(step)
                elif not self._obstacle(start, step, enemies):
                    steps.append(self._hinder(start, step, enemies, jammed))
        if not first:
            self._onward[start] = steps
        return steps

    @cached_property
    def _zone(self) -> EnemyZone:
        return enemy_zone(self._view, self._unit.side)

    @cached_property
    def _slowed(self) -> AbstractSet[Hex]:
        """The hexes from which a step may meet aircraft, a bottleneck or a weak bridge."""
        return _around((*self._interdicted, *self._closed)) | banks(tuple(self._weak))

    def _obstacle(self, start: Hex, step: HexStep, enemies: Sequence[Hex]) -> Reason | None:
        """`enemies` are those next to the hex entered."""
        if step.to in self._enemy:
            return Reason.ENEMY_HEX
        if step.to in self._closed:
            return Reason.BOTTLENECK
        if self._weak and hexes.hexside(start, step.to) in self._weak:
            return Reason.WEAK_BRIDGE
        if self._keeps_to_roads:
            if not step.road:
                return Reason.STRAT_OFF_ROAD
            if enemies:
                return Reason.STRAT_NEAR_ENEMY
        return None

    def _jammed(self, hex_: Hex) -> bool:
        for id_ in self._friends.get(hex_, ()) if self._traffic else ():
            if id_ not in self._company and self._view.counters[id_].mobility is Mobility.MECH:
                return True
        return False

    def _hinder(self, start: Hex, step: HexStep, enemies: Sequence[Hex], jammed: bool) -> HexStep:
        view, extra, halts = self._view, self._contact if enemies else 0.0, False
        if step.road:
            if jammed:
                extra += self._traffic
            if step.to in self._interdicted:
                extra += view.charts.movement.interdiction[self._mobility]
        for enemy in enemies:
            halts = (
                halts
                or enemy in view.board.neighbours[start]
                or fieldworks.has_entrenchment(view, enemy)
                or westwall.intact(view, enemy)
            )
        if not extra and not halts:
            return step
        return HexStep(step.to, step.by_road + extra, step.by_terrain + extra, step.road, halts)
