"""Checking a scenario against its map: hexes, stacks and fieldworks."""

from collections.abc import Iterator, Sequence

from ardennes.content.checking.maps import off_map
from ardennes.content.checking.supply_routes import Placed, check_supply
from ardennes.content.checking.units import NumberedUnit
from ardennes.content.drafts.draft import FormationDraft, LaterOrdersDraft, ScenarioDraft
from ardennes.content.drafts.problems import Keys, Problems
from ardennes.rules.model import hexes
from ardennes.rules.model.board import Map
from ardennes.rules.model.hexes import Hex, Hexside
from ardennes.rules.model.scenario import Setup
from ardennes.rules.movement import stacking
from ardennes.rules.terms import Side


def window_fits(problems: Problems, window: tuple[Hex, Hex], map_: Map) -> bool:
    if not problems.intact("window"):
        return False
    cause = off_map(map_, window[0]) or off_map(map_, window[1])
    if not cause:
        (west, north), (east, south) = map(hexes.column_and_row, window)
        if west > east or north > south:
            cause = "give the north-west corner first, then the south-east"
    if cause:
        problems.flag(("window",), cause)
    return not cause


def check_placement(
    problems: Problems, draft: ScenarioDraft, setup: Setup, units: Sequence[NumberedUnit]
) -> None:
    placed: Placed = []
    for unit, entry in zip(units, setup.scenario.deployments, strict=True):
        if unit.intact("hex") and (cause := outside(setup, entry.hex)):
            unit.flag("hex", cause)
        elif unit.intact("hex", "side", "arrives"):
            placed.append((unit, entry))
    all_placed = problems.intact("units") and 0 < len(placed) == len(units)
    for keys, hex_, cause in _faulty_hexes(draft, setup, placed if all_placed else None):
        problems.flag(keys, outside(setup, hex_) or cause, hex_)
    for index, bridge in enumerate(draft.blown_bridges):
        if fault := not_a_bridge(setup, bridge):
            problems.flag(("blown_bridges", index), fault, hexes.ends(bridge)[0])
    contested = _check_stacks(setup, placed)
    uncontested = [(unit, entry) for unit, entry in placed if entry.hex not in contested]
    for side in Side:
        if all_placed and not any(entry.counter.side is side for _, entry in placed):
            problems.flag(("units",), f"the {side.label} side has no units")
        if problems.intact(side.value):
            check_supply(problems, draft, setup, side, uncontested)


def outside(setup: Setup, hex_: Hex) -> str | None:
    if hex_ in setup.board:
        return None
    window = " to ".join(setup.scenario.window)
    return off_map(setup.map, hex_) or f"{hex_} is outside the window, {window}"


def _hex_lists(draft: ScenarioDraft) -> dict[Keys, Sequence[Hex]]:
    armies = draft.armies.items()
    orders: dict[Keys, FormationDraft | LaterOrdersDraft] = {
        **{("formations", n): each for n, each in enumerate(draft.formations)},
        **{("later_orders", n): each for n, each in enumerate(draft.later_orders)},
    }
    return {
        ("objectives",): [objective.hex for objective in draft.objectives],
        ("cut_off",): draft.cut_off,
        ("destroyed_west_wall",): draft.destroyed_west_wall,
        ("improved_positions",): draft.improved_positions,
        ("entrenchments",): draft.entrenchments,
        **{("exits", n, "hexes"): zone.hexes for n, zone in enumerate(draft.exits)},
        **{(*keys, "advance"): each.advance for keys, each in orders.items()},
        **{(*keys, "hold"): each.hold for keys, each in orders.items()},
        **{(side.value, "sources"): army.sources for side, army in armies},
        **{(side.value, "mines"): army.mines for side, army in armies},
        **{(side.value, "checkpoints"): army.checkpoints for side, army in armies},
        **{(side.value, "depots"): [depot.hex for depot in army.depots] for side, army in armies},
    }


def _faulty_hexes(
    draft: ScenarioDraft, setup: Setup, placed: Placed | None
) -> Iterator[tuple[Keys, Hex, str]]:
    board = setup.board
    held = {entry.hex for _, entry in placed or () if entry.arrives is None}
    for keys, listed in _hex_lists(draft).items():
        seen = set()
        for index, hex_ in enumerate(listed):
            at, key = (*keys, index), keys[-1]
            if hex_ not in board:
                yield at, hex_, ""
            elif hex_ in seen:
                yield at, hex_, f"{hex_} is listed twice"
            elif key in ("sources", "hexes") and not board.on_edge(hex_):
                yield at, hex_, f"{hex_} is not on the window's edge"
            elif key == "destroyed_west_wall" and hex_ not in board.west_wall:
                yield at, hex_, f"{hex_} is not a West Wall hex"
            elif key == "entrenchments" and hex_ in draft.improved_positions:
                yield at, hex_, f"{hex_} is also in improved_positions; keep one"
            elif key in ("improved_positions", "entrenchments") and placed and hex_ not in held:
                yield at, hex_, f"no unit starts in {hex_}, and a fieldwork needs one"
            elif key == "mines" and hex_ in held:
                yield at, hex_, f"a unit starts in {hex_}, and mines lie only in empty hexes"
            seen.add(hex_)


def not_a_bridge(setup: Setup, side: Hexside) -> str | None:
    one, other = hexes.ends(side)
    if cause := outside(setup, one) or outside(setup, other):
        return cause
    if side not in setup.board.rivers:
        return f"{side} is not on a stream or river"
    return None if side in setup.board.bridges else f"the map has no bridge at {side}"


def _check_stacks(setup: Setup, placed: Placed) -> set[Hex]:
    """Returns the hexes that hold both sides, where supply has no meaning."""
    chart, contested = setup.charts.stacking, set()
    stacks: dict[Hex, Placed] = {}
    for unit, entry in placed:
        if entry.arrives is None:
            stacks.setdefault(entry.hex, []).append((unit, entry))
        elif stacking.counter_points(chart, entry.counter) > chart.limit:
            unit.flag("size", f"it could never enter, as a hex holds {chart.limit} points")
    for hex_, stack in stacks.items():
        first = stack[0][0]
        if enemy := next(
            (unit for unit, _ in stack if unit.draft.side is not first.draft.side), None
        ):
            enemy.flag("hex", f"both sides are in {hex_}: the other is {first.draft.id!r}", first)
            contested.add(hex_)
            continue
        points = sum(stacking.counter_points(chart, entry.counter) for _, entry in stack)
        if points > chart.limit:
            ids = ", ".join(unit.draft.id for unit, _ in stack[:10])
            cause = f"{hex_} is overstacked: {ids} make {points} points, and it holds {chart.limit}"
            stack[-1][0].flag("hex", cause)
    return contested
