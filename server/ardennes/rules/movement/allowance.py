"""A unit's movement allowance, and whether its path so far fits within it."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from math import ceil, prod
from typing import NamedTuple

from ardennes.rules import weather
from ardennes.rules.logistics import condition
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import March, Unit
from ardennes.rules.reporting.modifiers import Cause, Factor, Working
from ardennes.rules.terms import Fuel, Ground, Mobility, Mode, Road, Side


class Reading(NamedTuple):
    """One way to judge a path. A path is legal if any reading allows it."""

    allowance: int
    adjustment: int
    road_rates: bool
    only_along: tuple[Road, ...] | None

    def fits(self, march: March) -> bool:
        return self.applies(march) and self.spent(march) <= self.allowance

    def applies(self, march: March) -> bool:
        return self.only_along is None or march.worst_road in self.only_along

    def spent(self, march: March) -> float:
        return march.by_road if self.road_rates else march.by_terrain


def readings(view: View, unit: Unit) -> list[Reading]:
    """Weather first, then every other effect, and one rounding up at the end (18.2.0)."""
    factors = tuple(factor.as_integer_ratio() for _, factor in multipliers(view, unit))
    found = _readings(view.now.ground, view.counters[unit.id].allowance, factors)
    if unit.mode is Mode.STRAT and view.edition.strat_is_road_movement:
        return [reading for reading in found if reading.road_rates]
    return list(found)


@cache
def _readings(ground: Ground, printed: int, factors: tuple[tuple[int, int], ...]) -> list[Reading]:
    def reading(along: tuple[Road, ...] | None, *, road_rates: bool) -> Reading:
        worst = along[-1] if along else None
        adjustment = weather.allowance_adjustment(ground, worst, road_movement=road_rates)
        allowance = max(0, printed + adjustment) * prod(Fraction(*ratio) for ratio in factors)
        return Reading(ceil(allowance), adjustment, road_rates, along)

    if ground is Ground.FROZEN:
        return [
            reading(None, road_rates=True),
            reading(None, road_rates=False),
        ]
    if roads := weather.UNHINDERED_ROADS.get(ground):
        return [
            reading(roads, road_rates=True),
            reading(None, road_rates=True),
        ]
    return [reading(None, road_rates=True)]


def multipliers(view: View, unit: Unit) -> list[Factor]:
    chart, mobility = view.charts.movement, view.counters[unit.id].mobility
    percents = [(Cause.OWN_MODE, chart.mode_percent.get(unit.mode, 100))]
    if view.is_night:
        percents.append((Cause.NIGHT, chart.night_percent.get(mobility, 100)))
    fuel = view.scenario.fuel
    thirsty = unit.side is Side.GERMAN and mobility is Mobility.MECH
    if fuel and thirsty and view.now.turn >= fuel.turn:
        percents.append((Cause.FUEL, fuel.percent))
    status = view.statuses[unit.id]
    if status.fuel is not Fuel.FULL:
        percents.append((Cause.FUEL, view.charts.fuel.percent.get(status.fuel, 100)))
    if status.rides:
        percents.append((Cause.TRUCKS, 100 * chart.truck_factor))
    found = [Factor(cause, _fraction(percent)) for cause, percent in percents if percent != 100]
    return found + condition.handicaps(view, unit)


@cache
def _fraction(percent: int) -> Fraction:
    return Fraction(percent, 100)


def best_reading(options: Sequence[Reading], march: March) -> Reading:
    """The reading that leaves the most MP, or is exceeded by the least."""
    possible = (reading for reading in options if reading.applies(march))
    return max(possible, key=lambda reading: reading.allowance - reading.spent(march))


def reading_paid(options: Sequence[Reading], march: March) -> Reading:
    """The reading by which a path is shown: the cheapest that allows it, and then the largest."""
    paid = min(
        (reading for reading in options if reading.fits(march)),
        key=lambda reading: (reading.spent(march), -reading.allowance),
        default=None,
    )
    return paid or best_reading(options, march)


def spent(view: View, unit: Unit) -> float:
    march = view.statuses[unit.id].march
    return reading_paid(readings(view, unit), march).spent(march)


def left(view: View, unit: Unit) -> float:
    march = view.statuses[unit.id].march
    reading = best_reading(readings(view, unit), march)
    return max(0, reading.allowance - reading.spent(march))


def working(view: View, unit: Unit, reading: Reading) -> Working:
    printed, factors = view.counters[unit.id].allowance, tuple(multipliers(view, unit))
    return Working(printed, view.now.ground, reading.adjustment, unit.mode, factors)
