"""A scenario that starts from a moment of a finished game."""

from collections.abc import Iterator
from math import ceil

from msgspec.structs import replace

from ardennes.content.checking.scenarios import AuthoredSetup
from ardennes.content.drafts.draft import LONGEST_NAME
from ardennes.content.editing.unassembling import draft_of
from ardennes.rules.logistics import supply
from ardennes.rules.logistics.supply_lines import Lines
from ardennes.rules.model.position import Truth
from ardennes.rules.model.scenario import Army, Deployment, Depot, ExitZone, Scenario, Setup
from ardennes.rules.model.systems import Dump, FuelSupply
from ardennes.rules.terms import Side, Time
from ardennes.rules.turn import victory


def playing_on(truth: Truth) -> Setup:
    """It opens at the start of that player-turn, with everything where it stood at that moment.

    What a scenario cannot state is lost: disruption, fatigue, ammunition and unfinished work.
    """
    scenario, built = _scenario(truth), [side for side, stands in truth.bridges.items() if stands]
    bridges = tuple(dict.fromkeys((*truth.setup.map.bridges, *built)))
    map_ = replace(truth.setup.map, bridges=bridges)
    cut_off = sorted({hex_ for side in Side for hex_ in _cut_off(truth, side)})
    draft = replace(draft_of(scenario, truth.charts), cut_off=tuple(cut_off))
    return AuthoredSetup(scenario, map_, truth.charts, draft)


def _scenario(truth: Truth) -> Scenario:
    was, now = truth.scenario, truth.now.turn
    since = f", from {truth.turn.label}"
    lead = _banked(truth, Side.GERMAN) - _banked(truth, Side.US)
    blown = tuple(
        s for s, stands in truth.bridges.items() if not stands and s in truth.board.bridges
    )
    held = {unit.hex for unit in truth.units.values()}
    return replace(
        was,
        title=was.title[: LONGEST_NAME - len(since)] + since,
        suggested=False,
        turns=was.turns[now:],
        first_side=truth.now.side,
        armies={side: _army(truth, side, blown, held) for side in Side},
        deployments=tuple(_deployments(truth)),
        levels=tuple(
            level if level.margin is None else replace(level, margin=level.margin - lead)
            for level in was.levels
        ),
        objectives=tuple(
            replace(place, holder=truth.holders.get(place.hex), by=_later(place.by, now))
            for place in was.objectives
            if place.by is None or place.by >= now
        ),
        later_orders=tuple(
            replace(orders, turn=max(0, orders.turn - now))
            for orders in sorted(was.later_orders, key=lambda orders: orders.turn)
        ),
        exits=tuple(_exits(truth)),
        works={h: row.finished for h, row in truth.works.items() if row.finished and h in held},
        destroyed_west_wall=tuple(sorted(truth.destroyed_walls)),
        blown_bridges=blown,
        weak_bridges=tuple(side for side in was.weak_bridges if side not in truth.bridges),
        fuel=was.fuel and replace(was.fuel, turn=max(0, was.fuel.turn - now)),
        fuel_supply=was.fuel_supply and _fuel_supply(truth, was.fuel_supply),
        bombardment=None,
    )


def _later(turn: int | None, now: int) -> int | None:
    return None if turn is None else max(0, turn - now)


def _banked(truth: Truth, side: Side) -> int:
    """The points that it has won for good, by which the victory levels shift."""
    score = victory.score(truth, side)
    return score.steps + score.exits + truth.tally(side).dated_points


def _deployments(truth: Truth) -> Iterator[Deployment]:
    now, due = truth.now.turn, {id_ for side in Side for id_ in truth.ledgers[side].due}
    for id_, entry in truth.setup.deployments.items():
        entry = replace(entry, withdraws=_later(entry.withdraws, now))
        if unit := truth.units.get(id_):
            counter = replace(entry.counter, id=id_.replace("+", "-co"))  # a detached company
            release = max(0, truth.statuses[id_].held_until - now)
            yield Deployment(
                counter, unit.hex, unit.steps, unit.mode, None, release, entry.withdraws
            )
        elif id_ in due:
            release = max(0, entry.release - now)
            yield replace(entry, arrives=_later(entry.arrives, now), release=release)


def _army(truth: Truth, side: Side, blown: tuple[str, ...], held: set[str]) -> Army:
    ledger = truth.ledgers[side]
    return replace(
        truth.scenario.armies[side],
        depots=tuple(Depot(hex_, ceil(turns / len(Time))) for hex_, turns in ledger.depots.items()),
        wired=tuple(bridge for bridge in ledger.charges if bridge not in blown),
        mines=tuple(hex_ for hex_ in ledger.mines if hex_ not in held),
    )


def _exits(truth: Truth) -> Iterator[ExitZone]:
    for zone in truth.scenario.exits:
        earned = sum(truth.tally(zone.side).exits.get(hex_, 0) for hex_ in zone.hexes)
        if zone.most is None:
            yield zone
        elif earned < zone.most:
            yield replace(zone, most=zone.most - earned)


def _fuel_supply(truth: Truth, fuel: FuelSupply) -> FuelSupply:
    days = (truth.turn.date - truth.scenario.turns[0].date).days
    dumps = tuple(Dump(hex_, points) for hex_, points in truth.dumps.items())
    return replace(fuel, daily=fuel.daily[days:] or fuel.daily[-1:], dumps=dumps)


def _cut_off(truth: Truth, side: Side) -> set[str]:
    """With the entry hexes of those still to come, whose roads may since have lost a bridge."""
    unsupplied, _ = supply.trace(truth, side)
    lines = Lines(truth, side)
    roads = lines.roads_from(truth.scenario.armies[side].sources)
    entries = {truth.setup.deployments[id_].hex for id_ in truth.ledgers[side].due}
    return unsupplied | {hex_ for hex_ in entries if not lines.reaches(hex_, roads)}
