"""What each step from hex to hex costs a unit, as far as its side knows."""

from collections.abc import Collection, Sequence
from collections.abc import Set as AbstractSet
from functools import cached_property, lru_cache

from msgspec import Struct

from ardennes.rules import weather
from ardennes.rules.engineering import fieldworks, westwall
from ardennes.rules.model import hexes
from ardennes.rules.model.edition import Edition
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.memos import remembered
from ardennes.rules.model.position import Position, View
from ardennes.rules.model.rows import March, Unit
from ardennes.rules.model.scenario import Setup, UnitId
from ardennes.rules.model.systems import System
from ardennes.rules.movement import traffic
from ardennes.rules.movement.enemy_zone import EnemyZone, enemy_zone
from ardennes.rules.reporting.reasons import Reason
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Ground, Mobility, Mode, Phase, Road, Water

_BEST_FIRST = (*Road, None)
_WORSE = {a: {b: max(a, b, key=_BEST_FIRST.index) for b in _BEST_FIRST} for a in _BEST_FIRST}


class HexStep(Struct, frozen=True, gc=False):
    to: Hex
    by_road: float
    by_terrain: float
    road: Road | None
    halts: bool = False

    def after(self, march: March) -> March:
        return March(
            march.by_road + self.by_road,
            march.by_terrain + self.by_terrain,
            _WORSE[march.worst_road][self.road],
            march.hexes + 1,
            self.halts,
        )


def bridge_stands(position: Position, side: hexes.Hexside) -> bool:
    return position.bridges.get(side, side in position.board.bridges)


def unbridged_water(position: Position, one: Hex, other: Hex) -> Water | None:
    if one not in position.board.banks:
        return None
    side = hexes.hexside(one, other)
    river = position.board.rivers.get(side)
    return river.kind if river and not bridge_stands(position, side) else None


def barred(position: Position, unit: Unit, one: Hex, other: Hex) -> bool:
    counter = position.counters[unit.id]
    if water := unbridged_water(position, one, other):
        return counter.mobility not in position.charts.movement.water[water]
    weak = traffic.is_weak(position, hexes.hexside(one, other))
    return weak and traffic.is_heavy(position, counter)


def gait(position: Position, unit: Unit) -> object:
    """Units that agree in this, and in their mode, find the same steps open at the same cost."""
    counter = position.counters[unit.id]
    if not position.uses(System.TRAFFIC):
        return counter.mobility
    return counter.mobility, traffic.is_column(counter), traffic.is_heavy(position, counter)


def ground_step(view: View, mobility: Mobility, start: Hex, to: Hex) -> HexStep | None:
    """A step's cost from the map and the weather alone, or `None` if water bars it."""
    board, chart = view.board, view.charts.movement
    road = board.road(start, to)
    cost = chart.terrain[board.terrain[to]][mobility]
    if to in board.soft:
        cost += weather.soft_ground_cost(view.now.ground, chart.soft[mobility])
    if water := unbridged_water(view, start, to):
        if mobility not in chart.water[water]:
            return None
        cost += chart.water[water][mobility]
        road = None  # a road ends at a blown bridge
    if road:
        rate = chart.road[road][mobility]
        if road is Road.TRAIL and to in board.soft and view.edition.thaw_slows_soft_trails:
            rate += weather.soft_ground_cost(view.now.ground, 0)
        return HexStep(to, min(cost, rate), cost, road)
    if view.is_night:
        cost += chart.night_off_road[mobility]
    return HexStep(to, cost, cost, None)


@remembered(32)
def _known_steps(
    _setup: Setup,
    _conditions: tuple[Edition, Mobility, Ground, bool],
) -> dict[Hex, list[HexStep]]:
    return {}


@lru_cache(maxsize=256)
def _banks(bridges: tuple[hexes.Hexside, ...]) -> frozenset[Hex]:
    return frozenset(end for side in bridges for end in hexes.ends(side))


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
        self._known = _known_steps(
            view.setup, (view.edition, mobility, view.now.ground, view.is_night)
        )
        self._rebridged = _banks(tuple(view.bridges))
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
        for step in self._ground_steps(start):
            if step.to == to:
                break
        else:
            raise Refusal(Reason.NO_BRIDGE, self._unit, hexside=hexes.hexside(start, to))
        enemies = self._view.enemies_around(self._unit.side, to)
        if obstacle := self._obstacle(start, step, enemies):
            raise Refusal(obstacle, self._unit, hex=to)
        return self._hinder(start, step, enemies, not first and self._jammed(start))

    def steps_from(self, start: Hex, *, first: bool) -> Sequence[HexStep]:
        """Every `step` that is open. Most hexes are far from any trouble, and need no look."""
        if start in self._onward and not first:
            return self._onward[start]
        steps = self._ground_steps(start)
        jammed = start in self._friends and not first and self._jammed(start)
        if jammed or self._keeps_to_roads or start in self._zone.fringe or start in self._slowed:
            beside, ground, steps = self._zone.beside, steps, []
            for step in ground:
                enemies = beside.get(step.to, ())
                if not self._obstacle(start, step, enemies):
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
        return _around((*self._interdicted, *self._closed)) | _banks(tuple(self._weak))

    def _ground_steps(self, start: Hex) -> list[HexStep]:
        as_mapped = start not in self._rebridged
        if as_mapped and start in self._known:
            return self._known[start]
        around = self._view.board.neighbours[start]
        steps = [s for to in around if (s := ground_step(self._view, self._mobility, start, to))]
        if as_mapped:
            self._known[start] = steps
        return steps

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
