"""The sequence of play, and what happens by itself as phases open and close."""

from msgspec.structs import replace

from ardennes.rules import (
    air,
    artillery,
    bridges,
    digging,
    fatigue,
    fieldworks,
    mandatory,
    reinforcements,
    supply,
    victory,
    weather,
    westwall,
)
from ardennes.rules.orders import EndPhase
from ardennes.rules.play import Play
from ardennes.rules.position import Position
from ardennes.rules.records import Clock, March
from ardennes.rules.reports import Report, Topic
from ardennes.rules.terms import MOVING_PHASES, Phase, Side

PLAYER_TURN = (
    Phase.MODE,
    Phase.CONSTRUCTION,
    Phase.MOVEMENT,
    Phase.BARRAGE,
    Phase.ASSAULT,
    Phase.EXPLOITATION,
)
EXTENDED_NIGHT = (Phase.EXTENDED_MOVEMENT, Phase.EXTENDED_ASSAULT)


def start(play: Play) -> None:
    _begin_turn(play, 0, play.position.scenario.first_side)


def end_phase(play: Play, view: Position, order: EndPhase) -> None:
    mandatory.withdraw_all(play, view, order)
    _close_phase(play)
    position = play.position
    if following := _next_in_turn(position.clock):
        _open_phase(play, *following)
        return
    westwall.end_turn(play)
    if position.clock.turn + 1 < len(position.scenario.turns):
        _begin_turn(play, position.clock.turn + 1, Side.US)
    else:
        victory.decide(play)


def ends_player_turn(clock: Clock) -> bool:
    return clock.phase in (PLAYER_TURN[-1], EXTENDED_NIGHT[-1])


def _next_in_turn(clock: Clock) -> tuple[Side, Phase] | None:
    order = [(side, phase) for side in Side for phase in PLAYER_TURN]
    order += [(side, phase) for side in Side if side in clock.extended for phase in EXTENDED_NIGHT]
    following = order.index((clock.side, clock.phase)) + 1
    return order[following] if following < len(order) else None


def _begin_turn(play: Play, turn: int, side: Side) -> None:
    play.position.set_clock(turn=turn, side=side, phase=Phase.MODE, extended=())
    weather.determine(play)
    westwall.begin_turn(play.position)
    _open_phase(play, side, Phase.MODE)


def _open_phase(play: Play, side: Side, phase: Phase) -> None:
    play.position.set_clock(side=side, phase=phase)
    match phase:
        case Phase.MODE:
            play.announce(Report(Topic.TURN, f"{side.label} player-turn.", side))
        case Phase.CONSTRUCTION:
            fieldworks.finish_ordinary_work(play)
            bridges.continue_work(play)
        case Phase.MOVEMENT:
            reinforcements.arrive(play)
        case Phase.EXTENDED_MOVEMENT:
            play.announce(Report(Topic.TURN, f"{side.label} Extended Night Activity.", side))


def _close_phase(play: Play) -> None:
    position = play.position
    side, phase = position.clock.side, position.clock.phase
    if phase in MOVING_PHASES:
        fieldworks.remove_vacated(play, position.works)
    match phase:
        case Phase.CONSTRUCTION:
            digging.dig_in(play)
        case Phase.MOVEMENT:
            fieldworks.finish_quick_work(play)
            air.lift_interdiction(position, side)
        case Phase.EXPLOITATION:
            _administer(play, side)
        case Phase.EXTENDED_ASSAULT:
            digging.note_activity(position, side, afresh=False)
            fatigue.tire(play, side)
    _forget_phase(position)


def _administer(play: Play, side: Side) -> None:
    position = play.position
    if position.scenario.traces_supply:
        supply.administer(play, side)
    if position.is_night:
        artillery.refill(play, side)
    digging.note_activity(position, side, afresh=True)
    fatigue.rest(position, side)
    for unit in position.army(side.enemy):
        if unit.disrupted:
            position.put(replace(unit, disrupted=False))


def _forget_phase(position: Position) -> None:
    unmoved = March()
    for id_, status in list(position.statuses.items()):
        if status.fought or status.march != unmoved:
            position.set_status(id_, fought=False, march=unmoved)
    position.set_ledger(position.clock.side, vacated=(), attacked=(), opening=None)
    for series in list(position.rolls):
        position.rolls.write(series, None)
