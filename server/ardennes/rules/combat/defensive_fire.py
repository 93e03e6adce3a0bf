"""The batteries that answer an assault: by standing orders, or as the defender chooses."""

from ardennes.rules.combat import artillery
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import FireInDefence
from ardennes.rules.model.position import Position, View
from ardennes.rules.model.rows import Question, Unit
from ardennes.rules.preconditions import own_units, require_question
from ardennes.rules.reporting.reasons import Reason
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Side


def limit(position: Position, side: Side) -> int:
    own = position.scenario.armies[side].defending_batteries
    return position.charts.assault.defending_batteries if own is None else own


def most_batteries(position: Position, side: Side, hex_: Hex) -> int:
    spotted = max(artillery.spots_for(position, unit) for unit in position.stack(side, hex_))
    return min(spotted, limit(position, side))


def able_batteries(position: Position, side: Side, hex_: Hex) -> list[Unit]:
    """Heaviest first. A battery does not fire in defence of its own hex."""
    ready = (unit for unit in artillery.ready_batteries(position, side, hex_) if unit.hex != hex_)
    return artillery.answering(position, ready, position.stack(side, hex_))


def by_standing_orders(position: Position, side: Side, hex_: Hex) -> list[Unit]:
    able = able_batteries(position, side, hex_)
    willing = [unit for unit in able if not position.statuses[unit.id].holds_fire]
    return willing[: most_batteries(position, side, hex_)]


def check_fire(view: View, order: FireInDefence) -> list[Unit]:
    decision = require_question(view, Question.DEFENSIVE_FIRE)
    batteries = own_units(view, order.units) if order.units else []
    artillery.require_ready(view, batteries, decision.hex, view.stack(decision.side, decision.hex))
    if inside := [unit for unit in batteries if unit.hex == decision.hex]:
        raise Refusal(Reason.FIRES_ON_OWN_HEX, *inside)
    if len(batteries) > (most := most_batteries(view, decision.side, decision.hex)):
        raise Refusal(Reason.TOO_MUCH_DEFENSIVE_FIRE, limit=most)
    return batteries
