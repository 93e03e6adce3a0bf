"""Who may assault, and at what odds."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace

from ardennes.rules.combat import results
from ardennes.rules.command import cooperation
from ardennes.rules.engineering import fieldworks, westwall
from ardennes.rules.logistics import condition
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.orders import Assault
from ardennes.rules.model.position import Position, View
from ardennes.rules.model.rows import Unit, ids_of
from ardennes.rules.movement import crossings
from ardennes.rules.preconditions import own_units, require_on_board, require_phase
from ardennes.rules.reporting.citations import Rule
from ardennes.rules.reporting.modifiers import Cause, Modifier, Odds, total
from ardennes.rules.reporting.reasons import Reason
from ardennes.rules.reporting.refusals import Refusal
from ardennes.rules.terms import ASSAULTING_PHASES, Mode, Phase


def cannot_assault(view: View, unit: Unit, target: Hex) -> Reason | None:
    """Why a unit may not join an assault on a hex now, if it may not."""
    status, exploiting = view.statuses[unit.id], view.now.phase is Phase.EXPLOITATION
    reasons = (
        (Reason.CANNOT_ASSAULT, not view.counters[unit.id].is_combat_unit),
        (Reason.NOT_ADJACENT, target not in view.board.neighbours[unit.hex]),
        (Reason.ALREADY_FOUGHT, status.fought),
        (Reason.ATTACKS_IN_STRAT, unit.mode is Mode.STRAT),
        (Reason.NOT_EXPLOITING, exploiting and unit.mode is not Mode.EXPLOIT),
        (Reason.TOO_TIRED, status.fatigue >= condition.EXHAUSTED),
        (Reason.HELD, condition.is_held(view, unit)),
        (Reason.WATER_BARS_ATTACK, crossings.barred(view, unit, unit.hex, target)),
    )
    return next((reason for reason, holds in reasons if holds), None)


def check_assault(view: View, order: Assault) -> Odds:
    """The odds as the attacker knows them, which is without defensive fire."""
    require_phase(view, ASSAULTING_PHASES)
    return check_attack(view, order.target, own_units(view, order.units))


def check_attack(view: View, target: Hex, attackers: Sequence[Unit]) -> Odds:
    """What an assault and an overrun have in common."""
    return assault_odds(view, attackers, _require_able(view, target, attackers))


def _require_able(view: View, target: Hex, attackers: Sequence[Unit]) -> list[Unit]:
    """Returns the defenders."""
    require_on_board(view, target)
    side = view.now.side
    for unit in attackers:
        if reason := cannot_assault(view, unit, target):
            raise Refusal(reason, unit)
    defenders = view.stack(side.enemy, target)
    if not defenders:
        raise Refusal(Reason.NO_TARGET, hex=target)
    if target in view.ledgers[side].attacked:
        raise Refusal(Reason.ALREADY_ASSAULTED)
    if len({unit.hex for unit in attackers}) > 1 and not _all_prepared(attackers):
        raise Refusal(Reason.NOT_ALL_PREPARED)
    attack = condition.attack_strength(view, attackers)
    defence = condition.defence_strength(view, defenders)
    if _base_column(view, attack, defence) < 0:
        raise Refusal(Reason.ODDS_TOO_LOW, number=attack, limit=defence)
    return defenders


def _base_column(position: Position, attack: int, defence: int) -> int:
    columns = position.charts.assault.columns
    return sum([attack * against >= defence * for_ for for_, against in columns]) - 1


def assault_odds(position: Position, attackers: Sequence[Unit], defenders: Sequence[Unit]) -> Odds:
    attack = condition.attack_strength(position, attackers)
    defence = condition.defence_strength(position, defenders)
    base = _base_column(position, attack, defence)
    every_shift = (
        *_attacker_shifts(position, attackers, defenders),
        *_defender_shifts(position, attackers, defenders),
    )
    shifts = tuple(shift for shift in every_shift if shift.value)
    modifiers = tuple(m for m in _die_modifiers(position, attackers, defenders) if m.value)
    return Odds(attack, base, _column(position, base, shifts), defence, shifts, modifiers)


def under_fire(position: Position, odds: Odds, batteries: int) -> Odds:
    """As fought. Each battery is worth a column, and a reserve cannot cut it off the table."""
    fire = Modifier(-batteries, Cause.DEFENSIVE_FIRE, Rule.STANDING_ORDERS)
    base, shifts = max(odds.base, 0), (*odds.shifts, fire) if batteries else odds.shifts
    return replace(odds, base=base, shifts=shifts, column=_column(position, base, shifts))


def _column(position: Position, base: int, shifts: Sequence[Modifier]) -> int:
    return min(max(base + total(shifts), 0), len(position.charts.assault.columns) - 1)


def able_attackers(view: View, target: Hex) -> list[Unit]:
    side = view.now.side
    around = (u for hex_ in view.enemies_around(side.enemy, target) for u in view.stack(side, hex_))
    return [unit for unit in around if not cannot_assault(view, unit, target)]


def legal_assaults(view: View, target: Hex) -> Iterator[Assault]:
    """The full-strength assaults on a hex: by each stack, and by all prepared units."""
    if view.now.phase not in ASSAULTING_PHASES or not (able := able_attackers(view, target)):
        return
    groups = [tuple(stack) for _, stack in groupby(able, attrgetter("hex"))]
    groups.append(tuple(unit for unit in able if unit.mode is Mode.PREPARED))
    for group in dict.fromkeys(filter(None, groups)):
        try:
            _require_able(view, target, group)
        except Refusal:
            continue
        yield Assault(target, ids_of(group))


def possible_assaults(view: View, target: Hex) -> list[tuple[Assault, Odds]]:
    """The `legal_assaults` with their odds, best first."""
    found = [(order, check_assault(view, order)) for order in legal_assaults(view, target)]
    return sorted(found, key=lambda pair: (-pair[1].column, -total(pair[1].modifiers)))


def _all_prepared(units: Sequence[Unit]) -> bool:
    return all(unit.mode is Mode.PREPARED for unit in units)


def _attacker_shifts(
    position: Position, attackers: Sequence[Unit], defenders: Sequence[Unit]
) -> Iterator[Modifier]:
    chart = position.charts.assault
    worst = min((unit.mode for unit in attackers), key=lambda m: chart.attacker_mode.get(m, 0))
    yield Modifier(chart.attacker_mode.get(worst, 0), Cause.ATTACKER_MODE, Rule.MODES, mode=worst)
    weakest = max((unit.mode for unit in defenders), key=lambda m: chart.target_mode.get(m, 0))
    shift = chart.target_mode.get(weakest, 0)
    yield Modifier(shift, Cause.TARGET_MODE, Rule.FIELDWORKS_IN_COMBAT, mode=weakest)
    if cooperation.are_mixed(position, attackers):
        yield Modifier(-chart.mixed_formations, Cause.MIXED_FORMATIONS, Rule.COMMAND)
    if all(unit.isolated for unit in defenders):
        yield Modifier(chart.isolated, Cause.ISOLATION, Rule.ISOLATION)
    if any(unit.disrupted for unit in defenders):
        yield Modifier(chart.disruption, Cause.DISRUPTION, Rule.BARRAGE)
    if fieldworks.shelter(position, defenders) and fieldworks.engineer_steps(position, attackers):
        yield Modifier(chart.engineer, Cause.ENGINEERS, Rule.ASSAULT)


def _defender_shifts(
    position: Position, attackers: Sequence[Unit], defenders: Sequence[Unit]
) -> Iterator[Modifier]:
    chart, target = position.charts.assault, defenders[0].hex
    if shelter := fieldworks.shelter(position, defenders):
        yield fieldworks.shelter_modifier(shelter, -chart.shelter[shelter])
    terrain = position.board.terrain[target]
    if position.board.is_village(target) and chart.village > chart.terrain.get(terrain, 0):
        yield Modifier(-chart.village, Cause.VILLAGE, Rule.ASSAULT)
    else:
        yield Modifier(-chart.terrain.get(terrain, 0), Cause.TERRAIN, Rule.ASSAULT, terrain=terrain)
    approaches = (_crossing(position, unit.hex, target) for unit in attackers)
    yield max(approaches, key=lambda shift: shift.value)  # the easiest approach counts
    if position.is_night:
        yield Modifier(-chart.night, Cause.NIGHT, Rule.ASSAULT)


def _crossing(position: Position, start: Hex, target: Hex) -> Modifier:
    chart, hexside = position.charts.assault, hexes.hexside(start, target)
    river = position.board.rivers.get(hexside)
    if river is None:
        return Modifier(0, Cause.WATER)
    if crossings.bridge_stands(position, hexside):
        return Modifier(
            -chart.bridged_water.get(river.kind, 0), Cause.BRIDGE, Rule.ASSAULT, hexside=hexside
        )
    return Modifier(-chart.water.get(river.kind, 0), Cause.WATER, Rule.ASSAULT, hexside=hexside)


def _die_modifiers(
    position: Position, attackers: Sequence[Unit], defenders: Sequence[Unit]
) -> Iterator[Modifier]:
    chart, counters = position.charts.assault, position.counters
    leader = max(
        attackers, key=lambda u: (condition.striking_power(position, u), counters[u.id].attack_pr)
    )
    ours = counters[leader.id].attack_pr
    theirs = westwall.defence_pr(position, results.leading_defender(position, defenders))
    rule = (
        Rule.WEST_WALL_PROFICIENCY if westwall.intact(position, defenders[0].hex) else Rule.ASSAULT
    )
    difference = _within(ours - theirs, chart.most_for_proficiency)
    yield Modifier(difference, Cause.PROFICIENCY, rule, ratings=(ours, theirs))
    ours, theirs = (max(counters[u.id].armour for u in units) for units in (attackers, defenders))
    difference = _within(ours - theirs, chart.most_for_armour)
    yield Modifier(difference, Cause.ARMOUR, Rule.ASSAULT, ratings=(ours, theirs))


def _within(value: int, most: int) -> int:
    return min(max(value, -most), most)
