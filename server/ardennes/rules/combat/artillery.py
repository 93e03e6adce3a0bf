"""Batteries: who may fire, who spots for them, and their ammunition."""

from collections.abc import Iterable, Sequence

from ardennes.rules import weather
from ardennes.rules.command import cooperation
from ardennes.rules.engineering import fieldworks
from ardennes.rules.logistics import condition
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.play import Play
from ardennes.rules.model.position import Position, View
from ardennes.rules.model.rows import Unit, ids_of
from ardennes.rules.reporting import events
from ardennes.rules.reporting.modifiers import total
from ardennes.rules.reporting.reasons import Reason
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Mode, Side, Size


def spots_for(position: Position, spotter: Unit) -> int:
    """How many batteries a unit may direct: more from a fieldwork (16.1.2) or a vantage point."""
    chart, counter = position.charts.barrage, position.counters[spotter.id]
    size = counter.size if counter.is_combat_unit else Size.COMPANY
    shelter = fieldworks.shelter(position, [spotter])
    return (
        chart.batteries[spotter.side][size]
        + (chart.extra_batteries[shelter] if shelter else 0)
        + (chart.vantage_batteries if spotter.hex in position.board.vantage else 0)
    )


def cannot_fire(position: Position, unit: Unit, target: Hex) -> Reason | None:
    """Why a unit may not fire on a hex now, if it may not."""
    counter, status = position.counters[unit.id], position.statuses[unit.id]
    if not counter.is_battery:
        return Reason.NOT_A_BATTERY
    if status.fought:
        return Reason.ALREADY_FIRED
    if status.out_of_ammunition:
        return Reason.NO_AMMUNITION
    if unit.mode is Mode.STRAT:
        return Reason.FIRES_IN_STRAT
    if status.fatigue >= condition.EXHAUSTED:
        return Reason.TOO_TIRED
    if hexes.distance(unit.hex, target) > counter.range:
        return Reason.OUT_OF_RANGE
    return None


def require_ready(
    view: View, batteries: Sequence[Unit], target: Hex, callers: Sequence[Unit]
) -> None:
    """`callers` are the spotter, or the units under assault."""
    for unit in batteries:
        if reason := cannot_fire(view, unit, target):
            raise Refusal(reason, unit, limit=view.counters[unit.id].range)
        if not answering(view, [unit], callers):
            raise Refusal(Reason.NOT_ITS_GUNS, unit)


def ready_batteries(position: Position, side: Side, target: Hex) -> list[Unit]:
    """Those that could fire on a hex, heaviest first."""
    guns = list(filter(None, map(position.units.get, position.setup.batteries[side])))
    gaps = zip(guns, hexes.distances(target, [gun.hex for gun in guns]), strict=True)
    near = [gun for gun, gap in gaps if gap <= position.counters[gun.id].range]
    ready = [unit for unit in near if not cannot_fire(position, unit, target)]
    return sorted(ready, key=lambda unit: (-condition.striking_power(position, unit), unit.id))


def answering(position: Position, batteries: Iterable[Unit], callers: Sequence[Unit]) -> list[Unit]:
    """Those of the batteries that fire for any of these units."""
    return [
        unit
        for unit in batteries
        if any(cooperation.fires_for(position, unit, caller) for caller in callers)
    ]


def expend_ammunition(play: Play, batteries: Sequence[Unit]) -> None:
    """Ammo Depletion: a d10, +1 in Thaw (18.2.4), over the side's value empties the battery."""
    position = play.position
    modifier = total(weather.ammunition_modifiers(position.now.ground))
    for unit in batteries:
        roll = play.roll("ammunition", unit.id)
        value = position.scenario.armies[unit.side].ammunition
        empty = roll + modifier > value
        position.set_status(unit.id, fought=True, out_of_ammunition=empty)
        rolled = events.AmmunitionRolled(modifier, value, empty)
        play.confide(rolled, unit.side, unit.hex, units=(unit.id,), roll=roll)


def refill(play: Play, side: Side) -> None:
    """Each Night a side refills some of its supplied batteries, heaviest first."""
    position = play.position
    empty = [
        unit
        for unit in position.army(side)
        if position.statuses[unit.id].out_of_ammunition
        and not condition.out_of_supply(position, unit)
    ]
    empty.sort(key=lambda unit: -position.counters[unit.id].barrage)
    if refilled := empty[: position.scenario.armies[side].refills]:
        for unit in refilled:
            position.set_status(unit.id, out_of_ammunition=False)
        play.confide(events.AmmunitionRefilled(), side, units=ids_of(refilled))
