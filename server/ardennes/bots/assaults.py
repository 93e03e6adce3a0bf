"""The Assault Phase: attack where it pays, advance, and get the rest out of the open."""

from ardennes.bots.prospects import Prospects
from ardennes.bots.scheme import Scheme
from ardennes.bots.seat import Plan, Seat
from ardennes.bots.situation import defence, protection
from ardennes.rules import hexes, mandatory, odds, stacking
from ardennes.rules.hexes import Hex
from ardennes.rules.orders import Advance, Assault, Withdraw
from ardennes.rules.position import Position
from ardennes.rules.records import Unit
from ardennes.rules.refusals import Refusal
from ardennes.rules.terms import Mode

WORTHWHILE = 0.2


def plan(seat: Seat, scheme: Scheme) -> Plan:
    scheme.situation.notice(seat.view)
    yield from _advance(seat, scheme)
    for strike in scheme.strikes:
        view = seat.view
        able = {unit.id for unit in odds.able_attackers(view, strike.target)}
        order = Assault(strike.target, tuple(id_ for id_ in strike.approaches if id_ in able))
        if _worth(view, scheme, order) > 0:
            yield order
            yield from _advance(seat, scheme)
    for target in sorted(seat.view.stacks[seat.side.enemy], key=lambda h: (-scheme.ground(h), h)):
        view = seat.view
        orders = [order for order, _ in odds.possible_assaults(view, target)]
        best = max(orders, key=lambda order: _worth(view, scheme, order), default=None)
        if best and _worth(view, scheme, best) >= WORTHWHILE:
            yield best
            yield from _advance(seat, scheme)
    yield from _settle_obligations(seat, scheme)


def _worth(view: Position, scheme: Scheme, order: Assault) -> float:
    try:
        chances = odds.check_assault(view, order, scheme.care.batteries_feared)
    except Refusal:
        return -9
    prospects = Prospects(view, order.target, scheme.ground(order.target))
    return prospects.of(view.charts.assault.table, chances)


def _advance(seat: Seat, scheme: Scheme) -> Plan:
    """The strongest go forward, but not out of their own posts, nor into a trap for nothing."""
    view, opening = seat.view, seat.view.ledgers[seat.side].opening
    if opening is None:
        return
    prize = opening.hex in view.setup.objectives
    victors = [view.units[id_] for id_ in opening.units]
    going: list[Unit] = []
    for unit in sorted(victors, key=lambda unit: (scheme.holds(unit), -defence(view, [unit]))):
        wanted = (prize and not going) or _leads_on(scheme, unit, opening.hex)
        if wanted and stacking.has_room(view, opening.hex, [*going, unit]):
            going.append(unit)
    if going and (prize or scheme.situation.danger(opening.hex, defence(view, going)) < 0.7):
        yield Advance(tuple(unit.id for unit in going))


def _leads_on(scheme: Scheme, unit: Unit, hex_: Hex) -> bool:
    ends = scheme.ends.get(unit.id, (unit.hex,))
    there, here = (min(hexes.distance(h, end) for end in ends) for h in (hex_, unit.hex))
    return there <= here


def _settle_obligations(seat: Seat, scheme: Scheme) -> Plan:
    for id_ in [unit.id for unit in mandatory.obliged(seat.view)]:
        view = seat.view
        unit = view.units.get(id_)
        if unit is None or not mandatory.must_attack(view, unit):
            continue
        if ways := mandatory.withdrawals(view, [unit]):
            stack = [u for u in view.stack(unit.side, unit.hex) if u.mode is not Mode.PREPARED]
            to = max(ways, key=lambda h: (h in scheme.ends.get(id_, ()), protection(view, h)))
            yield Withdraw(tuple(u.id for u in stack), to)
            if seat.view is view:
                yield Withdraw((id_,), to)
        else:
            orders = mandatory.assaults_open_to(view, unit)
            yield max(orders, key=lambda order: _worth(view, scheme, order))
            yield from _advance(seat, scheme)
