"""The facts of a scenario that an audience has from the start."""

from math import ceil

from msgspec import Struct, field

from ardennes.rules.logistics.condition import reduced
from ardennes.rules.logistics.fuel import THIRSTY
from ardennes.rules.model.charts import Charts
from ardennes.rules.model.formations import Formation
from ardennes.rules.model.hexes import Hex, Hexside
from ardennes.rules.model.scenario import (
    Army,
    ExitZone,
    Objective,
    Setup,
    Turn,
    UnitId,
    VictoryLevel,
)
from ardennes.rules.model.systems import Bottleneck
from ardennes.rules.terms import Phase, Side
from ardennes.rules.turn import sequence
from ardennes.wording.modifiers import result_heading
from ardennes.wording.systems import SystemNote, system_notes
from ardennes.wording.weather import NOTES, WeatherNote


class Arrival(Struct, frozen=True):
    unit: UnitId
    turn: int
    hex: Hex


class Briefing(Struct, frozen=True):
    """`army`, `arrivals` and `formations` are the side's own; spectators get none."""

    scenario: str
    title: str
    summary: str
    window: tuple[Hex, Hex]
    turns: tuple[Turn, ...]
    turn_labels: tuple[str, ...]
    objectives: tuple[Objective, ...]
    exits: tuple[ExitZone, ...]
    levels: tuple[VictoryLevel, ...]
    step_points: dict[Side, int]
    charts: Charts
    army: Army | None
    arrivals: tuple[Arrival, ...]
    phases: tuple[tuple[Phase, ...], ...] = (sequence.PLAYER_TURN, sequence.EXTENDED_NIGHT)
    """Each run of phases that a side plays without a break."""
    weather: dict[str, WeatherNote] = field(default_factory=lambda: NOTES)
    results: dict[str, dict[str, str]] = {}
    """What each code of the `assault` and `barrage` tables means."""
    strengths: dict[str, tuple[int, ...]] = {}
    """For "printed/full steps", the strength with each number of steps left, from one up."""
    formations: tuple[Formation, ...] = ()
    systems: tuple[SystemNote, ...] = ()
    bottlenecks: tuple[Bottleneck, ...] = ()
    weak_bridges: tuple[Hexside, ...] = ()
    junctions: tuple[Hex, ...] = ()
    checkpoints: dict[Hex, Side] = {}
    daily_fuel: tuple[int, ...] = ()
    """Told only to the side that draws it."""
    withdrawals: dict[UnitId, int] = {}
    """The turn from which each of the side's own units is called away."""


def briefing(setup: Setup, side: Side | None) -> Briefing:
    scenario, supply = setup.scenario, setup.scenario.fuel_supply
    own = [entry for entry in scenario.deployments if entry.counter.side is side]
    tables = {"assault": setup.charts.assault.table, "barrage": setup.charts.barrage.table}
    return Briefing(
        scenario=scenario.id,
        title=scenario.title,
        summary=scenario.summary,
        window=scenario.window,
        turns=scenario.turns,
        turn_labels=tuple(turn.label for turn in scenario.turns),
        objectives=scenario.objectives,
        exits=scenario.exits,
        levels=scenario.levels,
        step_points={owner: army.step_points for owner, army in scenario.armies.items()},
        charts=setup.charts,
        army=scenario.armies[side] if side else None,
        arrivals=tuple(
            Arrival(entry.counter.id, entry.arrives, entry.hex)
            for entry in own
            if entry.arrives is not None
        ),
        results={
            name: {code: result_heading(result) for code, result in table.results.items()}
            for name, table in tables.items()
        },
        strengths=_strengths(setup),
        formations=tuple(each for each in scenario.formations if each.side is side),
        systems=system_notes(setup),
        bottlenecks=scenario.bottlenecks,
        weak_bridges=scenario.weak_bridges,
        junctions=supply.junctions if supply else (),
        checkpoints={h: owner for owner, army in scenario.armies.items() for h in army.checkpoints},
        daily_fuel=supply.daily if supply and side is THIRSTY else (),
        withdrawals={e.counter.id: e.withdraws for e in own if e.withdraws is not None},
    )


def _strengths(setup: Setup) -> dict[str, tuple[int, ...]]:
    """Every figure up to the highest, so that the list says nothing of the enemy's units."""
    counters = setup.counters.values()
    highest = max((max(counter.attack, counter.defence) for counter in counters), default=0)
    return {
        f"{printed}/{full}": tuple(
            ceil(reduced(printed, left, full)) for left in range(1, full + 1)
        )
        for full in range(1, max((counter.steps for counter in counters), default=0) + 1)
        for printed in range(highest + 1)
    }
