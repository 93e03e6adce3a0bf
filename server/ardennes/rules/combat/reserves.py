"""A reserve moves into a hex near it as that hex is assaulted."""

from ardennes.rules.logistics import condition
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.play import Play
from ardennes.rules.model.position import Truth
from ardennes.rules.model.rows import Unit
from ardennes.rules.model.systems import System
from ardennes.rules.movement import crossings, displacement, stacking
from ardennes.rules.reporting import events
from ardennes.rules.terms import Mode, Side


def commit(play: Play, side: Side, target: Hex) -> None:
    """The nearest that can get there goes, and then the strongest. That spends its order."""
    position = play.position
    if not position.uses(System.RESERVES):
        return
    ways = [
        (len(way), -condition.holding_power(position, unit), unit.id, way)
        for unit in position.army(side)
        if _is_ready(position, unit, target) and (way := _way(position, unit, target))
    ]
    if ways:
        *_, id_, way = min(ways)
        position.set_status(id_, reserve=False)
        displacement.displace(play, [position.units[id_]], way, events.Reinforced)


def _is_ready(position: Truth, unit: Unit, target: Hex) -> bool:
    return (
        position.statuses[unit.id].reserve
        and hexes.distance(unit.hex, target) <= _range(position, unit)
        and unit.mode is Mode.TACTICAL
        and not position.next_to_enemy(unit.side, unit.hex)
        and not (unit.disrupted or condition.is_held(position, unit))
        and not condition.out_of_supply(position, unit)
        and stacking.has_room(position, target, [unit])
    )


def _range(position: Truth, unit: Unit) -> int:
    return position.charts.reserves.range.get(position.counters[unit.id].mobility, 0)


def _way(position: Truth, unit: Unit, target: Hex) -> tuple[Hex, ...] | None:
    """The fewest hexes, clear of the enemy's neighbours until the last."""
    ways: dict[Hex, tuple[Hex, ...]] = {unit.hex: ()}
    for _ in range(_range(position, unit)):
        for here, way in list(ways.items()):
            for to in position.board.neighbours[here]:
                clear = to == target or not position.next_to_enemy(unit.side, to)
                if clear and to not in ways and not crossings.barred(position, unit, here, to):
                    ways[to] = (*way, to)
    return ways.get(target)
