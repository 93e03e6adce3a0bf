"""The advance into a hex that an assault has emptied."""

from msgspec.structs import replace

from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Advance
from ardennes.rules.model.play import Play
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Opening, Unit
from ardennes.rules.movement import crossings, displacement, stacking
from ardennes.rules.preconditions import own_units
from ardennes.rules.reporting import events
from ardennes.rules.reporting.reasons import Reason
from ardennes.rules.reporting.refusals import Refusal


def check_advance(view: View, order: Advance) -> tuple[list[Unit], Opening]:
    opening = view.ledgers[view.now.side].opening
    if opening is None:
        raise Refusal(Reason.NO_OPENING)
    units = own_units(view, order.units)
    for unit in units:
        if unit.id not in opening.units:
            raise Refusal(Reason.TOOK_NO_PART, unit)
        if crossings.barred(view, unit, unit.hex, opening.hex):
            raise Refusal(Reason.WATER_BARS_ATTACK, unit)
    stacking.require_room(view, opening.hex, units)
    return units, opening


def advance(play: Play, view: View, order: Advance) -> None:
    units, opening = check_advance(view, order)
    stacks: dict[Hex, list[Unit]] = {}
    for unit in units:
        stacks.setdefault(unit.hex, []).append(unit)
    for stack in stacks.values():
        displacement.displace(play, stack, [opening.hex], events.Advanced)
    behind = tuple(id_ for id_ in opening.units if id_ not in order.units)
    left_open = replace(opening, units=behind) if behind else None
    play.position.set_ledger(view.now.side, opening=left_open)
