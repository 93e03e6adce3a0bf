"""Orders in words: as a button offers one, and as the log says which was taken back."""

from collections.abc import Sequence
from typing import NamedTuple

from ardennes.rules.model import orders
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Order
from ardennes.rules.model.rows import Command
from ardennes.rules.model.scenario import Setup, UnitId
from ardennes.rules.terms import Mode, Stance, Work
from ardennes.wording.names import bridge_name, hex_name, unit_names
from ardennes.wording.plurals import counted

FINAL_ROLL = "This rolls a die, so it cannot be undone."
FINAL_TURN = "This ends your player-turn, and cannot be undone."

_MODES = {
    Mode.TACTICAL: "No gains and no costs.",
    Mode.PREPARED: "Attacks harder and from several hexes, but barely moves, and must attack.",
    Mode.STRAT: "Moves further, on roads and trails only. Cannot attack, and is very vulnerable.",
    Mode.EXPLOIT: "Moves and assaults in two phases, at half allowance and a weaker attack.",
}
_STANCES = {
    Stance.HOLD: "Obeys the combat table.",
    Stance.GIVE_GROUND: "Retreats in place of one step loss.",
    Stance.AT_ALL_COSTS: "On a passed PR check, loses a step in place of retreating.",
}
_IDLE = "A unit is idle if it neither moved nor attacked in its last player-turn."


class Caption(NamedTuple):
    label: str
    hint: str = ""


def caption(setup: Setup, order: Order) -> Caption:
    """For an order that says all that its button needs."""
    air = setup.charts.air
    match order:
        case orders.Stand():
            return _standing_order(order)
        case orders.SetMode():
            return Caption(order.mode.label.removesuffix(" Mode"), _MODES[order.mode])
        case orders.BuildBridge():
            return Caption(f"Build the {bridge_name(setup, order.hexside)}")
        case orders.PrepareBridge():
            return Caption(f"Prepare to blow the {bridge_name(setup, order.hexside)}")
        case orders.BlowBridge():
            return Caption(f"Blow the {bridge_name(setup, order.hexside)} now")
        case orders.AutoBlow():
            return Caption(f"Blow the {bridge_name(setup, order.hexside)} as the enemy comes up")
        case orders.Exit():
            return Caption("Leave the map", "They score, and never return.")
        case orders.Mine():
            hint = "A secret note. The first enemy to move in rolls for it."
            return Caption(f"Mine {hex_name(setup, order.hex)}", hint)
        case orders.Interdict():
            cost = counted(air.interdiction_points, "Air Point")
            hint = "Roads in and next to this hex cost the enemy more in its next Movement Phase."
            return Caption(f"Interdict the roads here ({cost})", hint)
        case orders.DropSupply():
            return Caption(f"Drop a turn's supply ({counted(air.drop_points, 'Air Point')})")
        case orders.FireInDefence():
            guns = unit_names(setup, order.units)
            return Caption(f"Fire {guns}" if guns else "Hold fire")
        case orders.TakeLosses(unit=unit):
            return Caption(f"{unit_names(setup, [unit])} takes them" if unit else "Share them out")
        case orders.RetreatTo(hex=hex_):
            return Caption(f"To {hex_name(setup, hex_)}" if hex_ else "By the best way")
        case orders.Demolish():
            bridges = " and the ".join(bridge_name(setup, side) for side in order.hexsides)
            return Caption(f"Blow the {bridges}" if bridges else "Blow nothing")
        case orders.ResumeMarches():
            return Caption("March now", "Otherwise they go on as you end this phase.")
        case orders.CancelMarch():
            return Caption("Call off the march")
        case orders.PlaceHeadquarters(hex=None):
            return Caption(f"Let the headquarters of {order.formation} follow its units")
        case orders.PlaceHeadquarters():
            return Caption(f"Keep the headquarters of {order.formation} here")
        case orders.FuelPriority():
            return Caption(f"Fuel {order.formation} first")
        case orders.BurnDump():
            hint = "The enemy cannot then capture it."
            return Caption(f"Burn the fuel dump at {hex_name(setup, order.hex)}", hint)
        case orders.Detach():
            hint = "One step stays as a roadblock, and the rest can move on."
            return Caption(f"Drop a company of {unit_names(setup, order.units)}", hint)
        case orders.Rejoin():
            return Caption(f"Take back the company of {unit_names(setup, order.units)}")
        case orders.Advance():
            return Caption(f"Advance only {unit_names(setup, order.units)}")
        case orders.Withdraw():
            return Caption(f"Withdraw to {hex_name(setup, order.to)}")
        case orders.AlwaysMine():
            return Caption("Always mine a vacated Entrenchment")
        case orders.AlwaysDig():
            return Caption("All idle units dig in", _IDLE)
        case orders.ExtendNight():
            hint = (
                "One more move and assault tonight. Each unit that acts gains a level of fatigue."
            )
            return Caption("Declare Extended Night Activity", hint)
        case orders.EndPhase():
            return Caption("End phase")
    raise ValueError(f"{order} is not offered as a button")


def _standing_order(order: orders.Stand) -> Caption:
    if order.stance:
        return Caption(order.stance.capitalize(), _STANCES[order.stance])
    if order.digs_in is not None:
        return Caption("Digs in when idle", _IDLE)
    if order.holds_fire is not None:
        return Caption("Fires in defence")
    if order.reserve is not None:
        return Caption("In reserve", "Joins a hex nearby as that is assaulted, once.")
    if order.rides_first is not None:
        return Caption("Rides first", "In Strat Mode it is given trucks before others are.")
    return Caption("Takes losses first")


def dig(work: Work, *, quick: bool) -> Caption:
    when = "at the end of Movement, if they stay" if quick else "in your next Construction Phase"
    return Caption(f"Dig an {work.label}", f"Finished {when}.")


def costly_retreat(setup: Setup, order: orders.RetreatTo) -> Caption:
    return Caption(caption(setup, order).label, "That way passes the enemy, and costs a step.")


def advance_all(setup: Setup, hex_: Hex) -> Caption:
    hint = "Or select some of the attackers, to advance only those."
    return Caption(f"Advance into {hex_name(setup, hex_)}", hint)


def leaving_out(setup: Setup, whole: Caption, left_out: Sequence[UnitId]) -> Caption:
    return Caption(whole.label, f"{whole.hint} Not for {unit_names(setup, left_out)}.")


def fuel_priority(setup: Setup, order: orders.FuelPriority, command: Command) -> Caption:
    """With how the formation stood at dawn."""
    hint = "No open road reached it at dawn."
    if command.road is not None:
        detour = f", {command.detour} of them round junctions" if command.detour else ""
        hint = f"Needs {counted(command.need, 'point')}: {command.road} hexes of road{detour}."
    return Caption(caption(setup, order).label, hint if command.fuel else "")


def suggested(setup: Setup, order: Order) -> str:
    """A line of a suggested plan."""
    who = unit_names(setup, getattr(order, "units", ()))
    match order:
        case orders.SetMode():
            return f"{order.mode.label}: {who}"
        case orders.Build():
            return f"Dig an {order.work.label}: {who}"
        case orders.Move():
            return f"Move to {hex_name(setup, order.path[-1])}: {who}"
        case orders.Assault():
            return f"Assault {hex_name(setup, order.target)}: {who}"
        case orders.Overrun():
            return f"Overrun {hex_name(setup, order.target)}: {who}"
        case orders.Barrage():
            air = counted(order.air, "Air Point") if order.air else ""
            fire = ", with ".join(filter(None, (who, air)))
            return f"Fire on {hex_name(setup, order.target)}: {fire}"
    return f"{caption(setup, order).label}: {who}"


def order_name(setup: Setup, order: Order) -> str:
    """To follow "takes back". Orders that roll a die are never taken back."""
    who = unit_names(setup, getattr(order, "units", ()))
    match order:
        case orders.Move(path=[*_, goal]) | orders.MoveColumn(waypoints=[*_, goal]):
            return f"the move of {who} to {hex_name(setup, goal)}"
        case orders.SetMode():
            return f"the change of {who} to {order.mode.label}"
        case orders.Build():
            return f"the digging of an {order.work.label} by {who}"
        case orders.Advance():
            return f"the advance of {who}"
        case orders.Stand():
            return f"a standing order for {who}"
    return f"the order “{caption(setup, order).label}”" + (f" for {who}" if who else "")
