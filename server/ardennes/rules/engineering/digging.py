"""The standing order under which idle units dig in by themselves."""

from ardennes.rules.engineering import bridges, construction, westwall
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import AlwaysDig, Build
from ardennes.rules.model.play import Play
from ardennes.rules.model.position import Truth, View
from ardennes.rules.model.rows import Unit
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Side, Work


def told_to_dig(view: View, unit: Unit) -> bool:
    """A unit's own standing order comes before its side's."""
    own = view.statuses[unit.id].digs_in
    return view.ledgers[unit.side].always_dig if own is None else own


def check_always_dig(_view: View, _order: AlwaysDig) -> None:
    """It may be given at any time in a player-turn."""


def always_dig(play: Play, view: View, order: AlwaysDig) -> None:
    side = view.now.side
    play.position.set_ledger(side, always_dig=order.on)
    for unit in view.army(side):
        if view.statuses[unit.id].digs_in is not None:
            play.position.set_status(unit.id, digs_in=None)


def at_work(view: View, unit: Unit) -> bool:
    """It is digging, bridging, or demolishing the West Wall, and would leave off by moving."""
    status = view.statuses[unit.id]
    return status.job not in (None, bridges.LAYING_CHARGES) or status.on_wall_all_turn


def due_in(view: View, hex_: Hex) -> Build | None:
    """The work that a hex's idle units will start as this Construction Phase ends."""
    idle = tuple(unit.id for unit in view.stack(view.now.side, hex_) if _will_dig(view, unit))
    if not idle or westwall.intact(view, hex_):  # a fieldwork adds nothing to the wall
        return None
    order = Build(idle, Work.ET if hex_ in view.works else Work.IP)
    try:
        construction.check_build(view, order)
    except Refusal:
        return None
    return order


def dig_in(play: Play, view: View) -> None:
    side = view.now.side
    if not view.ledgers[side].always_dig and not any(s.digs_in for s in view.statuses.values()):
        return
    for hex_ in sorted(view.stacks[side]):
        if order := due_in(view, hex_):
            construction.build(play, view, order)


def note_activity(position: Truth, side: Side, *, afresh: bool) -> None:
    """Extended Night Activity is not `afresh`: it adds to the player-turn before it."""
    for unit in position.army(side):
        status = position.statuses[unit.id]
        if status.active != status.was_active and (afresh or status.active):
            position.set_status(unit.id, was_active=status.active)


def _will_dig(view: View, unit: Unit) -> bool:
    status = view.statuses[unit.id]
    idle = not (status.was_active or status.job or status.march_to)
    return idle and told_to_dig(view, unit) and view.counters[unit.id].is_combat_unit
