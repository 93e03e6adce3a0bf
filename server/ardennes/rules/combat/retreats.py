"""Where a stack falls back to, and what that costs it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from ardennes.rules.combat import losses
from ardennes.rules.engineering import fieldworks
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.play import Play
from ardennes.rules.model.position import Position, View
from ardennes.rules.model.rows import Unit, ids_of
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.movement import crossings, displacement, stacking
from ardennes.rules.reporting import events
from ardennes.rules.reporting.events import LossCause
from ardennes.rules.terms import Side

Path = tuple[Hex, ...]


def covering_ground(position: Position, hex_: Hex) -> bool:
    board = position.board
    return board.terrain[hex_] in position.charts.assault.covering or board.is_village(hex_)


def in_cover(view: View, unit: Unit) -> bool:
    """Fieldworks are covering terrain for a unit that may benefit from them (16.1.2)."""
    return covering_ground(view, unit.hex) or fieldworks.shelter(view, [unit]) is not None


def routes(
    position: Position, units: Sequence[Unit], threat: Sequence[Hex], most: int
) -> list[Path]:
    """Every way back with room at its end, best first."""
    return best_first(position, units[0].side, open_paths(position, units, most), threat)


def open_paths(position: Position, units: Sequence[Unit], most: int) -> Iterator[Path]:
    paths = _paths(position, units, units[0].hex, most)
    return (path for path in paths if stacking.has_room(position, path[-1], units))


def best_first(
    position: Position, side: Side, paths: Iterable[Path], threat: Sequence[Hex]
) -> list[Path]:
    """By these counts, in order: no loss on the way, out of contact, far from the threat, near
    supply, in cover, straight back, and last the shorter path and the lower hex number.
    """
    army = position.scenario.armies[side]
    supply = army.sources or tuple(depot.hex for depot in army.depots)

    def priority(path: Path) -> tuple[object, ...]:
        end = path[-1]
        return (
            runs_the_gauntlet(position, side, path),
            position.next_to_enemy(side, end),
            -min(hexes.distance(end, hex_) for hex_ in threat),
            _distance_to(supply, end),
            not covering_ground(position, end),
            -min(hexes.crow_flight_squared(end, hex_) for hex_ in threat),
            len(path),
            path[::-1],
        )

    return sorted(paths, key=priority)


@lru_cache(maxsize=20_000)
def _distance_to(sources: tuple[Hex, ...], hex_: Hex) -> int:
    return min((hexes.distance(hex_, source) for source in sources), default=0)


def retreat(
    play: Play, units: Sequence[Unit], threat: Sequence[Hex], most: int, to: Hex | None = None
) -> list[UnitId]:
    """Fall back together if possible, else one by one, and if possible `to` the hex chosen.

    Returns those that left.
    """
    if not units:
        return []
    position, side = play.position, units[0].side
    together = routes(position, units, threat, most)
    groups = [list(units)] if together else [[unit] for unit in units]
    trapped, exposed = [], []
    for group in groups:
        ways = together or routes(position, group, threat, most)
        if not ways:
            trapped += group
            continue
        way = next((way for way in ways if way[-1] == to), ways[0])
        if runs_the_gauntlet(position, side, way):
            exposed += group
        displacement.displace(play, group, way, events.Retreated)
    losses.lose_steps(play, ids_of(exposed), 1, LossCause.PASSING_ENEMY)
    losses.lose_steps(play, ids_of(trapped), 1, LossCause.TRAPPED)
    return [unit.id for unit in units if unit not in trapped]


def _paths(position: Position, units: Sequence[Unit], start: Hex, most: int) -> Iterator[Path]:
    origin, enemy = units[0].hex, position.stacks[units[0].side.enemy]
    for to in position.board.neighbours[start]:
        outward = hexes.distance(origin, to) > hexes.distance(origin, start)
        if (
            outward
            and to not in enemy
            and not any(crossings.barred(position, u, start, to) for u in units)
        ):
            yield (to,)
            if most > 1:
                yield from ((to, *rest) for rest in _paths(position, units, to, most - 1))


def runs_the_gauntlet(position: Position, side: Side, path: Path) -> bool:
    return any(
        hex_ not in position.stacks[side] and position.next_to_enemy(side, hex_) for hex_ in path
    )
