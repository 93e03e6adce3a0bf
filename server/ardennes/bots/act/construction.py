"""The Construction Phase: engineers' jobs first, then digging by whoever means to stay."""

from ardennes.bots.phase_context import OrderStream, PhaseContext
from ardennes.bots.turn_plan import TurnPlan
from ardennes.rules.engineering import westwall
from ardennes.rules.model.orders import Build, BuildBridge, PrepareBridge
from ardennes.rules.terms import Work


def orders_for(context: PhaseContext, plan: TurnPlan) -> OrderStream:
    for id_, job in plan.jobs.items():
        unit = context.view.units.get(id_)
        if unit and job.bridge and unit.hex == job.hex:
            yield (PrepareBridge if job.wires else BuildBridge)((id_,), job.bridge)
    for hex_ in sorted(context.view.stacks[context.side]):
        view = context.view
        works = view.works.get(hex_)
        if westwall.intact(view, hex_) or (works and (works.building or works.finished is Work.ET)):
            continue
        if not plan.skill.thorough and plan.situation.gap(hex_) > 2:
            continue
        diggers = tuple(
            unit.id
            for unit in view.stack(context.side, hex_)
            if view.counters[unit.id].is_combat_unit
            and not view.statuses[unit.id].job
            and plan.means_to_stay(unit)
        )
        if diggers:
            yield Build(diggers, Work.ET if works else Work.IP)
