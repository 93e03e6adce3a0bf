"""The `doomstack` level: the whole army in one block of full stacks, from place to place.

Nobody should win a battle by leaving the rest of the map to the enemy.
"""

from dataclasses import replace
from itertools import takewhile

from ardennes.bots.act import gun_moves, manoeuvre
from ardennes.bots.assess import scoring
from ardennes.bots.assess.situation import Situation, attack, protection, rings
from ardennes.bots.levels import SKILLS, Level
from ardennes.bots.phase_context import OrderStream, PhaseContext
from ardennes.bots.plan.aims import Aim, Goal
from ardennes.bots.plan.goals import Goals
from ardennes.bots.testers import tactics
from ardennes.bots.veteran_plan import VeteranPlan
from ardennes.rules.combat import retreats
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Move
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.scenario import Objective, UnitId
from ardennes.rules.movement.reach import reach
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Mobility, Mode, Phase

SKILL = replace(SKILLS[Level.VETERAN], caution=0.5, bias=0, most_attackers=14, batteries_feared=1)
PACE = {Mobility.LEG: 5, Mobility.MECH: 9}
"""Hexes by which the head of the block leads its centre: it waits for most of its strength."""
NEARBY = 6
"""Added to a place's distance, so that a trifle at hand does not outweigh a prize."""
SALLY = 2
"""Hexes that it goes out from a place of its own to meet the enemy."""
STACKING = 3.5
"""The progress, about half a turn's, that a unit will give up to fill a stack."""
ATTEMPTS = 2
LAST_TURNS = 2
"""With so few to go there is nothing left to mass for, and it scatters to take what it can."""


def orders_for(context: PhaseContext) -> OrderStream:
    parts = {**tactics.PARTS, Phase.MOVEMENT: (_roll_on, gun_moves.orders_for)}
    return tactics.orders_for(context, _BlockPlan, SKILL, parts)


class _BlockPlan(VeteranPlan):
    def _assign(self, units: list[Unit], goals: Goals, before: dict[UnitId, Goal]) -> None:
        situation, view = self.situation, self.situation.view
        if not units or not scoring.open_places(view) or _is_ending(view):
            super()._assign(units, goals, before)
            return
        centre, strength = _centre(view, units), attack(view, units)
        place = max(
            scoring.open_places(view), key=lambda p: _lure(situation, p, centre.hex, strength)
        )
        threats = _threats(situation, place) if _is_ours(situation, place) else []
        end = next((h for h in threats if hexes.distance(h, place.hex) <= SALLY), place.hex)
        way = [centre.hex, *self.pathfinder.way(centre, (end,))][: _pace(view, units) + 1]
        clear = list(takewhile(lambda hex_: hex_ not in situation.enemies, way))
        head = way[min(len(clear), len(way) - 1)]
        arrived = head == place.hex and _is_ours(situation, place)
        goal = Goal(Aim.HOLD if arrived else Aim.TAKE, (place.hex,), place.points)
        for unit in units:
            self.goals[unit.id], self.ends[unit.id] = goal, (head,)

    def _willing(self, unit: Unit, target: Hex) -> bool:
        """Whatever touches the block is attacked, but nobody stops on his way to join it."""
        view = self.situation.view
        if unit.id not in self.ends or _is_ending(view):
            return super()._willing(unit, target)
        if view.now.phase is not Phase.MODE:
            return unit.mode is Mode.PREPARED
        in_the_way = target in self._obstacles or hexes.distance(target, self.ends[unit.id][0]) <= 2
        return in_the_way and not view.statuses[unit.id].out_of_command


def _is_ending(view: View) -> bool:
    return scoring.turns_to_count(view, None) <= LAST_TURNS


def _centre(view: View, units: list[Unit]) -> Unit:
    """The unit that is nearest to most of the strength."""
    weights = {u.hex: attack(view, view.stack(u.side, u.hex)) for u in units}
    return min(units, key=lambda u: sum(w * hexes.distance(u.hex, h) for h, w in weights.items()))


def _pace(view: View, units: list[Unit]) -> int:
    walking = [unit for unit in units if view.counters[unit.id].mobility is Mobility.LEG]
    return PACE[Mobility.LEG if 3 * attack(view, walking) > attack(view, units) else Mobility.MECH]


def _is_ours(situation: Situation, place: Objective) -> bool:
    holder = situation.view.holders.get(place.hex)
    return holder is situation.side and place.hex not in situation.enemies


def _threats(situation: Situation, place: Objective) -> list[Hex]:
    """The enemy stacks near a place, nearest first."""
    return [hex_ for ring in rings(place.hex) for hex_ in ring if hex_ in situation.enemies]


def _lure(situation: Situation, place: Objective, centre: Hex, strength: float) -> float:
    """A place of its own draws it only as far as the enemy there is worth an army's while."""
    wanted = 1.0
    if _is_ours(situation, place):
        threat = sum(
            attack(situation.view, situation.enemies[h]) for h in _threats(situation, place)
        )
        wanted = min(1, 0.001 + (2 * threat / (1 + strength)) ** 2)
    return wanted * place.points / (NEARBY + hexes.distance(centre, place.hex))


def _roll_on(context: PhaseContext, plan: VeteranPlan) -> OrderStream:
    """After the assault groups, the nearest to the head go first, and the rest pile in behind."""
    if _is_ending(context.view):
        yield from manoeuvre.orders_for(context, plan)
        return
    for planned in plan.assaults:
        yield from (Move((id_,), path) for id_, path in planned.approaches.items() if path)
    units, placed = context.view.units, set(plan.attackers)
    waiting = plan.ends.keys() - placed
    for id_ in sorted(waiting, key=lambda i: (hexes.distance(units[i].hex, plan.ends[i][0]), i)):
        for _ in range(ATTEMPTS):
            view = context.view
            plan.situation.notice(view)
            if id_ in view.units and (path := _close_up(view, plan, view.units[id_], placed)):
                yield Move((id_,), path)
            if context.view is view:
                break
        placed.add(id_)


def _close_up(view: View, plan: VeteranPlan, unit: Unit, placed: set[UnitId]) -> tuple[Hex, ...]:
    try:
        legs = reach(view, [unit.id])
    except Refusal:
        return ()
    situation, stacks = plan.situation, view.stacks[unit.side]
    field = plan.pathfinder.field(unit, plan.ends[unit.id])
    block = {hex_ for hex_, ids in stacks.items() if not placed.isdisjoint(ids)}

    def merit(hex_: Hex) -> float:
        value = -field.cost(hex_) + 0.1 * (hex_ == unit.hex) + 0.2 * protection(view, hex_)
        value += STACKING if hex_ in block else not block.isdisjoint(view.board.neighbours[hex_])
        value -= 4 * (hex_ not in situation.supplied)
        # In the open and unprepared, it would only have to draw back from the enemy again.
        return value - 3 * (situation.gap(hex_) == 1 and not retreats.covering_ground(view, hex_))

    best = max((unit.hex, *legs), key=merit)
    return () if best == unit.hex else legs[best].path
