"""Ways across the map as it stands: round the enemy where that is cheap, else through it."""

from collections.abc import Iterable, Sequence
from itertools import islice, permutations

from ardennes.bots.assess import travel_costs
from ardennes.bots.assess.situation import Situation
from ardennes.bots.assess.travel_costs import CostField, Links
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit, ids_of
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement import traffic
from ardennes.rules.movement.ground_steps import banks
from ardennes.rules.movement.paths import marchers
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Mobility

MINE_TOLL = 0.8
REBUILDING_TOLL = 9.0
A_LONG_MARCH = 15
DETOUR = 4.0
"""How much further from its end than it began a unit will consider going."""


class Pathfinder:
    def __init__(self, situation: Situation, berth: float = 0) -> None:
        """`berth` is a further toll for passing next to the enemy, or through him."""
        self._view, self._side = situation.view, situation.side
        self._fields: dict[object, CostField] = {}
        self._links = {(mobility, False): self._rebridged(mobility) for mobility in Mobility}
        weights = situation.weights
        tolls = dict.fromkeys(self._view.entrenched, MINE_TOLL)
        for hex_ in situation.enemies:
            for other in self._view.board.neighbours[hex_]:
                tolls[other] = tolls.get(other, 0) + weights.contact_toll + berth
        for hex_ in situation.enemies:
            fight = weights.fighting_through * situation.resistance(hex_)
            tolls[hex_] = min(2 + fight, 14) + 10 * berth
        self._tolls = {int(hex_): toll for hex_, toll in tolls.items()}

    def field(self, unit: Unit, ends: tuple[Hex, ...], full: Iterable[Hex] = ()) -> CostField:
        """Each of the `full` bottlenecks costs the turn that would be spent waiting at it."""
        view, counter = self._view, self._view.setup.counters[unit.id]
        gait = (
            counter.mobility,
            bool(view.scenario.weak_bridges) and traffic.is_heavy(view, counter),
        )
        if gait not in self._links:
            self._links[gait] = self._for_tanks(self._links[counter.mobility, False])
        key = gait, ends, (jams := frozenset(full))
        if key not in self._fields:
            waits = {h: self._tolls.get(h, 0) + travel_costs.COST_OF_A_TURN for h in map(int, jams)}
            tolls = self._tolls | waits if waits else self._tolls
            self._fields[key] = CostField(self._links[gait], ends, tolls)
        self._fields[key].explore(unit.hex, DETOUR)
        return self._fields[key]

    def field_for(self, units: Sequence[Unit], ends: tuple[Hex, ...], latest: View) -> CostField:
        """Round any bottleneck on their way that has filled since the turn was planned."""
        field = self.field(units[0], ends)
        full = traffic.closed_to(latest, self._side, ids_of(units))
        if full and not full.isdisjoint(islice(field.way(units[0].hex), A_LONG_MARCH)):
            return self.field(units[0], ends, full)
        return field

    def way(self, unit: Unit, ends: tuple[Hex, ...]) -> list[Hex]:
        return list(self.field(unit, ends).way(unit.hex))

    def _has_engineers(self) -> bool:
        return any(self._view.counters[id_].is_engineer for id_ in self._view.statuses)

    def _rebridged(self, mobility: Mobility) -> Links:
        """A blown bridge is a delay, not a bar, to a side that has engineers."""
        view = self._view
        links = list(travel_costs.links(view.setup, mobility, view.now.ground))
        today = travel_costs.by_day(view.setup, view.now.ground).fork()
        today.bridges = view.bridges
        engineers = self._has_engineers()
        rebridged = banks(tuple(view.bridges)) & view.board.terrain.keys()
        for bank, open_ways in travel_costs.ways_into(today, mobility, rebridged):
            ways = dict(open_ways)
            for before, _ in links[bank] if engineers else ():
                ways.setdefault(before, REBUILDING_TOLL)
            links[bank] = tuple(ways.items())
        return links

    def _for_tanks(self, light: Links) -> Links:
        """To a tank, a weak bridge is as good as blown."""
        view, links = self._view, list(light)
        for bridge in view.scenario.weak_bridges:
            for bank, far in permutations(hexes.ends(bridge)):
                ways = dict(links[int(bank)]) if bank in view.board else {}
                if traffic.is_weak(view, bridge) and int(far) in ways:
                    del ways[int(far)]
                    rebuilt = {int(far): REBUILDING_TOLL} if self._has_engineers() else {}
                    links[int(bank)] = tuple((ways | rebuilt).items())
        return links


def within_allowance(view: View, ids: Sequence[UnitId], way: Iterable[Hex]) -> list[Hex]:
    """As much of a way as units can march now, whether or not there is room at the end."""
    path = list(way)
    try:
        group = marchers(view, ids)
    except Refusal:
        return []
    for marcher in group:
        march, here, count = marcher.march, marcher.unit.hex, 0
        for to in path[: marcher.hex_limit]:
            try:
                after = marcher.steps.step(here, to, first=not march.hexes).after(march)
            except Refusal:
                break
            if march.halted or not marcher.can_afford(after):
                break
            march, here, count = after, to, count + 1
        path = path[:count]
    return path
