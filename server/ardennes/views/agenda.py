"""What a side can and must do in its phase: the prompt, and the orders that need no selection."""

from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from itertools import filterfalse

from msgspec.structs import astuple, replace

from ardennes.rules.combat import assault, mandatory, retreats
from ardennes.rules.model import orders
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Decision, Question, Unit, ids_of
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.model.systems import System
from ardennes.rules.movement import stacking
from ardennes.rules.reporting.citations import Rule
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import MOVING_PHASES, Phase, Side
from ardennes.rules.turn import decisions, dispatch, sequence
from ardennes.views import readiness, systems
from ardennes.views.offers import Group, Offer, if_legal, judged, offer, switch
from ardennes.views.outlook import Outlook
from ardennes.views.recall import Recall
from ardennes.wording.advice import Advice, advise
from ardennes.wording.orders import advance_all, costly_retreat
from ardennes.wording.refusals import Explanation, explain


class Agenda(Outlook, frozen=True):
    """`ready` can still act, `urgent` must, and `targets` can be attacked. The rest is advice."""

    ready: tuple[UnitId, ...] = ()
    urgent: tuple[UnitId, ...] = ()
    targets: tuple[Hex, ...] = ()
    offers: tuple[Offer, ...] = ()
    end: Offer | None = None
    warnings: tuple[str, ...] = ()
    undo_refusal: str = ""
    waiting: tuple[UnitId, ...] = ()
    """Those of `ready` that have yet to move, or to be put to work, and have no work or march."""
    empty: bool = False
    """Ending the phase gives up nothing, not even an undo, and does not end the player-turn."""
    cautions: tuple[Explanation, ...] = ()
    """What ending the phase would settle badly. `warnings` has their texts."""
    notes: tuple[Explanation, ...] = ()
    """What the player should know, though ending the phase changes none of it."""
    working: tuple[UnitId, ...] = ()
    """Those that would leave off digging, bridging or demolishing if they moved."""
    lessons: tuple[System, ...] = ()
    """The systems that matter just now. The briefing has a sentence for each."""


def agenda(
    view: View,
    side: Side | None,
    undo: Refusal | None = None,
    handed: AbstractSet[UnitId] = frozenset(),
    recall: Recall | None = None,
) -> Agenda:
    """Units that were `handed` to the computer are not the player's to think of."""
    recall = recall or Recall()
    watching = Agenda(*astuple(recall.scorekeeper.outlook(view)))
    if side is not view.to_act or view.now.phase in (Phase.SETUP, Phase.OVER):
        return watching
    undo_refusal = explain(undo, view.setup).text if undo else ""
    if decision := view.now.decision:
        return replace(watching, offers=tuple(_answers(view, decision)), undo_refusal=undo_refusal)
    army = readiness.of_army(view, recall)
    own = army.without(handed) if handed else army
    plans = [
        o for o in readiness.open_attacks(view, recall) if not o.units or set(o.units) - handed
    ]
    attackers = {id_ for order in plans for id_ in order.units} - handed
    ready = tuple(sorted(attackers.union(own.ready))) if attackers else own.ready
    cautions = tuple(_cautions(view, side, own, handed))
    occupied = own.waiting if view.now.phase is Phase.CONSTRUCTION else ready
    return replace(
        watching,
        ready=ready,
        urgent=own.urgent,
        targets=tuple(dict.fromkeys(order.target for order in plans)),
        offers=(
            *_offers(view, side),
            *recall.of_army(view, _standing_orders),
            *systems.for_side(view, side, recall),
        ),
        end=_end(view, army.urgent, handed),
        warnings=tuple(caution.text for caution in cautions),
        undo_refusal=undo_refusal,
        waiting=own.waiting,
        empty=bool(undo_refusal) and not (occupied or plans or cautions or _last_chance(view)),
        cautions=cautions,
        notes=(*recall.of_army(view, _blocked_arrivals), *systems.dangers(view, side)),
        lessons=systems.mattering(
            view, side, can_overrun=view.now.phase is Phase.MOVEMENT and bool(plans)
        ),
        working=own.working,
    )


def _end(view: View, obliged: Sequence[UnitId], handed: AbstractSet[UnitId]) -> Offer:
    """The computer settles its own units' combats before the phase ends."""
    order = orders.EndPhase(withdraw=not handed >= set(obliged))
    try:
        mandatory.plan_withdrawals(view, [view.units[id_] for id_ in obliged if order.withdraw])
    except Refusal as refusal:
        if not handed >= set(refusal.units):
            return judged(view, order, refusal)
    return judged(view, order, None)


def _answers(view: View, decision: Decision) -> Iterator[Offer]:
    ways = assault.ways_back(view, decision) if decision.question is Question.RETREAT else {}
    for order in decisions.answers(view, decision):
        hex_, caption = decision.hex, None
        if isinstance(order, orders.RetreatTo) and order.hex:
            hex_ = order.hex
            if retreats.runs_the_gauntlet(view, decision.side, ways[hex_]):
                caption = costly_retreat(view.setup, order)
        yield offer(view, order, caption, group=Group.DECISION, hex=hex_)


def _last_chance(view: View) -> bool:
    """For something that no unit is `ready` for. A player-turn's end is one for standing orders."""
    ledger = view.ledgers[view.now.side]
    flying = view.now.phase is Phase.BARRAGE and ledger.air > 0
    blowing = any(not dispatch.objection(view, orders.BlowBridge(s)) for s in ledger.charges)
    return flying or blowing or sequence.ends_player_turn(view.now)


def _offers(view: View, side: Side) -> Iterator[Offer]:
    ledger = view.ledgers[side]
    for hex_ in ledger.vacated:
        yield from if_legal(view, orders.Mine(hex_), hex=hex_, rule=Rule.MINEFIELDS)
    yield from _advance(view, side)
    yield from if_legal(view, orders.ExtendNight(), rule=Rule.EXTENDED_NIGHT)


def _standing_orders(view: View) -> list[Offer]:
    ledger = view.ledgers[view.now.side]
    found = [switch(view, orders.AlwaysDig(not ledger.always_dig), on=ledger.always_dig)]
    if view.options.minefields:
        found.append(switch(view, orders.AlwaysMine(not ledger.always_mine), on=ledger.always_mine))
    for hexside, on in sorted(ledger.charges.items()):
        found.append(switch(view, orders.AutoBlow(hexside, not on), on=on))
    return found


def _advance(view: View, side: Side) -> list[Offer]:
    opening = view.ledgers[side].opening
    if not opening:
        return []
    going: list[Unit] = []
    for unit in (view.units[id_] for id_ in opening.units):
        if stacking.has_room(view, opening.hex, [*going, unit]):
            going.append(unit)
    caption = advance_all(view.setup, opening.hex)
    return if_legal(view, orders.Advance(ids_of(going)), caption, hex=opening.hex)


def _cautions(
    view: View, side: Side, own: readiness.Readiness, handed: AbstractSet[UnitId]
) -> Iterator[Explanation]:
    setup, ledger, phase = view.setup, view.ledgers[side], view.now.phase
    if own.urgent:
        yield advise(setup, Advice.WILL_WITHDRAW, own.urgent)
    for hex_ in ledger.vacated:
        if hex_ not in ledger.mines:
            yield advise(setup, Advice.NOT_MINED, hex_=hex_)
    if phase is Phase.BARRAGE and ledger.air >= view.charts.air.interdiction_points and not handed:
        yield advise(setup, Advice.AIR_UNUSED, number=ledger.air)
    if ledger.opening and _advance(view, side):
        yield advise(setup, Advice.NOT_ADVANCED, hex_=ledger.opening.hex)
    arrived = setup.arrivals.get(view.now.turn, ()) if phase is Phase.MOVEMENT else ()
    # Reinforcements appear at the map's edge, where they are easily overlooked.
    if newcomers := arrived and sorted(set(arrived).intersection(own.waiting)):
        yield advise(setup, Advice.ARRIVALS_UNMOVED, newcomers)
    unmanned = filterfalse(view.stacks[side].__contains__, view.works)
    for hex_ in sorted(unmanned) if phase in MOVING_PHASES else ():
        works = view.works[hex_]
        unnoted = hex_ not in ledger.vacated and hex_ not in ledger.mines
        unasked = ledger.always_dig and not works.finished
        if works.side is side and unnoted and not unasked:
            yield advise(setup, Advice.FIELDWORK_EMPTY, hex_=hex_)


def _blocked_arrivals(view: View) -> list[Explanation]:
    """Those still due once the Movement Phase has opened found no way in."""
    gates: dict[Hex, list[UnitId]] = {}
    for id_ in view.ledgers[view.now.side].due if view.now.phase is Phase.MOVEMENT else ():
        entry = view.setup.deployments[id_]
        if (entry.arrives or 0) <= view.now.turn:
            gates.setdefault(entry.hex, []).append(id_)
    return [advise(view.setup, Advice.ARRIVALS_BLOCKED, ids, hex_) for hex_, ids in gates.items()]
