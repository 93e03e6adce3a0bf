"""What a unit's losses, supply and fatigue leave it able to do."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil

from ardennes.rules.model.position import Position
from ardennes.rules.model.rows import Unit
from ardennes.rules.reporting.modifiers import Cause, Factor
from ardennes.rules.terms import Fuel

EXHAUSTED = 2
HALF = Fraction(1, 2)


def out_of_supply(position: Position, unit: Unit) -> bool:
    return position.statuses[unit.id].supply_failures >= position.charts.supply.failures


def is_held(position: Position, unit: Unit) -> bool:
    """It must stay put until it is attacked or released."""
    return position.statuses[unit.id].held_until > position.now.turn


def handicaps(position: Position, unit: Unit) -> list[Factor]:
    """What supply and fatigue multiply the allowance and the attack by, each with its cause."""
    found = [Factor(Cause.SUPPLY, HALF)] if out_of_supply(position, unit) else []
    if fatigue := position.statuses[unit.id].fatigue:
        found.append(Factor(Cause.FATIGUE, HALF**fatigue))
    return found


def reduced(printed: int, steps_left: int, full_steps: int) -> float:
    return printed * steps_left / full_steps


def striking_power(position: Position, unit: Unit) -> float:
    """A combat unit's attack strength, or a battery's factors, before rounding."""
    counter = position.counters[unit.id]
    printed = counter.barrage if counter.is_battery else counter.attack
    power = reduced(printed, unit.steps, counter.steps)
    for _, factor in handicaps(position, unit):
        power *= float(factor)
    dry = position.statuses[unit.id].fuel is Fuel.DRY and counter.is_combat_unit
    return power / 2 if dry else power


def holding_power(position: Position, unit: Unit) -> float:
    counter = position.counters[unit.id]
    return reduced(counter.defence, unit.steps, counter.steps)


def attack_strength(position: Position, units: Iterable[Unit]) -> int:
    return rounded_up(sum([striking_power(position, unit) for unit in units]))


def defence_strength(position: Position, units: Iterable[Unit]) -> int:
    return max(1, rounded_up(sum([holding_power(position, unit) for unit in units])))


def rounded_up(strength: float) -> int:
    """Three thirds must make one, though their sum as floats may be a hair over it."""
    return ceil(strength - 1e-9)
