"""Work for engineers beyond digging: bridges to rebuild or wire, and West Wall to destroy."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ardennes.bots.assess.situation import Situation, defence
from ardennes.rules.engineering import westwall
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex, Hexside
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement import crossings
from ardennes.rules.terms import Side, Water


class EngineerJob(NamedTuple):
    hex: Hex
    bridge: Hexside | None
    furthest: float
    """How far it is worth sending an engineer."""
    wires: bool = False
    """The bridge is to be wired, and not rebuilt."""


def allot(
    situation: Situation,
    attacking: list[Unit],
    defending: list[Unit],
    awaited: Mapping[Hexside, Hex],
    approaches: Mapping[Hex, float],
) -> dict[UnitId, EngineerJob]:
    """`awaited` are the blown or weak bridges on our routes, each with the bank on our side."""
    view, everyone = situation.view, attacking + defending
    found: dict[UnitId, EngineerJob] = {}
    for jobs, engineers in (
        ([EngineerJob(bank, bridge, 20) for bridge, bank in awaited.items()], everyone),
        (list(_walls(situation, attacking)), attacking),
        (list(_repairs(situation)), attacking),
        (list(_demolitions(situation, approaches)), defending),
    ):
        pairs = [
            (distance, unit.id, job)
            for job in jobs
            for unit in engineers
            if (distance := hexes.distance(unit.hex, job.hex)) <= job.furthest
            and situation.danger(job.hex, defence(view, [unit])) < 0.6
        ]
        for _, id_, job in sorted(pairs, key=lambda pair: pair[:2]):
            site = job.bridge or job.hex
            if id_ not in found and all(site != (e.bridge or e.hex) for e in found.values()):
                found[id_] = job
    return found


def _repairs(situation: Situation) -> Iterator[EngineerJob]:
    """Blown bridges at which our supply roads end."""
    view = situation.view
    for bridge, stands in sorted(view.bridges.items()):
        near = [bank for bank in hexes.ends(bridge) if bank in situation.road_net]
        clear = all(bank in view.board and situation.gap(bank) > 1 for bank in hexes.ends(bridge))
        if not stands and near and clear:
            yield EngineerJob(near[0], bridge, 8 if len(near) == 1 else 2)


def _walls(situation: Situation, engineers: list[Unit]) -> Iterator[EngineerJob]:
    """Only US engineers destroy the West Wall (16.4.0), and only where our troops have come up."""
    view = situation.view
    near = {hex_ for unit in engineers for hex_ in hexes.within(unit.hex, 3)}
    for hex_ in sorted(near) if situation.side is Side.US else ():
        free = hex_ in view.board and hex_ not in situation.enemies
        if free and westwall.intact(view, hex_) and situation.support.get(hex_):
            yield EngineerJob(hex_, None, 3)


def _demolitions(situation: Situation, approaches: Mapping[Hex, float]) -> Iterator[EngineerJob]:
    """Bridges that the enemy will want. One over a stream is wired only by those already there."""
    view = situation.view
    charges = view.ledgers[situation.side].charges
    for bank in sorted(view.board.banks.intersection(approaches)):
        for other in view.board.roads.get(bank, ()):
            bridge = hexes.hexside(bank, other)
            river = view.board.rivers.get(bridge)
            wanted = min(approaches[bank], approaches.get(other, 0)) > 2
            if river and wanted and crossings.bridge_stands(view, bridge) and bridge not in charges:
                home = situation.gap(bank) >= max(situation.gap(other), 2)
                if home:
                    yield EngineerJob(
                        bank, bridge, 0 if river.kind is Water.STREAM else 4, wires=True
                    )
