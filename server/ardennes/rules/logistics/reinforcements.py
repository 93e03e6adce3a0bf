"""Putting units on the map: at set-up, and as each Movement Phase opens."""

from collections.abc import Iterator

from ardennes.rules.logistics import supply
from ardennes.rules.model import hexes
from ardennes.rules.model.board import Board
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.play import Play
from ardennes.rules.model.position import Position, Truth
from ardennes.rules.model.rows import Ledger, Status, Unit, Works, ids_of
from ardennes.rules.model.scenario import Deployment
from ardennes.rules.movement import crossings, displacement, relocation, stacking
from ardennes.rules.reporting import events
from ardennes.rules.terms import Side

COLUMN_HEXES = 3
"""How far along the road a column stretches when its entry hex is full."""
EDGE_SHIFT = 6


def set_up(play: Play) -> None:
    position, scenario = play.position, play.position.scenario
    for side in Side:
        army = scenario.armies[side]
        entries = [entry for entry in scenario.deployments if entry.counter.side is side]
        due = tuple(entry.counter.id for entry in entries if entry.arrives is not None)
        position.write(
            "ledgers",
            side,
            Ledger(
                mines=tuple(sorted(army.mines)) if position.options.minefields else (),
                depots=supply.full_depots(army),
                due=due,
                charges=dict.fromkeys(army.wired, True),
            ),
        )
    for objective in scenario.objectives:
        position.write("holders", objective.hex, objective.holder)
    for entry in scenario.deployments:
        position.write("counters", entry.counter.id, entry.counter)
        if entry.arrives is None:
            _place(play, entry, entry.hex)
    for hex_, work in scenario.works.items():
        owner = Side.US if hex_ in position.stacks[Side.US] else Side.GERMAN
        position.write("works", hex_, Works(owner, work))
    for hex_ in scenario.destroyed_west_wall:
        position.write("destroyed_walls", hex_, True)
    for dump in scenario.fuel_supply.dumps if scenario.fuel_supply else ():
        position.write("dumps", dump.hex, dump.points)
    for hexside in scenario.blown_bridges:
        position.write("bridges", hexside, False)


def arrive(play: Play) -> None:
    """A blocked entry shifts along the map's edge; a unit with nowhere to enter waits."""
    position, side = play.position, play.position.now.side
    waiting = []
    arrived: dict[Hex, list[Unit]] = {}
    for id_ in position.ledgers[side].due:
        entry = position.setup.deployments[id_]
        hex_ = _entry_hex(position, entry) if (entry.arrives or 0) <= position.now.turn else None
        if hex_:
            arrived.setdefault(hex_, []).append(_place(play, entry, hex_))
        else:
            waiting.append(id_)
    position.set_ledger(side, due=tuple(waiting))
    for hex_, units in sorted(arrived.items()):
        play.show(events.Arrived(), side, hex_, units=ids_of(units))
        displacement.meet_mines(play, ids_of(units), hex_)


def _unit(entry: Deployment, hex_: Hex) -> Unit:
    return Unit(entry.counter.id, entry.counter.side, hex_, entry.steps, entry.mode)


def _place(play: Play, entry: Deployment, hex_: Hex) -> Unit:
    unit = _unit(entry, hex_)
    play.position.put(unit)
    play.position.write("statuses", unit.id, Status(held_until=entry.release))
    relocation.occupy(play, [unit], hex_)
    return unit


def _entry_hex(position: Truth, entry: Deployment) -> Hex | None:
    unit = _unit(entry, entry.hex)
    for gate in _gates(position.board, entry.hex):
        for hex_ in _column(position, unit.side, gate):
            if stacking.has_room(position, hex_, [unit]):
                return hex_
    return None


def _gates(board: Board, planned: Hex) -> Iterator[Hex]:
    """It, and then the map's edge on either side, roads first."""
    yield planned
    edge = [h for h in hexes.within(planned, EDGE_SHIFT) if h in board and board.on_edge(h)]
    yield from sorted(edge, key=lambda h: (h not in board.roads, hexes.distance(h, planned), h))


def _column(position: Position, side: Side, gate: Hex) -> Iterator[Hex]:
    """The gate and the first hexes of the roads from it, as far as they are clear of the enemy."""
    ring, seen = [gate], {gate}
    for _ in range(COLUMN_HEXES + 1):
        enemy = position.stacks[side.enemy]
        ring = [h for h in ring if h not in enemy and not position.next_to_enemy(side, h)]
        yield from ring
        onward = {
            to
            for hex_ in ring
            for to in position.board.roads.get(hex_, ())
            if not crossings.unbridged_water(position, hex_, to)
        }
        ring = sorted(onward - seen)
        seen |= onward
