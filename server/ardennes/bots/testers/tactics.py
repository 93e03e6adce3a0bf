"""The veteran's tactics, lent to a tester so that only its strategy is a trick."""

from ardennes.bots.act import gun_moves, manoeuvre, rearguards, staff_work
from ardennes.bots.levels import Skill
from ardennes.bots.phase_context import OrderStream, PhaseContext
from ardennes.bots.playbooks import VETERAN, Parts
from ardennes.bots.remit import Remit
from ardennes.bots.veteran_plan import VeteranPlan
from ardennes.rules.terms import Phase

PARTS: Parts[VeteranPlan] = {
    **VETERAN.parts,
    Phase.MOVEMENT: (manoeuvre.orders_for, gun_moves.orders_for, rearguards.burn_dumps),
}
"""It drops no companies and keeps no reserve."""


def orders_for(
    context: PhaseContext,
    planner: type[VeteranPlan],
    skill: Skill,
    parts: Parts[VeteranPlan] = PARTS,
) -> OrderStream:
    """A tester remembers nothing, so it plans each phase afresh."""
    phase, side = context.view.now.phase, context.side
    if phase is Phase.MODE:
        yield from staff_work.orders_for(context)
    if phase in parts:
        plan = planner(context.view, side, skill, "", Remit(context.view.setup, side), None)
        for part in parts[phase]:
            yield from part(context, plan)
