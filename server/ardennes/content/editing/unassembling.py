"""A draft that gives a scenario, for one whose author's own is lost, as a game's is."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict

from ardennes.content.drafts.draft import (
    FormationDraft,
    FuelDraft,
    LaterOrdersDraft,
    ObjectiveDraft,
    ScenarioDraft,
    Switch,
    UnitDraft,
)
from ardennes.rules.model.charts import Charts
from ardennes.rules.model.formations import Formation
from ardennes.rules.model.scenario import Deployment, Scenario
from ardennes.rules.terms import Side, Time, Work

_SAME = (
    *("id", "title", "summary", "playing_time", "order", "suggested", "window", "first_side"),
    *("historical_weather", "destroyed_west_wall", "blown_bridges", "fuel_supply", "bottlenecks"),
    *("weak_bridges", "major_bridging", "bombardment", "exits", "levels"),
)
_MOST_AIR_PERCENT = 1000


def draft_of(scenario: Scenario, charts: Charts) -> ScenarioDraft:
    """A side's surprise comes back as each of its units' `release`."""
    every = [f"{day.date} {time}" for day in charts.days for time in Time]
    first = f"{scenario.turns[0].date} {scenario.turns[0].time}"
    names = every[every.index(first) :] if first in every else [first]
    formations = list(_formations(scenario))
    known_as = {(each.side, each.name, each.colour): each.known_as for each in formations}

    def turn(number: int | None) -> str:
        return "" if number is None else names[min(number, len(names) - 1)]

    def unit(entry: Deployment) -> UnitDraft:
        counter = entry.counter
        cells = asdict(counter)
        cells["formation"] = known_as[counter.side, counter.formation, cells.pop("colour")]
        return UnitDraft(
            **cells,
            lost=counter.steps - entry.steps,
            hex=entry.hex,
            mode=entry.mode,
            arrives=turn(entry.arrives),
            release=turn(entry.release or None),
            withdraws=turn(entry.withdraws),
        )

    return ScenarioDraft(
        **{key: getattr(scenario, key) for key in _SAME},
        first_turn=first,
        last_turn=turn(len(scenario.turns) - 1),
        weather=_weather(scenario, charts),
        air_percent=_air_percent(scenario, charts),
        units=tuple(map(unit, scenario.deployments)),
        improved_positions=tuple(h for h, work in scenario.works.items() if work is Work.IP),
        entrenchments=tuple(h for h, work in scenario.works.items() if work is Work.ET),
        fuel=FuelDraft(turn(scenario.fuel.turn), scenario.fuel.percent) if scenario.fuel else None,
        systems=tuple(Switch(system.value) for system in scenario.systems),
        formations=tuple(formations),
        later_orders=tuple(
            LaterOrdersDraft(each.side, each.formation, turn(each.turn), each.advance, each.hold)
            for each in scenario.later_orders
        ),
        objectives=tuple(
            ObjectiveDraft(place.hex, place.points, place.holder, turn(place.by))
            for place in scenario.objectives
        ),
        us=scenario.armies[Side.US],
        german=scenario.armies[Side.GERMAN],
    )


def _formations(scenario: Scenario) -> Iterator[FormationDraft]:
    """One whose counters have several colours is written once for each."""
    tree = {(each.side, each.name): each for each in scenario.formations}
    colours: dict[tuple[Side, str], dict[str, None]] = {key: {} for key in tree}
    for entry in scenario.deployments:
        counter = entry.counter
        colours.setdefault((counter.side, counter.formation), {})[counter.colour] = None
    for (side, name), stripes in colours.items():
        formation = tree.get((side, name)) or Formation(name, side)
        place: dict[str, Any] = asdict(formation) | {"parent": formation.parent or ""}
        if not stripes:
            yield FormationDraft(**place)
        for number, colour in enumerate(stripes, 1):
            short = f"{name[:110]} ({number})" if number > 1 else None
            yield FormationDraft(**place, short=short, colour=colour)


def _weather(scenario: Scenario, charts: Charts) -> tuple[str, ...]:
    """Nothing, if it is the Turn Record Chart's."""
    printed = {
        (day.date, time): (ground, sky)
        for day in charts.days
        for time, ground, sky in zip(Time, day.ground, (*day.sky, None), strict=True)
    }
    if all(printed.get((t.date, t.time)) == (t.ground, t.sky) for t in scenario.turns):
        return ()
    return tuple(f"{turn.ground} {turn.sky or ''}".strip() for turn in scenario.turns)


def _air_percent(scenario: Scenario, charts: Charts) -> int | None:
    """The roundest share that gives its Air Points."""
    days, times = {day.date: day for day in charts.days}, list(Time)
    shares = {
        (days[turn.date].air[side][times.index(turn.time)], points)
        for turn in scenario.turns
        if turn.date in days and turn.time is not Time.NIGHT
        for side, points in turn.air.items()
    }
    fitting = (
        percent
        for percent in sorted(range(_MOST_AIR_PERCENT + 1), key=lambda n: n % 5 > 0)
        if all(printed * percent // 100 == points for printed, points in shares)
    )
    return next(fitting, None) if shares else None
