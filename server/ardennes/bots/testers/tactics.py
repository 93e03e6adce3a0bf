"""The veteran's tactics, lent to a tester so that only its strategy is a trick."""

from collections.abc import Callable, Mapping

from ardennes.bots.act import (
    assaults,
    barrages,
    construction,
    gun_moves,
    manoeuvre,
    mode_changes,
    rearguards,
    staff_work,
    stances,
)
from ardennes.bots.levels import Skill
from ardennes.bots.phase_context import OrderStream, PhaseContext
from ardennes.bots.remit import Remit
from ardennes.bots.veteran_plan import VeteranPlan
from ardennes.rules.terms import Phase

Parts = Mapping[Phase, tuple[Callable[[PhaseContext, VeteranPlan], OrderStream], ...]]

PARTS: Parts = {
    Phase.MODE: (mode_changes.orders_for, stances.by_rule),
    Phase.CONSTRUCTION: (construction.orders_for,),
    Phase.MOVEMENT: (manoeuvre.orders_for, gun_moves.orders_for, rearguards.burn_dumps),
    Phase.BARRAGE: (barrages.orders_for,),
    Phase.ASSAULT: (assaults.orders_for,),
    Phase.EXPLOITATION: (manoeuvre.orders_for, assaults.orders_for),
}
"""It drops no companies and keeps no reserve."""


def orders_for(
    context: PhaseContext, planner: type[VeteranPlan], skill: Skill, parts: Parts = PARTS
) -> OrderStream:
    """A tester remembers nothing, so it plans each phase afresh."""
    phase, side = context.view.now.phase, context.side
    if phase is Phase.MODE:
        yield from staff_work.orders_for(context)
    if phase in parts:
        plan = planner(context.view, side, skill, "", Remit(context.view.setup, side), None)
        for part in parts[phase]:
            yield from part(context, plan)
