"""Where a few units would do the enemy's supply most harm, as far as a side can tell."""

from collections import Counter
from collections.abc import Collection, Iterator

from ardennes.bots.assess import scoring
from ardennes.bots.assess.situation import Situation
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.movement import crossings

NEARBY = 20
"""Added to a post's distance from the raiders, when it is weighed against its traffic."""
MANNED = 1.5
"""The preference for a post that a raider has already reached."""


def posts(situation: Situation, raiders: Collection[Unit]) -> list[Hex]:
    """At most one each: the busiest road, then the busiest way round that, and last the sources."""
    view, manned = situation.view, {unit.hex for unit in raiders}
    held = view.stacks[situation.side].keys() - manned
    shut = {near for hex_ in held for near in hexes.within(hex_, 1)} - situation.enemies.keys()
    sources, needs = view.scenario.armies[situation.side.enemy].sources, _needs(situation)

    def distance(hex_: Hex) -> int:
        return min(hexes.distance(hex_, start) for start in manned)

    found: list[Hex] = []
    for _ in raiders:
        traffic = _traffic(view, needs, _supply_roads(view, sources, shut))
        traffic.update(source for source in sources if source not in shut)
        worth = {
            hex_: load * (MANNED if hex_ in manned else 1) / (NEARBY + distance(hex_))
            for hex_, load in sorted(traffic.items())
            if situation.gap(hex_) > 1
        }
        if not worth:
            break
        found.append(max(worth, key=worth.__getitem__))
        shut.update(hexes.within(found[-1], 1))
    return found


def _needs(situation: Situation) -> Counter[Hex]:
    """Where the enemy wants supply: his steps in sight, and his places by their points."""
    view, enemy = situation.view, situation.side.enemy
    needs = Counter({h: sum(u.steps for u in units) for h, units in situation.enemies.items()})
    places = scoring.open_places(view)
    needs.update({p.hex: p.points for p in places if view.holders.get(p.hex) is enemy})
    return needs


def _supply_roads(view: View, sources: Collection[Hex], shut: set[Hex]) -> dict[Hex, Hex | None]:
    """Each open road hex, with the next on its shortest way to a source."""
    back: dict[Hex, Hex | None] = {source: None for source in sources if source not in shut}
    frontier = list(back)
    for hex_ in frontier:
        for to in view.board.roads.get(hex_, ()):
            if to not in back and to not in shut and not crossings.unbridged_water(view, hex_, to):
                back[to] = hex_
                frontier.append(to)
    return back


def _traffic(view: View, needs: Counter[Hex], back: dict[Hex, Hex | None]) -> Counter[Hex]:
    """A cut too near its customer does not count, since he could trace round it across country."""
    traffic, reach = Counter[Hex](), view.charts.supply.hexes_to_road
    for customer, need in needs.items():
        near = (hex_ for hex_ in hexes.within(customer, reach) if hex_ in back)
        road = min(near, key=lambda hex_: (hexes.distance(hex_, customer), hex_), default=None)
        for hex_ in _way_back(back, road):
            if hexes.distance(hex_, customer) >= reach or back[hex_] is None:
                traffic[hex_] += need
    return traffic


def _way_back(back: dict[Hex, Hex | None], hex_: Hex | None) -> Iterator[Hex]:
    while hex_:
        yield hex_
        hex_ = back[hex_]
