"""Sharing the combat units out among the goals, each to where it adds most."""

import math
from collections.abc import Mapping
from heapq import heapify, heappop, heappush

from ardennes.bots.assess import scoring, travel_costs
from ardennes.bots.assess.situation import Situation, attack, defence
from ardennes.bots.plan import cohesion
from ardennes.bots.plan.aims import HEXES_A_TURN, UNREACHABLE, Aim, Goal
from ardennes.bots.plan.axes import Axes
from ardennes.rules.logistics import condition
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.model.systems import System
from ardennes.rules.terms import Mobility

COHESION = 0.45
"""How much of a unit's distance from a goal is reckoned as its formation's."""
LAST_GRAB = 2
"""Turns from the end at which places matter more than command."""

Suitors = list[tuple[float, Unit]]


def assign(
    situation: Situation,
    units: list[Unit],
    goals: list[Goal],
    before: Mapping[UnitId, Goal],
    axes: Axes,
) -> dict[Goal, list[Unit]]:
    """Where command matters, a first sharing gives each division its sector for a second."""
    view = situation.view
    queues = [_suitors(situation, units, goal, before, axes) for goal in goals]
    forces = _auction(situation, len(units), goals, [list(queue) for queue in queues])
    if gapped := {goal.ring for goal, force in forces.items() if goal.ring and not force}:
        queues = [[] if g.ring in gapped else q for g, q in zip(goals, queues, strict=True)]
        forces = _auction(situation, len(units), goals, [list(queue) for queue in queues])
    if not view.uses(System.COMMAND) or scoring.turns_to_count(view, None) <= LAST_GRAB:
        return forces
    efforts = cohesion.main_efforts(view, forces)
    queues = [_by_sector(view, g, q, efforts) for g, q in zip(goals, queues, strict=True)]
    return _auction(situation, len(units), goals, queues)


def _by_sector(view: View, goal: Goal, queue: Suitors, efforts: Mapping[str, Hex]) -> Suitors:
    """A garrison stays wherever its division goes, and independent units go anywhere."""
    if goal.detached:
        return queue
    shares = {name: cohesion.nearness(cohesion.site(goal, at), at) for name, at in efforts.items()}
    weighed = [
        (
            fit
            if unit.hex == goal.hex
            else fit * shares.get(view.setup.divisions[unit.id] or "", 1),
            unit,
        )
        for fit, unit in queue
    ]
    return sorted(weighed, key=lambda pair: pair[0])


def _auction(
    situation: Situation, units: int, goals: list[Goal], queues: list[Suitors]
) -> dict[Goal, list[Unit]]:
    """Each goal bids for the unit that suits it best, and bids less as its need is met."""
    view = situation.view
    forces: dict[Goal, list[Unit]] = {goal: [] for goal in goals}
    strengths, taken = [0.0] * len(goals), set[UnitId]()

    def bid(index: int) -> tuple[float, int]:
        return -_worth(situation, goals[index], strengths[index]) * queues[index][-1][0], index

    bids = [bid(index) for index, queue in enumerate(queues) if queue]
    heapify(bids)
    while bids and len(taken) < units:
        _, index = heappop(bids)
        goal, queue = goals[index], queues[index]
        unit = queue.pop()[1]
        if unit.id not in taken:
            taken.add(unit.id)
            forces[goal].append(unit)
            strengths[index] += (defence if goal.aim is Aim.HOLD else attack)(view, [unit])
        while queue and queue[-1][1].id in taken:
            queue.pop()
        if queue and (goal.aim is not Aim.EXIT or _has_room(goal, forces[goal])):
            heappush(bids, bid(index))
    return forces


def _has_room(exit_: Goal, force: list[Unit]) -> bool:
    return sum(unit.steps for unit in force) < exit_.most_steps


def _worth(situation: Situation, goal: Goal, strength: float) -> float:
    """Points for one more factor of strength."""
    view = situation.view
    if goal.aim is Aim.EXIT:
        # A unit that leaves fights no more, which matters less as the game runs out.
        return goal.points * (0.15 + 0.25 * view.now.turn / len(view.scenario.turns))
    return (
        math.pow(goal.points, situation.weights.decisive)
        * goal.urgency
        / goal.need
        / (1 + (strength / goal.need) ** 3)
    )


def _suitors(
    situation: Situation, units: list[Unit], goal: Goal, before: Mapping[UnitId, Goal], axes: Axes
) -> Suitors:
    """The units that could serve a goal, with how well, best last."""
    view, weights = situation.view, situation.weights
    fixed = goal.aim is Aim.EXIT or goal.hex in view.setup.objectives
    driving = travel_costs.highways(view.setup, goal.ends) if fixed else None
    distances: dict[tuple[str, Mobility], list[tuple[float, Unit]]] = {}
    for unit in units:
        counter = view.counters[unit.id]
        distance = 2 * driving.cost(unit.hex, UNREACHABLE) if driving else 0
        if goal.aim is not Aim.EXIT:
            direct = hexes.distance(unit.hex, goal.hex)
            drives = driving and counter.mobility is Mobility.MECH
            distance = (direct + distance) / 2 if drives else direct
        elif counter.mobility is Mobility.LEG or counter.is_engineer:
            continue
        distances.setdefault((counter.formation, counter.mobility), []).append((distance, unit))
    turns_left = scoring.turns_to_count(view, scoring.open_place(view, goal.hex))
    found = []
    for (_, mobility), members in distances.items():
        middle = sorted(distance for distance, _ in members)[len(members) // 2]
        for distance, unit in members:
            # A unit that is already there is not called away by where its formation is.
            blended = distance + COHESION * min(middle - distance, distance)
            fit = _fitness(situation, unit, goal, mobility) / (
                1 + blended / HEXES_A_TURN[mobility] / weights.patience
            )
            if unit.id in before and before[unit.id].ends == goal.ends:
                fit *= weights.persistence
            fit *= axes.fit(unit, goal)
            late = distance > HEXES_A_TURN[mobility] * (turns_left + 0.7)
            found.append((fit * 0.02 if late else fit, unit))
    return sorted(found, key=lambda pair: pair[0])


def _fitness(situation: Situation, unit: Unit, goal: Goal, mobility: Mobility) -> float:
    """Infantry holds ground, and armour takes it. Whoever has dug in is loath to leave."""
    view, weights = situation.view, situation.weights
    if goal.aim is Aim.EXIT:
        return 0.2 if condition.out_of_supply(view, unit) else 0.75
    if goal.aim is Aim.TAKE and goal.hex in view.dumps:
        return 1 if mobility is Mobility.MECH else 0.3
    if goal.aim is Aim.TAKE:
        return weights.armour_takes if mobility is Mobility.MECH else 1
    if unit.hex == goal.hex:
        return 2.5
    dug_in = unit.hex in view.works and hexes.distance(unit.hex, goal.hex) <= 4
    fit = weights.armour_holds if mobility is Mobility.MECH else 1
    return fit * weights.keeping_works if dug_in else fit
