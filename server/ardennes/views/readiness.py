"""Which of a side's units can still act in its phase, and which attacks are open to them."""

from collections.abc import Iterable
from collections.abc import Set as AbstractSet
from itertools import chain
from typing import NamedTuple

from ardennes.rules import observation
from ardennes.rules.combat import mandatory, odds
from ardennes.rules.engineering import construction, digging
from ardennes.rules.model import orders
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Unit, ids_of
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.model.systems import System
from ardennes.rules.movement import allowance, overruns, paths
from ardennes.rules.terms import ASSAULTING_PHASES, MOVING_PHASES, Phase
from ardennes.rules.turn import dispatch
from ardennes.views import attacks, choices
from ardennes.views.recall import Ids, Recall

Attack = orders.Assault | orders.Barrage | orders.Overrun


class Readiness(NamedTuple):
    """Of a stack or an army. `Agenda` says what each means."""

    ready: Ids = ()
    urgent: Ids = ()
    waiting: Ids = ()
    working: Ids = ()

    def without(self, handed: AbstractSet[UnitId]) -> "Readiness":
        """Units that are `handed` to another are still at work."""
        ready, urgent, waiting = (tuple(i for i in ids if i not in handed) for ids in self[:3])
        return Readiness(ready, urgent, waiting, self.working)


def of_army(view: View, recall: Recall) -> Readiness:
    radius = mandatory.CONCERN_HEXES if view.now.phase is Phase.ASSAULT else 0
    return Readiness(*recall.of_stacks(view, _of_stack, radius))


def open_attacks(view: View, recall: Recall) -> list[Attack]:
    phase, enemy = view.now.phase, view.stacks[view.now.side.enemy]
    if phase in ASSAULTING_PHASES:
        found = recall.near(view, _assaults, 1, sorted(enemy))
    elif phase is Phase.MOVEMENT and view.uses(System.OVERRUNS):
        found = recall.near(view, _overruns, 1, sorted(enemy))
    elif phase is Phase.BARRAGE:
        radius = max(observation.longest_sight(view), view.setup.longest_range)
        found = recall.near(view, _barrages, radius, sorted(enemy))
    else:
        return []
    return list(chain.from_iterable(found))


def _of_stack(view: View, hex_: Hex) -> Readiness:
    stack = view.stack(view.now.side, hex_)
    ready = [unit for unit in stack if _can_act(view, unit)]
    return Readiness(
        ids_of(ready),
        urgent=ids_of(ready) if view.now.phase is Phase.ASSAULT else (),
        waiting=ids_of(_waiting(view, hex_, ready)) if ready else (),
        working=ids_of(unit for unit in stack if digging.at_work(view, unit)),
    )


def _can_act(view: View, unit: Unit) -> bool:
    phase = view.now.phase
    if phase in MOVING_PHASES:
        if not paths.is_free_to_move(view, unit):
            return False
        hexes, limit = view.statuses[unit.id].march.hexes, paths.hex_limit(view, unit)
        return not hexes or (allowance.left(view, unit) > 0 and (limit is None or hexes < limit))
    if phase is Phase.CONSTRUCTION:
        digs = (orders.Build((unit.id,), work) for work in construction.RULES)
        return _any_legal(view, chain(digs, choices.bridge_jobs(view, [unit])))
    return phase is Phase.MODE or mandatory.must_attack(view, unit)


def _waiting(view: View, hex_: Hex, ready: list[Unit]) -> list[Unit]:
    if view.now.phase in MOVING_PHASES:
        unmoved = [unit for unit in ready if not view.statuses[unit.id].march.hexes]
        idle = (unit for unit in unmoved if not digging.at_work(view, unit))
        return [unit for unit in idle if not view.statuses[unit.id].march_to]
    if view.now.phase is not Phase.CONSTRUCTION:
        return []
    if not digging.due_in(view, hex_):
        return ready
    return [unit for unit in ready if _any_legal(view, choices.bridge_jobs(view, [unit]))]


def _any_legal(view: View, tried: Iterable[orders.Order]) -> bool:
    return any(not dispatch.objection(view, order) for order in tried)


def _assaults(view: View, target: Hex) -> list[Attack]:
    return list(odds.legal_assaults(view, target))


def _overruns(view: View, target: Hex) -> list[Attack]:
    return list(overruns.possible(view, target))


def _barrages(view: View, target: Hex) -> list[Attack]:
    shot = attacks.best_barrage(view, target)
    return [shot] if shot and not dispatch.objection(view, shot) else []
