"""The Construction Phase: engineers' errands first, then digging by whoever means to stay."""

from ardennes.bots.scheme import Scheme
from ardennes.bots.seat import Plan, Seat
from ardennes.rules import going, westwall
from ardennes.rules.orders import Build, BuildBridge, PrepareBridge
from ardennes.rules.records import Unit
from ardennes.rules.terms import Work


def plan(seat: Seat, scheme: Scheme) -> Plan:
    for id_, errand in scheme.errands.items():
        unit = seat.view.units.get(id_)
        if unit and errand.bridge and unit.hex == errand.hex:
            stands = going.bridge_stands(seat.view, errand.bridge)
            yield (PrepareBridge if stands else BuildBridge)((id_,), errand.bridge)
    for hex_ in sorted(seat.view.stacks[seat.side]):
        view = seat.view
        works = view.works.get(hex_)
        if westwall.intact(view, hex_) or (works and (works.building or works.finished is Work.ET)):
            continue
        if not scheme.care.thorough and scheme.situation.gap(hex_) > 2:
            continue
        diggers = tuple(
            unit.id
            for unit in view.stack(seat.side, hex_)
            if view.counters[unit.id].is_combat_unit
            and not view.statuses[unit.id].job
            and _means_to_stay(scheme, unit)
        )
        if diggers:
            yield Build(diggers, Work.ET if works else Work.IP)


def _means_to_stay(scheme: Scheme, unit: Unit) -> bool:
    """Attackers who are held up dig too."""
    if unit.id in scheme.strikers:
        return scheme.holds(unit)
    if scheme.stays(unit):
        return True
    way = scheme.routes.way(unit, scheme.ends[unit.id])
    return not scheme.situation.enemies.keys().isdisjoint(way[:2])
