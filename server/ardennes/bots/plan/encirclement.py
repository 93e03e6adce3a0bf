"""Posts that close a ring round the enemy, and those that keep one from closing round us."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import inf

from ardennes.bots.assess import scoring
from ardennes.bots.assess.rings import best_rings
from ardennes.bots.assess.situation import Situation, protection
from ardennes.bots.plan.aims import Aim, Goal
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.terms import Mobility

TOO_LATE = 3
"""Turns from the end at which nobody has time to starve."""
HEXES_A_TURN = {Mobility.LEG: 3, Mobility.MECH: 6}
FURTHEST = 3
"""Turns."""
UNSEEN_GARRISON = 3
A_BLOCK = 8
"""The strength that holds a road."""


def goals(situation: Situation) -> Iterator[Goal]:
    view = situation.view
    if view.scenario.traces_supply and scoring.turns_to_count(view, None) > TOO_LATE:
        yield from _closing(situation) if situation.weights.encircling else ()
        yield from _guarding(situation) if situation.weights.road_guarding else ()


def _closing(situation: Situation) -> Iterator[Goal]:
    view, side, weights = situation.view, situation.side, situation.weights
    steps: dict[Hex, float] = defaultdict(float)
    for place in scoring.open_places(view):
        if view.holders.get(place.hex) is side.enemy and not view.sight & hexes.bit(place.hex):
            steps[place.hex] = UNSEEN_GARRISON
    steps |= {hex_: sum(unit.steps for unit in units) for hex_, units in situation.enemies.items()}
    marches = _marches(view, view.army(side))

    def cost(hex_: Hex) -> float:
        if hex_ in situation.enemies or hex_ not in marches:
            return inf
        risk = 2 * situation.danger(hex_, 10) + weights.raiding * (hex_ not in situation.supplied)
        manned = hex_ in view.stacks[side]
        return weights.ring_post * (0.3 + 0.5 * (not manned) + marches[hex_] / 2 + risk) / (1 + protection(view, hex_) / 6)

    for ring in best_rings(view, side.enemy, steps, cost):
        for post in ring.posts:
            points = weights.encircling * ring.worth / len(ring.posts)
            need = A_BLOCK + situation.pressure.get(post, 0) / 3
            yield Goal(Aim.HOLD, (post,), points, need, detached=True, prize=True, ring=tuple(ring.posts))


def _guarding(situation: Situation) -> Iterator[Goal]:
    """One road kept open is enough, so each ring gives a single goal."""
    view, side, weights = situation.view, situation.side, situation.weights
    enemies = [unit for units in situation.enemies.values() for unit in units]
    marches, ours = _marches(view, enemies), sorted(view.stacks[side])
    steps = {hex_: sum(unit.steps for unit in view.stack(side, hex_)) for hex_ in ours}

    def cost(hex_: Hex) -> float:
        if hex_ in situation.enemies:
            return 0.2 * weights.ring_feared
        manned = situation.support.get(hex_, 0) if hex_ in steps else 0
        return weights.ring_feared * (0.5 + 2 * marches.get(hex_, inf) + min(manned / 10, 1))

    def trouble(post: Hex) -> float:
        held = situation.resistance(post) if post in situation.enemies else 0
        march = min(hexes.distance(post, hex_) for hex_ in ours)
        return held + situation.pressure.get(post, 0) / 4 + march - situation.support.get(post, 0) / 4

    for ring in best_rings(view, side, steps, cost):
        if ring.posts:
            post = min(ring.posts, key=trouble)
            shut = sum(situation.gap(each) <= 1 for each in ring.posts) / len(ring.posts)
            points = weights.road_guarding * ring.worth * (0.3 + 0.7 * shut**2)
            held = post in situation.enemies
            need = A_BLOCK + (3 * situation.resistance(post) if held else situation.pressure.get(post, 0) / 3)
            yield Goal(Aim.TAKE if held else Aim.HOLD, (post,), points, need, detached=True, prize=True)


def _marches(view: View, units: Sequence[Unit]) -> Mapping[Hex, float]:
    """The turns in which the nearest of some units could be in each road hex, at best."""
    counters = [(unit.hex, view.counters[unit.id]) for unit in units]
    turns: dict[Hex, float] = {}
    for mobility, speed in HEXES_A_TURN.items():
        ring = {h for h, each in counters if each.mobility is mobility and each.is_combat_unit}
        seen = set(ring)
        for distance in range(speed * FURTHEST + 1):
            for hex_ in ring:
                turns[hex_] = min(turns.get(hex_, inf), distance / speed)
            ring = {to for hex_ in ring for to in view.board.neighbours[hex_]} - seen
            seen |= ring
    return turns
