"""What each kind of plan does in each phase, in order."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from ardennes.bots.act import (
    assaults,
    barrages,
    construction,
    deploying,
    gun_moves,
    manoeuvre,
    mode_changes,
    night_work,
    rearguards,
    reserve_orders,
    stances,
)
from ardennes.bots.general_plan import GeneralPlan
from ardennes.bots.phase_context import OrderStream, PhaseContext
from ardennes.bots.turn_plan import TurnPlan
from ardennes.bots.veteran_plan import VeteranPlan
from ardennes.rules.terms import Phase

Plan = TypeVar("Plan", bound=TurnPlan)
Parts = Mapping[Phase, Sequence[Callable[[PhaseContext, Plan], OrderStream]]]


class Playbook(NamedTuple, Generic[Plan]):
    plan: type[Plan]
    parts: Parts[Plan]


_AFTER_MOVING = gun_moves.orders_for, rearguards.burn_dumps, reserve_orders.orders_for

VETERAN = Playbook(
    VeteranPlan,
    {
        Phase.MODE: (mode_changes.orders_for, stances.by_rule),
        Phase.CONSTRUCTION: (construction.orders_for,),
        Phase.MOVEMENT: (rearguards.orders_for, manoeuvre.orders_for, *_AFTER_MOVING),
        Phase.BARRAGE: (barrages.orders_for,),
        Phase.ASSAULT: (assaults.orders_for,),
        Phase.EXPLOITATION: (manoeuvre.orders_for, assaults.orders_for),
    },
)
"""The recruit's too."""

GENERAL = Playbook(
    GeneralPlan,
    {
        Phase.MODE: (mode_changes.orders_for,),
        Phase.CONSTRUCTION: (construction.orders_for,),
        Phase.MOVEMENT: (rearguards.orders_for, deploying.orders_for, *_AFTER_MOVING),
        Phase.BARRAGE: (barrages.orders_for,),
        Phase.ASSAULT: (assaults.orders_for,),
        Phase.EXPLOITATION: (
            manoeuvre.orders_for,
            assaults.orders_for,
            stances.by_stakes,
            night_work.declare,
        ),
        Phase.EXTENDED_MOVEMENT: (night_work.marches,),
        Phase.EXTENDED_ASSAULT: (assaults.orders_for,),
    },
)
