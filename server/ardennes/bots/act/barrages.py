"""The Barrage Phase: soften what is about to be assaulted, hit good targets, and fly the rest."""

from ardennes.bots.assess import obligations, scoring
from ardennes.bots.assess.combat_value import CombatValue
from ardennes.bots.phase_context import OrderStream, PhaseContext
from ardennes.bots.turn_plan import TurnPlan
from ardennes.bots.weights import Weights
from ardennes.rules import observation
from ardennes.rules.combat import artillery, barrage, losses
from ardennes.rules.logistics import supply
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Barrage, DropSupply, Interdict
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Mode

AIR_POINT = 0.02


def orders_for(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    yield from _drops(context)
    view = context.view
    guns = [unit for unit in view.army(context.side) if view.counters[unit.id].is_battery]
    guns = [gun for gun in guns if gun.id in plan.remit]
    shots = [(_best_shot(view, plan, guns, h), h) for h in sorted(view.stacks[context.side.enemy])]
    ranked = sorted(((shot[0], target) for shot, target in shots if shot), reverse=True)
    for _, target in ranked:
        if shot := _best_shot(context.view, plan, guns, target):
            yield shot[1]
    yield from _interdiction(context, plan)


def _best_shot(
    view: View, plan: TurnPlan, guns: list[Unit], target: Hex
) -> tuple[float, Barrage] | None:
    side = view.now.side
    posts = observation.observers(view, side, target)
    if not posts or target not in view.stacks[side.enemy]:
        return None
    ready = [g for g in guns if g.id in view.units and not artillery.cannot_fire(view, g, target)]
    air = min(view.ledgers[side].air, view.charts.air.most_per_barrage)
    if not ready and not air:
        return None
    spotters = (unit for hex_ in posts for unit in view.stack(side, hex_))
    ready.sort(key=lambda gun: -view.counters[gun.id].barrage)

    def guns_for(unit: Unit) -> list[Unit]:
        most = min(artillery.spots_for(view, unit), plan.skill.most_batteries)
        return artillery.answering(view, ready, [unit])[:most]

    def weight_of_fire(unit: Unit) -> tuple[int, int]:
        factors = sum(view.counters[gun.id].barrage for gun in guns_for(unit))
        return factors, artillery.spots_for(view, unit)

    spotter = max(spotters, key=weight_of_fire)
    ready = guns_for(spotter)
    around = [unit for hex_ in view.board.neighbours[target] for unit in view.stack(side, hex_)]
    assaulted = any(unit.mode is Mode.PREPARED or unit.id in plan.attackers for unit in around)
    weights = plan.skill.weights
    ground = _emptying(view, plan, target) if around else 0.1
    value = CombatValue(view, target, ground, weights, weights.disruption * assaulted)
    price = _price_of_a_shot(view, guns, weights)
    best: tuple[float, Barrage] | None = None
    for count in range(len(ready) + 1):
        for points in sorted({0, air // 2, air}) if count else filter(None, [air]):
            order = Barrage(target, spotter.id, tuple(gun.id for gun in ready[:count]), points)
            try:
                odds = barrage.check_barrage(view, order)
            except Refusal:
                continue
            worth = value.of(view.charts.barrage.table, odds)
            worth -= price * count + AIR_POINT * points
            if worth > (best[0] if best else 0):
                best = worth, order
    return best


def _emptying(view: View, plan: TurnPlan, target: Hex) -> float:
    """Driving off an enemy spoils his assault, but also any of ours that was meant for him."""
    weights = plan.skill.weights
    for planned in plan.assaults if weights.forestalling else ():
        if planned.target == target:
            attackers = losses.survivors(view, planned.approaches)
            stranded = obligations.once_emptied(view, plan.skill, attackers, target)
            return weights.spoiling - weights.forestalling * planned.worth - stranded
    return weights.spoiling


def _price_of_a_shot(view: View, guns: list[Unit], weights: Weights) -> float:
    if view.now.turn >= len(view.scenario.turns) - 1:
        return 0.001
    empty = sum(view.statuses[gun.id].out_of_ammunition for gun in guns if gun.id in view.statuses)
    plenty = empty < view.scenario.armies[view.now.side].refills
    price = weights.shot_in_plenty if plenty else weights.shot_in_scarcity
    return price * min((scoring.turns_to_count(view, None) - 1) / weights.last_shots, 1)


def _drops(context: PhaseContext) -> OrderStream:
    """Keep a day's supply in each depot."""
    for depot, full in supply.full_depots(context.view.scenario.armies[context.side]).items():
        for _ in range(min(full, 4) - context.view.ledgers[context.side].depots[depot]):
            yield DropSupply(depot)


def _interdiction(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    """Spare aircraft work over the busiest roads that the enemy has yet to travel."""
    situation = plan.situation
    for hex_ in sorted(plan.approaches, key=lambda h: (-plan.approaches[h], h)):
        view = context.view
        if view.ledgers[context.side].air < view.charts.air.interdiction_points:
            return
        apart = all(hexes.distance(hex_, other) > 2 for other in view.interdiction)
        if apart and hex_ in view.board.roads and not situation.support.get(hex_):
            yield Interdict(hex_)
