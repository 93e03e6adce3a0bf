"""What a side can and must do in its phase: the prompt, and the orders that need no selection."""

from collections.abc import Iterator

from ardennes.rules import (
    allowance,
    bridges,
    dispatch,
    mandatory,
    marching,
    odds,
    orders,
    stacking,
    victory,
)
from ardennes.rules.hexes import Hex
from ardennes.rules.position import Position
from ardennes.rules.records import Record, Unit
from ardennes.rules.refusals import Refusal
from ardennes.rules.scenario import UnitId
from ardennes.rules.terms import ASSAULTING_PHASES, MOVING_PHASES, Phase, Side
from ardennes.views import attacks, choices
from ardennes.views.offers import Offer, legal, offer


class Agenda(Record, frozen=True):
    """`ready` can still act, `urgent` must, and `targets` can be attacked. The rest is advice."""

    scores: dict[Side, victory.Score]
    standing: str
    ready: tuple[UnitId, ...] = ()
    urgent: tuple[UnitId, ...] = ()
    targets: tuple[Hex, ...] = ()
    offers: tuple[Offer, ...] = ()
    end: Offer | None = None
    warnings: tuple[str, ...] = ()
    undo_refusal: str = ""


def agenda(view: Position, side: Side | None, undo_refusal: str = "") -> Agenda:
    scores, standing = {s: victory.score(view, s) for s in Side}, victory.level(view).name
    if side is not view.clock.side or view.clock.phase in (Phase.SETUP, Phase.OVER):
        return Agenda(scores, standing)
    plans = _attacks(view)
    attackers = {id_ for order in plans for id_ in order.units}
    urgent = mandatory.obliged(view)
    ready = [u.id for u in view.army(side) if u.id in attackers or _can_act(view, u)]
    return Agenda(
        scores,
        standing,
        ready=tuple(ready),
        urgent=tuple(unit.id for unit in urgent),
        targets=tuple(dict.fromkeys(order.target for order in plans)),
        offers=tuple(_offers(view, side)),
        end=offer(view, "End phase", orders.EndPhase(withdraw=bool(urgent))),
        warnings=tuple(_warnings(view, side, urgent)),
        undo_refusal=undo_refusal,
    )


def _attacks(view: Position) -> list[orders.Assault | orders.Barrage]:
    enemy = sorted(view.stacks[view.clock.side.enemy])
    if view.clock.phase in ASSAULTING_PHASES:
        near = [hex_ for hex_ in enemy if view.next_to_enemy(view.clock.side.enemy, hex_)]
        return [order for hex_ in near for order, _ in odds.possible_assaults(view, hex_)]
    if view.clock.phase is Phase.BARRAGE:
        shots = (attacks.best_barrage(view, hex_) for hex_ in enemy)
        return [shot for shot in shots if shot and not dispatch.objection(view, shot)]
    return []


def _can_act(view: Position, unit: Unit) -> bool:
    phase = view.clock.phase
    if phase in MOVING_PHASES:
        try:
            marching.require_free_to_move(view, unit)
        except Refusal:
            return False
        hexes, limit = view.statuses[unit.id].march.hexes, marching.hex_limit(view, unit)
        return not hexes or (allowance.left(view, unit) > 0 and (limit is None or hexes < limit))
    if phase is Phase.CONSTRUCTION:
        return bool(legal(*choices.construction(view, [unit])))
    return phase is Phase.MODE or mandatory.must_attack(view, unit)


def _offers(view: Position, side: Side) -> Iterator[Offer]:
    ledger, name = view.ledgers[side], view.board.name
    for hex_ in ledger.vacated:
        hint = "A secret note. The first enemy to move in rolls for it (16.3.3)."
        mine = offer(view, f"Mine {name(hex_)}", orders.Mine(hex_), hint=hint, hex_=hex_)
        yield from legal(mine)
    if opening := ledger.opening:
        going: list[Unit] = []
        for unit in (view.units[id_] for id_ in opening.units):
            if stacking.has_room(view, opening.hex, [*going, unit]):
                going.append(unit)
        advance = orders.Advance(tuple(unit.id for unit in going))
        hint = "Or select some of the attackers, to advance only those."
        label = f"Advance into {name(opening.hex)}"
        yield from legal(offer(view, label, advance, hint=hint, hex_=opening.hex))
    hint = "One more move and assault tonight. Each unit that acts gains a level of fatigue."
    yield from legal(
        offer(view, "Declare Extended Night Activity", orders.ExtendNight(), hint=hint)
    )
    if view.options.minefields:
        on = ledger.always_mine
        label, switch = "Always mine a vacated Entrenchment", orders.AlwaysMine(not on)
        yield offer(view, label, switch, group="Standing orders", chosen=on)
    for hexside, on in sorted(ledger.charges.items()):
        label = f"Blow the {bridges.describe(view, hexside)} as the enemy comes up"
        auto = orders.AutoBlow(hexside, not on)
        yield offer(view, label, auto, group="Standing orders", hexside=hexside, chosen=on)


def _warnings(view: Position, side: Side, urgent: list[Unit]) -> Iterator[str]:
    """Important things left undone, which ending the phase would settle badly."""
    ledger, phase = view.ledgers[side], view.clock.phase
    if urgent:
        yield f"{view.names(urgent)} will withdraw one hex instead of assaulting."
    for hex_ in ledger.vacated:
        if hex_ not in ledger.mines:
            yield f"The Entrenchment that you left at {view.board.name(hex_)} is not mined."
    if phase is Phase.BARRAGE and ledger.air >= view.charts.air.interdiction_points:
        yield f"{ledger.air} Air Points are unused, and do not carry over."
    if phase in MOVING_PHASES:
        for hex_, works in sorted(view.works.items()):
            unnoted = hex_ not in ledger.vacated and hex_ not in ledger.mines
            if works.side is side and hex_ not in view.stacks[side] and unnoted:
                yield f"The empty fieldwork at {view.board.name(hex_)} will be removed (16.1.3)."
