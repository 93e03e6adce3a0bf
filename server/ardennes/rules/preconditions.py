"""The checks that most orders share."""

from collections.abc import Sequence

from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Decision, Question, Unit
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.model.systems import System
from ardennes.rules.reporting.citations import Rule
from ardennes.rules.reporting.reasons import Reason
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import Phase


def require_phase(view: View, phases: Sequence[Phase], rule: Rule | None = None) -> None:
    if view.now.phase not in phases:
        raise Refusal(Reason.WRONG_PHASE, rule=rule, due=phases[0], phase=view.now.phase)


def require_system(view: View, system: System) -> None:
    if not view.uses(system):
        raise Refusal(Reason.SYSTEM_OFF)


def require_question(view: View, question: Question) -> Decision:
    if not view.now.decision or view.now.decision.question is not question:
        raise Refusal(Reason.NOTHING_TO_DECIDE)
    return view.now.decision


def require_on_board(view: View, hex_: Hex) -> None:
    if hex_ not in view.board:
        raise Refusal(Reason.OFF_BOARD, hex=hex_)


def own_units(view: View, ids: Sequence[UnitId]) -> list[Unit]:
    """The acting side's units, as listed. An enemy's id is refused just like an invented one."""
    if not ids:
        raise Refusal(Reason.NO_UNITS)
    if len(set(ids)) < len(ids):
        raise Refusal(Reason.UNIT_TWICE)
    side = view.to_act
    units = [unit for unit in map(view.units.get, ids) if unit and unit.side is side]
    if len(units) < len(ids):
        raise Refusal(Reason.NO_SUCH_UNIT)
    return units


def own_stack(view: View, ids: Sequence[UnitId]) -> list[Unit]:
    units = own_units(view, ids)
    if any(unit.hex != units[0].hex for unit in units):
        raise Refusal(Reason.NOT_ONE_STACK)
    return units
