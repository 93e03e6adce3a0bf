"""Turning a scenario's files into the scenario that the rules play."""

from collections.abc import Sequence

from ardennes.content.files import ContentError, ScenarioFile, UnitRow
from ardennes.rules.charts import Charts, Day
from ardennes.rules.scenario import Counter, Deployment, FuelShortage, Scenario, Turn
from ardennes.rules.terms import Side, Time, Work


class Calendar:
    """The scenario's stretch of the Turn Record Chart."""

    def __init__(self, file: ScenarioFile, charts: Charts) -> None:
        every = [turn for day in charts.days for turn in _turns_of(day, file.air_percent)]
        self._index = {f"{turn.date} {turn.time}": number for number, turn in enumerate(every)}
        self._first = 0
        self._first = self.number(file.first_turn)
        self.turns = tuple(every[self._first :][: self.number(file.last_turn) + 1])

    def number(self, name: str) -> int:
        if name not in self._index:
            raise ContentError(f"{name!r} is not a turn on the Turn Record Chart")
        return self._index[name] - self._first


def assemble(file: ScenarioFile, rows: Sequence[UnitRow], charts: Charts) -> Scenario:
    calendar = Calendar(file, charts)
    return Scenario(
        id=file.id,
        title=file.title,
        summary=file.summary,
        playing_time=file.playing_time,
        window=file.window,
        turns=calendar.turns,
        first_side=file.first_side,
        armies={Side.US: file.us, Side.GERMAN: file.german},
        deployments=tuple(_deployment(file, row, calendar) for row in rows),
        levels=file.levels,
        objectives=file.objectives,
        exits=file.exits,
        works=dict.fromkeys(file.improved_positions, Work.IP)
        | dict.fromkeys(file.entrenchments, Work.ET),
        destroyed_west_wall=file.destroyed_west_wall,
        blown_bridges=file.blown_bridges,
        fuel=FuelShortage(calendar.number(file.fuel.since), file.fuel.percent)
        if file.fuel
        else None,
    )


def _turns_of(day: Day, air_percent: int) -> list[Turn]:
    turns = []
    for index, time in enumerate(Time):
        sky, sky_modifier, air = None, 0, {}
        if time is not Time.NIGHT:
            sky, sky_modifier = day.sky[index], day.sky_modifier[index]
            air = {side: points[index] * air_percent // 100 for side, points in day.air.items()}
        ground, modifier = day.ground[index], day.ground_modifier[index]
        turns.append(Turn(day.date, time, ground, modifier, sky, sky_modifier, air))
    return turns


def _deployment(file: ScenarioFile, row: UnitRow, calendar: Calendar) -> Deployment:
    formation = next((f for f in file.formations if f.short == row.formation), None)
    if formation is None:
        raise ContentError(f"{row.id} belongs to {row.formation!r}, which is not a formation")
    counter = Counter(
        id=row.id,
        side=row.side,
        formation=formation.name,
        colour=formation.colour,
        name=row.name,
        label=row.label,
        kind=row.kind,
        size=row.size,
        steps=row.steps,
        attack=row.attack,
        defence=row.defence,
        armour=row.armour,
        attack_pr=row.attack_pr,
        defence_pr=row.defence_pr,
        mobility=row.mobility,
        allowance=row.allowance,
        barrage=row.barrage,
        range=row.range,
    )
    release = row.release
    if file.surprise and file.surprise.side is row.side and not (release or row.arrives):
        release = file.surprise.until
    return Deployment(
        counter=counter,
        hex=row.hex,
        steps=row.steps - row.lost,
        mode=row.mode,
        arrives=calendar.number(row.arrives) if row.arrives else None,
        release=calendar.number(release) if release else 0,
    )
