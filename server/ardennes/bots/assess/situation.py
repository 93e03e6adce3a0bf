"""An appreciation of the position: where the enemy is, and how dangerous each hex would be."""

from collections import defaultdict
from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from functools import cached_property, lru_cache

from ardennes.bots.weights import BY_HAND, Weights
from ardennes.rules.combat import retreats
from ardennes.rules.engineering import westwall
from ardennes.rules.logistics.supply_lines import Lines
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Contact, Unit
from ardennes.rules.terms import Shelter, Side

FAR = 6
"""The gap to the enemy at which a hex counts as the rear."""
COLUMN = 1.35
"""Roughly what one column of the assault table multiplies the odds by."""
ISOLATION = 2
PRESSURE_BY_RANGE = (1.0, 1.0, 0.9, 0.4, 0.15, 0.0)


@lru_cache(maxsize=20_000)
def rings(centre: Hex) -> tuple[tuple[Hex, ...], ...]:
    """The hexes at each distance short of `FAR`."""
    found: list[list[Hex]] = [[] for _ in range(FAR)]
    for hex_ in hexes.within(centre, FAR - 1):
        found[hexes.distance(centre, hex_)].append(hex_)
    return tuple(map(tuple, found))


def attack(view: View, units: Iterable[Unit]) -> float:
    counters = view.counters
    return sum(counters[u.id].attack * u.steps / counters[u.id].steps for u in units)


def defence(view: View, units: Iterable[Unit]) -> float:
    counters = view.counters
    return sum(counters[u.id].defence * u.steps / counters[u.id].steps for u in units)


def protection(view: View, hex_: Hex) -> int:
    """The columns that terrain and works give whoever defends a hex."""
    chart = view.charts.assault
    columns = chart.terrain.get(view.board.terrain[hex_], 0)
    if hex_ in view.board.places:
        columns = max(columns, chart.village)
    if westwall.intact(view, hex_):
        return columns + chart.shelter[Shelter.WEST_WALL]
    works = view.works.get(hex_)
    return columns + (chart.shelter[Shelter(works.finished)] if works and works.finished else 0)


def covered(view: View, hex_: Hex) -> bool:
    """A unit there is spared mandatory combat."""
    works = view.works.get(hex_)
    dug = works is not None and works.finished is not None
    return dug or retreats.covering_ground(view, hex_) or westwall.intact(view, hex_)


class Situation:
    def __init__(self, view: View, side: Side, weights: Weights = BY_HAND) -> None:
        self.view, self.side, self.weights = view, side, weights
        self.enemies: dict[Hex, list[Unit]] = {}
        """Those in sight, and those seen lately."""
        self.pressure: dict[Hex, float] = defaultdict(float)
        self._gaps: dict[Hex, int] = {}
        self._short_of_supply = any(each.supply_failures for each in view.statuses.values())
        self._noted: set[str] = set()
        self.support: dict[Hex, float] = defaultdict(float)
        for hex_ in sorted(view.stacks[side]):
            strength = defence(view, view.stack(side, hex_))
            for other in hexes.within(hex_, 2):
                self.support[other] += strength
        self.notice(view)
        for _, contact in sorted(view.contacts.items()):
            if self.remembers(contact) and not view.sight & hexes.bit(contact.unit.hex):
                self._note(contact.unit.hex, [contact.unit])

    def remembers(self, contact: Contact) -> bool:
        hex_, weights = contact.unit.hex, self.weights
        rooted = hex_ in self.view.setup.objectives or hex_ in self.view.works
        rooted |= self._short_of_supply and hex_ in self.view.board.roads
        age = self.view.now.turn - contact.turn
        return age <= (weights.memory_of_garrisons if rooted else weights.memory)

    def notice(self, view: View) -> None:
        """Take in enemies that have just come into sight."""
        for hex_, ids in sorted(view.stacks[self.side.enemy].items()):
            if not self._noted.issuperset(ids):
                self.view = view
                self._note(hex_, [view.units[id_] for id_ in ids if id_ not in self._noted])

    def gap(self, hex_: Hex) -> int:
        """Hexes to the nearest enemy, up to `FAR`."""
        return self._gaps.get(hex_, FAR)

    def resistance(self, hex_: Hex) -> float:
        """An enemy stack's defence, with its terrain, its works and its isolation."""
        units = self.enemies[hex_]
        columns = protection(self.view, hex_) - ISOLATION * all(unit.isolated for unit in units)
        return defence(self.view, units) * COLUMN**columns

    def danger(self, hex_: Hex, strength: float) -> float:
        """From 0, where a force this strong is safe, to 1, where it would be overrun."""
        pressure = self.pressure.get(hex_, 0)
        if pressure <= 2 * strength:
            return 0
        holding = strength * COLUMN ** protection(self.view, hex_)
        odds = pressure / (1 + holding + 0.25 * self.support.get(hex_, 0))
        return min(max((odds - self.weights.safe_odds) / 2.5, 0), 1)

    def hemmed_in(self, hex_: Hex) -> bool:
        """A retreat from here would have to pass next to the enemy."""
        if self.gap(hex_) > 1:
            return False
        friends = self.view.stacks[self.side]
        return not any(self.gap(h) > 1 or h in friends for h in self.view.board.neighbours[hex_])

    @cached_property
    def road_net(self) -> AbstractSet[Hex]:
        sources = self.view.scenario.armies[self.side].sources
        return Lines(self.view, self.side).roads_from(sources)

    @cached_property
    def supplied(self) -> set[Hex]:
        """Roughly where a unit could trace supply, from a source or a depot."""
        view, friends = self.view, self.view.stacks[self.side]
        if not view.scenario.traces_supply:
            return set(view.board.terrain)
        depots = [hex_ for hex_, stock in view.ledgers[self.side].depots.items() if stock]
        ring = self.road_net | Lines(view, self.side).roads_from(depots)
        found, around = set(ring), view.board.neighbours
        watched = {hex_ for hex_, gap in self._gaps.items() if gap <= 1 and hex_ not in friends}
        for _ in range(view.charts.supply.hexes_to_road):
            ring = {to for hex_ in ring - watched for to in around[hex_]} - found
            found |= ring
        return found

    def _note(self, hex_: Hex, units: list[Unit]) -> None:
        self.enemies.setdefault(hex_, []).extend(units)
        self._noted.update(unit.id for unit in units)
        strength, gaps, pressure = attack(self.view, units), self._gaps, self.pressure
        for gap, ring in enumerate(rings(hex_)):
            weight = strength * PRESSURE_BY_RANGE[gap]
            for other in ring:
                pressure[other] += weight
                if gap < gaps.get(other, FAR):
                    gaps[other] = gap
