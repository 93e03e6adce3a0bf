"""Checking a draft, and making of it the scenario that the rules play."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import asdict

from ardennes.content.checking.formations import (
    FormationIndex,
    check_formations,
    check_later_orders,
)
from ardennes.content.checking.placement import check_placement, window_fits
from ardennes.content.checking.systems import check_systems
from ardennes.content.checking.turns import Calendar
from ardennes.content.checking.units import NumberedUnit, check_units
from ardennes.content.drafts.draft import FormationDraft, ScenarioDraft
from ardennes.content.drafts.problems import Keys, Problems
from ardennes.content.drafts.spelling import shown
from ardennes.rules.model.board import Map
from ardennes.rules.model.charts import Charts
from ardennes.rules.model.formations import Formation
from ardennes.rules.model.scenario import (
    Army,
    Counter,
    Deployment,
    FuelShortage,
    Objective,
    Scenario,
    Setup,
)
from ardennes.rules.model.systems import System
from ardennes.rules.terms import Side, Time, Work


class AuthoredSetup(Setup):
    """One that remembers how it was written, so that the editor can start from it."""

    def __init__(self, scenario: Scenario, map_: Map, charts: Charts, draft: ScenarioDraft) -> None:
        super().__init__(scenario, map_, charts)
        self.draft = draft


class CheckedScenario(NamedTuple):
    setup: AuthoredSetup | None
    """Given only if there is no error."""
    problems: Problems


def check_scenario(
    draft: ScenarioDraft, map_: Map | None, charts: Charts | None, found: Problems | None = None
) -> CheckedScenario:
    """Adds to a copy of whatever was `found` in reading the draft.

    The map and charts have passed their own checks, or are `None`. Each check runs if it has what
    it needs, so that one pass finds all that it can.
    """
    problems, setup = deepcopy(found) or Problems(), None
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,39}", draft.id):
        problems.flag(("id",), f"{shown(draft.id)}: use up to 40 plain letters, digits and hyphens")
    tree = check_formations(problems, draft.formations)
    if problems.intact("levels"):
        _check_levels(problems, draft)
    for side, army in draft.armies.items():
        _check_army(problems, side, army)
    units = check_units(problems, draft.units)
    if charts:
        scenario = _assemble(problems, draft, units, tree, charts)
        if map_ and window_fits(problems, draft.window, map_):
            setup = AuthoredSetup(scenario, map_, charts, draft)
            check_placement(problems, draft, setup, units)
            check_systems(problems, setup)
    return CheckedScenario(setup if problems.intact() and not problems.errors else None, problems)


def _assemble(
    problems: Problems,
    draft: ScenarioDraft,
    units: Sequence[NumberedUnit],
    tree: tuple[Formation, ...],
    charts: Charts,
) -> Scenario:
    """One deployment for each of `units`, in order."""
    calendar = Calendar(problems, draft, charts)
    fuel, held_until = None, {}
    if draft.fuel:
        since = calendar.number(problems, ("fuel", "from"), draft.fuel.since)
        fuel = FuelShortage(since, draft.fuel.percent)
    if draft.surprise:
        keys, until = ("surprise", "until"), draft.surprise.until
        held_until[draft.surprise.side] = calendar.number(problems, keys, until, may_be_later=True)
    formations = FormationIndex(draft.formations)
    deployments = []
    for unit in units:
        formation = formations.find(unit.draft.side, unit.draft.formation)
        if formation is None and problems.intact("formations") and unit.intact("side"):
            unit.flag("formation", formations.why_unknown(unit.draft.side, unit.draft.formation))
        deployments.append(_deployment(unit, formation, calendar, held_until))
    return Scenario(
        id=draft.id,
        title=draft.title,
        summary=draft.summary,
        playing_time=draft.playing_time,
        order=draft.order,
        suggested=draft.suggested,
        historical_weather=draft.historical_weather,
        window=draft.window,
        turns=calendar.turns,
        first_side=draft.first_side,
        armies=draft.armies,
        deployments=tuple(deployments),
        levels=draft.levels,
        objectives=tuple(_objectives(problems, draft, calendar)),
        exits=draft.exits,
        works=dict.fromkeys(draft.improved_positions, Work.IP)
        | dict.fromkeys(draft.entrenchments, Work.ET),
        destroyed_west_wall=draft.destroyed_west_wall,
        blown_bridges=draft.blown_bridges,
        fuel=fuel,
        formations=tree,
        later_orders=tuple(check_later_orders(problems, draft, calendar)),
        systems=tuple(map(System, draft.systems)),
        fuel_supply=draft.fuel_supply,
        bottlenecks=draft.bottlenecks,
        weak_bridges=draft.weak_bridges,
        major_bridging=draft.major_bridging,
        bombardment=draft.bombardment,
    )


def _objectives(
    problems: Problems, draft: ScenarioDraft, calendar: Calendar
) -> Iterator[Objective]:
    for index, place in enumerate(draft.objectives):
        keys, by = ("objectives", index, "by"), None
        if place.by:
            by = calendar.number(problems, keys, place.by, usual=Time.NIGHT)
        yield Objective(place.hex, place.points, place.holder, by)


def _deployment(
    unit: NumberedUnit,
    formation: FormationDraft | None,
    calendar: Calendar,
    held_until: dict[Side, int],
) -> Deployment:
    row = unit.draft
    printed = {key: value for key, value in asdict(row).items() if key in Counter.__struct_fields__}
    printed |= {"attack": row.attack or 0, "armour": row.armour or 0}
    printed["formation"] = formation.name if formation else ""
    printed["colour"] = formation.colour if formation else ""
    arrives, release = None, held_until.get(row.side, 0)
    if row.arrives:
        arrives, release = calendar.number(unit.problems, (*unit.keys, "arrives"), row.arrives), 0
    if row.release:
        keys = (*unit.keys, "release")
        release = calendar.number(unit.problems, keys, row.release, may_be_later=True)
    withdraws = None
    if row.withdraws:
        withdraws = calendar.number(unit.problems, (*unit.keys, "withdraws"), row.withdraws)
        if 0 < withdraws <= (arrives or 0) < len(calendar.turns):
            unit.flag("withdraws", f"{shown(row.withdraws)} is not after it arrives")
    steps = row.steps - row.lost
    return Deployment(Counter(**printed), row.hex, steps, row.mode, arrives, release, withdraws)


def _check_levels(problems: Problems, draft: ScenarioDraft) -> None:
    if not draft.levels or draft.levels[-1].margin is not None:
        problems.flag(
            ("levels",), "end with a level that has no `from`, to catch every other score"
        )
    for index, (level, following) in enumerate(pairwise(draft.levels)):
        if level.margin is None:
            problems.flag(("levels", index), "only the last level may leave out `from`")
        elif following.margin is not None and following.margin >= level.margin:
            cause = (
                f"out of order: {following.margin} follows {level.margin}; put the highest first"
            )
            problems.flag(("levels", index + 1), cause)


def _check_army(problems: Problems, side: Side, army: Army) -> None:
    figures: list[tuple[Keys, int, int]] = [
        (("ammunition",), army.ammunition, 10),
        (("refills",), army.refills, 999),
        (("step_points",), army.step_points, 999),
        *((("depots", n, "days"), depot.days, 99) for n, depot in enumerate(army.depots)),
    ]
    for keys, figure, most in figures:
        if not 0 <= figure <= most:
            problems.flag((side.value, *keys), f"{figure} is not between 0 and {most}")
