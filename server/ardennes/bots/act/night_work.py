"""Extended Night Activity: for those who would be at their posts by dawn, or win a place."""

from collections.abc import Iterator

from ardennes.bots.assess import scoring
from ardennes.bots.assess.pathfinding import within_allowance
from ardennes.bots.phase_context import OrderStream, PhaseContext
from ardennes.bots.plan.aims import Aim
from ardennes.bots.turn_plan import TurnPlan
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import ExtendNight, Move
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import March
from ardennes.rules.terms import Mode, Phase

A_NIGHTS_MARCH = 12


def declare(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    """Only a side that the computer commands whole: a person must choose this for himself."""
    view, side = context.view, context.side
    if not view.is_night or not plan.remit.is_whole:
        return
    sketch = view.fork()
    sketch.set_now(phase=Phase.EXTENDED_MOVEMENT)
    for unit in view.army(side):
        sketch.set_status(unit.id, march=March())
    besieging = any(
        place.hex in view.stacks[side.enemy]
        and any(
            unit.mode is Mode.PREPARED
            for hex_ in view.board.neighbours[place.hex]
            for unit in view.stack(side, hex_)
        )
        for place in scoring.open_places(view)
    )
    if besieging or any(_last_laps(sketch, plan)):
        yield ExtendNight()


def marches(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    yield from _last_laps(context.view, plan)


def _last_laps(view: View, plan: TurnPlan) -> Iterator[Move]:
    """Fatigue costs a defender nothing, as long as he can then rest where he is."""
    claimed: set[Hex] = set()
    for unit in view.army(plan.situation.side):
        goal = plan.goals.get(unit.id)
        if not goal or plan.stays(unit) or view.statuses[unit.id].fatigue:
            continue
        ends = plan.ends[unit.id]
        distance = hexes.distance(unit.hex, ends[0])
        prize = goal.aim is Aim.TAKE and scoring.open_place(view, ends[0])
        post = goal.aim is Aim.HOLD and plan.situation.gap(ends[0]) <= 4 and distance > 1
        empty = ends[0] not in plan.situation.enemies and ends[0] not in claimed
        if (prize or post) and empty and distance <= A_NIGHTS_MARCH:
            march = within_allowance(view, [unit.id], plan.pathfinder.way(unit, ends))
            if march and march[-1] in ends:
                claimed.add(march[-1])
                yield Move((unit.id,), tuple(march))
