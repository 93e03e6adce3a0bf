"""Goals that come from roads and supply: exits, pockets, fuel, and the enemies in between."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ardennes.bots.assess import scoring, travel_costs
from ardennes.bots.assess.situation import Situation
from ardennes.bots.plan.aims import UNREACHABLE, Aim, Goal
from ardennes.rules.logistics.fuel import THIRSTY
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.systems import System

JUNCTION = 4
"""What the fuel that a junction denies is worth, in points."""
POCKETS_RELIEVED = 2
POCKET_WIDTH = 4
UNSEEN_STEPS = 12
A_DAYS_DRIVE = 18
TIME_TO_CUT = 9
"""Turns from the end at which the road to an exit matters more than anything else."""


def own_exits(situation: Situation) -> Iterator[Goal]:
    """One that is full is no goal, and one with no road to it is a poor one."""
    view = situation.view
    for zone in view.scenario.exits:
        if zone.side is not situation.side or not (room := scoring.exit_room(view, zone)):
            continue
        ends, points = zone.hexes, float(zone.points)
        if view.uses(System.HELD_GROUND):
            open_ = tuple(hex_ for hex_ in ends if hex_ in situation.road_net)
            ends, points = open_ or ends, points * (0.7 if open_ else 0.3)
        points *= situation.weights.leaving
        yield Goal(Aim.EXIT, ends, points, most_steps=room / (zone.points or 1))


def roads_to_exits(situation: Situation) -> Iterator[Goal]:
    """Keep open the road behind our units that have left, and shut the one behind the enemy's."""
    view = situation.view
    for side in (situation.side, situation.side.enemy) if view.uses(System.HELD_GROUND) else ():
        ours, stakes = side is situation.side, scoring.exit_stakes(view, side)
        for exit_, points in () if ours else _unseen_exits(situation):
            stakes[exit_] = stakes.get(exit_, 0) + points
        for exit_, points in sorted(stakes.items()):
            posts = (exit_,) if ours else scoring.chokepoints(view.setup, side, exit_)
            post = min(posts, key=lambda hex_: _exposure(situation, hex_, exit_))
            aim = Aim.TAKE if post in situation.enemies else Aim.HOLD
            urgency = 1.5 if scoring.turns_to_count(view, None) <= TIME_TO_CUT else 0.5
            need = 4 + situation.pressure.get(post, 0)
            yield Goal(aim, (post,), points + 1, need, urgency, detached=True)


def _unseen_exits(situation: Situation) -> Iterator[tuple[Hex, float]]:
    """Units leave unseen, so towards the end every exit that the enemy has been near is suspect."""
    view = situation.view
    seen = {*situation.enemies, *(contact.unit.hex for contact in view.contacts.values())}
    for zone in view.scenario.exits if scoring.turns_to_count(view, None) <= TIME_TO_CUT else ():
        points = (zone.most or UNSEEN_STEPS * zone.points) / len(zone.hexes)
        for exit_ in zone.hexes if zone.side is not situation.side else ():
            if any(hexes.distance(hex_, exit_) <= A_DAYS_DRIVE for hex_ in seen):
                yield exit_, points


def _exposure(situation: Situation, post: Hex, exit_: Hex) -> tuple[bool, bool, int, Hex]:
    manned = post in situation.view.stacks[situation.side]
    return situation.gap(post) <= (not manned), not manned, hexes.distance(post, exit_), post


def fuel(situation: Situation) -> Iterator[Goal]:
    """Dumps to seize or guard, and junctions to clear or hold."""
    view, thirsty = situation.view, situation.side is THIRSTY
    for hex_, points in sorted(view.dumps.items()):
        if thirsty or hex_ in situation.supplied:
            yield Goal(Aim.TAKE if thirsty else Aim.HOLD, (hex_,), min(2 + points / 4, 6))
    for hex_ in view.scenario.fuel_supply.junctions if view.scenario.fuel_supply else ():
        if thirsty and hex_ in situation.enemies:
            yield Goal(Aim.TAKE, (hex_,), JUNCTION)
        elif not thirsty and hex_ in view.stacks[situation.side]:
            yield Goal(Aim.HOLD, (hex_,), JUNCTION)


def isolated_enemies(situation: Situation) -> Iterator[Goal]:
    """Every step of such a stack is there for the taking."""
    step = situation.view.scenario.armies[situation.side].step_points
    for hex_, units in sorted(situation.enemies.items()):
        if all(unit.isolated for unit in units):
            yield Goal(Aim.TAKE, (hex_,), step * sum(unit.steps for unit in units))


def own_pockets(situation: Situation) -> list[Goal]:
    """The largest groups of ours that may surrender, as places to open a road to."""
    view, side = situation.view, situation.side
    step = view.scenario.armies[side.enemy].step_points
    pockets: dict[Hex, float] = defaultdict(float)
    for unit in view.army(side) if view.uses(System.ISOLATION) else ():
        if view.statuses[unit.id].supply_failures:
            near = (h for h in pockets if hexes.distance(h, unit.hex) <= POCKET_WIDTH)
            pockets[next(near, unit.hex)] += step * unit.steps
    largest = sorted(pockets, key=lambda hex_: -pockets[hex_])[:POCKETS_RELIEVED]
    return [Goal(Aim.HOLD, (hex_,), pockets[hex_]) for hex_ in largest]


def blockers(situation: Situation, goals: Iterable[Goal]) -> Iterator[Goal]:
    """The first enemy astride the highway from our sources to each goal that is cut off."""
    view = situation.view
    sources = view.scenario.armies[situation.side].sources
    worth: dict[Hex, float] = defaultdict(float)
    for goal in goals if sources else ():
        if not situation.road_net.isdisjoint(hexes.within(goal.hex, 3)):
            continue
        field = travel_costs.highways(view.setup, goal.ends)
        source = min(sources, key=lambda hex_: field.cost(hex_, UNREACHABLE))
        first = next((hex_ for hex_ in field.way(source) if situation.gap(hex_) <= 1), None)
        if first and hexes.distance(first, goal.hex) > 1:
            block = next(h for h in hexes.within(first, 1) if h in situation.enemies)
            worth[block] = max(worth[block], goal.points * situation.weights.road_clearing)
    return (Goal(Aim.TAKE, (hex_,), points) for hex_, points in worth.items())
