"""Posts that close a ring round the enemy, and those that keep one from closing round us."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from math import inf

from ardennes.bots.assess import scoring
from ardennes.bots.assess.rings import best_rings
from ardennes.bots.assess.situation import Situation, protection
from ardennes.bots.plan.aims import HEXES_A_TURN, Aim, Goal
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.systems import System

TOO_LATE = 3
"""Turns from the end at which nobody has time to starve."""
FURTHEST, IN_A_LARGE_ARMY = 3, 1.5
"""The turns that anyone would march to a post."""
UNSEEN_GARRISON = 3
"""Steps."""
A_BLOCK = 8
"""The strength that holds a road."""
A_BODY = 9
"""Steps."""


def goals(situation: Situation, *, large_army: bool) -> Iterator[Goal]:
    view, furthest = situation.view, IN_A_LARGE_ARMY if large_army else FURTHEST
    if view.scenario.traces_supply and scoring.turns_to_count(view, None) > TOO_LATE:
        yield from _closing(situation, furthest) if situation.weights.encircling else ()
        if situation.weights.road_guarding:
            yield from _guarding(situation)
            yield from _patrols(situation)


def _closing(situation: Situation, furthest: float) -> Iterator[Goal]:
    view, side, weights = situation.view, situation.side, situation.weights
    steps = {
        place.hex: UNSEEN_GARRISON
        for place in scoring.open_places(view)
        if view.holders.get(place.hex) is side.enemy and not view.sight & hexes.bit(place.hex)
    }
    steps |= {hex_: sum(unit.steps for unit in units) for hex_, units in situation.enemies.items()}
    marches = _marches(view, view.army(side), furthest)
    raiding = weights.raiding * (weights.surrender if view.uses(System.ISOLATION) else 1)

    def cost(hex_: Hex) -> float:
        if hex_ in situation.enemies or hex_ not in marches:
            return inf
        risk = 2 * situation.danger(hex_, 10) + raiding * (hex_ not in situation.supplied)
        effort = 0.3 + 0.5 * (hex_ not in view.stacks[side]) + marches[hex_] / 2
        return weights.ring_post * (effort + risk) / (1 + protection(view, hex_) / 6)

    for posts, worth in best_rings(view, side.enemy, steps, cost):
        for post in posts:
            yield _goal(situation, post, weights.encircling * worth / len(posts), posts)


def _guarding(situation: Situation) -> Iterator[Goal]:
    """One road kept open is enough, so each ring gives a single goal."""
    view, side, weights = situation.view, situation.side, situation.weights
    marches = _marches(view, list(chain.from_iterable(situation.enemies.values())), FURTHEST)
    steps = {h: sum(unit.steps for unit in view.stack(side, h)) for h in sorted(view.stacks[side])}

    def cost(hex_: Hex) -> float:
        if hex_ in situation.enemies:
            return 0.2 * weights.ring_feared
        manned = situation.support.get(hex_, 0) if hex_ in steps else 0
        return weights.ring_feared * (0.5 + 2 * marches.get(hex_, inf) + min(manned / 10, 1))

    def trouble(post: Hex) -> float:
        held = situation.resistance(post) if post in situation.enemies else 0
        outnumbered = situation.pressure.get(post, 0) - situation.support.get(post, 0)
        return held + outnumbered / 4 + min(hexes.distance(post, hex_) for hex_ in steps)

    for posts, worth in best_rings(view, side, steps, cost):
        if posts:
            shut = sum(situation.gap(each) <= 1 for each in posts) / len(posts)
            points = weights.road_guarding * worth * (0.3 + 2 * shut**2)
            post = min(posts, key=trouble)
            yield _goal(situation, post, points, (post,))


def _patrols(situation: Situation) -> Iterator[Goal]:
    """Supply that fails for no known cause has been cut out of sight, so the road is driven."""
    view, side = situation.view, situation.side
    sources = [hex_ for hex_ in view.scenario.armies[side].sources if hex_ in situation.road_net]
    unsupplied = Counter[Hex]()
    for unit in view.army(side) if sources else ():
        if view.statuses[unit.id].supply_failures and unit.hex in situation.supplied:
            unsupplied[min(sources, key=partial(hexes.distance, unit.hex))] += unit.steps
    for source, steps in unsupplied.items():
        if steps >= A_BODY:
            yield _goal(situation, source, 2 * situation.weights.road_guarding * steps, (source,))


def _goal(situation: Situation, post: Hex, points: float, ring: tuple[Hex, ...]) -> Goal:
    if post in situation.enemies:
        aim, opposition = Aim.TAKE, 3 * situation.resistance(post)
    else:
        aim, opposition = Aim.HOLD, situation.pressure.get(post, 0) / 3
    return Goal(aim, (post,), points, A_BLOCK + opposition, detached=True, ring=ring)


def _marches(view: View, units: Sequence[Unit], furthest: float) -> Mapping[Hex, float]:
    """The turns in which the nearest of some units could be in each hex, at best."""
    counters = [(unit.hex, view.counters[unit.id]) for unit in units]
    turns: dict[Hex, float] = {}
    for mobility, speed in HEXES_A_TURN.items():
        ring = {h for h, each in counters if each.mobility is mobility and each.is_combat_unit}
        seen = set(ring)
        for distance in range(int(speed * furthest) + 1):
            for hex_ in ring:
                turns[hex_] = min(turns.get(hex_, inf), distance / speed)
            ring = {to for hex_ in ring for to in view.board.neighbours[hex_]} - seen
            seen |= ring
    return turns
