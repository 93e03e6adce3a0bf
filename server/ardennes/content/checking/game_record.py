"""Checking a record from elsewhere, so that neither the server nor a page trips over it."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from ardennes.content.checking.charts import check_charts
from ardennes.content.checking.formations import check_tree
from ardennes.content.checking.maps import check_map, off_map
from ardennes.content.checking.systems import check_systems
from ardennes.content.drafts import conversion
from ardennes.content.drafts.draft import MOST_UNITS, FormationDraft
from ardennes.content.drafts.problems import Problems
from ardennes.content.drafts.scalars import MOST_CHARACTERS
from ardennes.engine.recent import RECENT_REPORTS
from ardennes.formats.entries import Snapshot, Update
from ardennes.formats.game_record import BadRecord, WholeRecord
from ardennes.formats.versions import FORMAT
from ardennes.rules.model import hexes
from ardennes.rules.model.scenario import Scenario, Setup
from ardennes.rules.model.tables import TABLES
from ardennes.rules.reporting.reasons import Barrier
from ardennes.rules.reporting.reports import Report
from ardennes.rules.terms import Audience, Side
from ardennes.views.patch import Patch

MOST_CONTENT_BYTES = 2_000_000
MOST_CONTENT_TEXT_BYTES = 4 * MOST_CHARACTERS
"""For one text outside the log: the longest that a file may hold, in the widest characters."""
MOST_LOG_TEXT_BYTES = 40_000
"""For one text in the log: room for a line that lists every unit of the largest scenario."""
_COLOUR = re.compile(r"#[0-9A-Fa-f]{3,8}")


def setup_of(record: WholeRecord) -> Setup:
    """The map and charts pass the checks that a player's own files do."""
    scenario = record.scenario
    if len(msgspec.json.encode((scenario, record.map, record.charts))) > MOST_CONTENT_BYTES:
        raise BadRecord(f"The scenario, map and charts take over {MOST_CONTENT_BYTES:,} bytes")
    _limit_texts(replace(record, entries=[]), MOST_CONTENT_TEXT_BYTES)
    _check_content(record)
    for hex_ in _hexes_in(scenario):
        if off_map(record.map, hex_):
            raise BadRecord(f"The scenario names {hex_[:20]!r}, which is not a hex of the map")
    if not (scenario.turns and scenario.levels and scenario.armies.keys() == set(Side)):
        raise BadRecord("The scenario lacks its turns, its victory levels or an army")
    if len(scenario.deployments) > MOST_UNITS or len(scenario.title) > MOST_CHARACTERS:
        raise BadRecord("The scenario has too many units, or too long a title")
    for entry in scenario.deployments:
        if not _COLOUR.fullmatch(entry.counter.colour):
            raise BadRecord(f"The unit {entry.counter.id[:40]!r} has no proper colour")
        if not 0 <= (entry.arrives or 0) < len(scenario.turns):
            raise BadRecord(f"The unit {entry.counter.id[:40]!r} arrives in no turn of the game")
        if not 0 <= (entry.withdraws or 0) < len(scenario.turns):
            raise BadRecord(f"The unit {entry.counter.id[:40]!r} withdraws in no turn of the game")
    if not all(0 <= (place.by or 0) < len(scenario.turns) for place in scenario.objectives):
        raise BadRecord("An objective is scored in no turn of the game")
    setup, problems = Setup(scenario, record.map, record.charts), Problems()
    check_systems(problems, setup)
    _require_sound("The scenario", problems)
    return setup


def final_position(record: WholeRecord, setup: Setup) -> Snapshot:
    """Rows are merged, not replayed, so the work is in proportion to the size of the file."""
    truth, views = _Sum(setup), {who: _Sum(setup) for who in Audience}
    for place, entry in enumerate(record.entries, start=1):
        try:
            _limit_texts(entry, MOST_LOG_TEXT_BYTES)
            truth.add(Update(place, entry.truth, entry.reports))
            for who, update in entry.updates.items():
                views[who].add(update)
        except BadRecord as error:
            raise BadRecord(f"Entry {place}: {error}") from None
    final = {who: view.total() for who, view in views.items()}
    return Snapshot(FORMAT, truth.total().patch, final, Barrier.OVER)


def _limit_texts(part: object, most_bytes: int) -> None:
    """Every string in it, keys too, is found in its JSON, so that no field can be overlooked."""
    data = msgspec.json.encode(part)
    if len(data) > most_bytes:
        texts = data.replace(b"\\\\", b"_").replace(b'\\"', b"_").split(b'"')[1::2]
        if len(longest := max(texts, key=len)) > most_bytes:
            start = longest[:30].decode(errors="ignore")
            raise BadRecord(f"The text that starts {start!r} is longer than {most_bytes:,} bytes")


def _check_content(record: WholeRecord) -> None:
    of_map, of_charts, of_scenario = Problems(), Problems(), Problems()
    map_ = conversion.to_map(of_map, _as_written(record.map))
    charts = conversion.amend(of_charts, _as_written(record.charts), record.charts)
    formations = [
        FormationDraft(f.name, f.side, echelon=f.echelon, parent=f.parent or "")
        for f in record.scenario.formations
    ]
    check_tree(of_scenario, formations)
    _require_sound("The map", check_map(map_, of_map))
    _require_sound("The charts", check_charts(charts, of_charts))
    _require_sound("The scenario", of_scenario)


def _require_sound(part: str, problems: Problems) -> None:
    for problem in problems.errors:
        where = ".".join(key[:40] for key in problem.keys if isinstance(key, str))
        raise BadRecord(f"{part}: {where}: {problem.cause}")


class _Sum:
    """One audience's updates, or the truth's, checked and added up."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._last = Update(0, Patch())
        self._clock = self._last.patch.now
        self._tables: dict[str, dict[Any, Any]] = {name: {} for name in TABLES}
        self._reports: list[Report] = []

    def add(self, update: Update) -> None:
        if update.number != self._last.number + 1:
            raise BadRecord("an audience's updates have a gap in their numbers")
        patch, self._last = update.patch, update
        self._clock = patch.now or self._clock
        for name, rows in self._tables.items():
            rows.update(getattr(patch, name))
        self._reports += update.reports
        self._check(patch, update.reports)

    def total(self) -> Update:
        """Sight is left out, as nobody's is limited once the game is over."""
        if not (self._clock and self._clock.outcome):
            raise BadRecord("The log stops before the end of the game")
        tables: dict[str, Any] = {
            name: {key: row for key, row in rows.items() if row is not None}
            for name, rows in self._tables.items()
        }
        reports = tuple(self._reports[-RECENT_REPORTS:])
        return Update(self._last.number, Patch(now=self._clock, **tables), reports)

    def _check(self, patch: Patch, reports: tuple[Report, ...]) -> None:
        setup = self._setup
        turns = [self._clock.turn if self._clock else 0, *(report.turn for report in reports)]
        if not all(0 <= turn < len(setup.scenario.turns) for turn in turns):
            raise BadRecord("it is in no turn of the game")
        for hex_ in _hexes_changed(patch, reports):
            if hex_ not in setup.board:
                raise BadRecord(f"{hex_[:20]!r} is not a hex of the battle")
        for id_, counter in patch.counters.items():
            listed = setup.deployments.get(id_)
            if not listed or counter not in (None, listed.counter):
                raise BadRecord(f"the counter {id_[:40]!r} is not the scenario's")
        seen = {id_: contact.unit for id_, contact in patch.contacts.items() if contact}
        for id_, unit in (*patch.units.items(), *seen.items()):
            counter = self._tables["counters"].get(id_)
            if unit and not (counter and unit.id == id_ and 0 < unit.steps <= counter.steps):
                raise BadRecord(f"the unit {id_[:40]!r} does not fit its counter")


def _hexes_in(scenario: Scenario) -> Iterator[str]:
    yield from (*scenario.window, *scenario.works, *scenario.destroyed_west_wall)
    yield from (item.hex for item in scenario.deployments)
    yield from (item.hex for item in scenario.objectives)
    yield from (hex_ for zone in scenario.exits for hex_ in zone.hexes)
    yield from (hex_ for each in scenario.formations for hex_ in (*each.advance, *each.hold))
    yield from (hex_ for each in scenario.later_orders for hex_ in (*each.advance, *each.hold))
    wired = (side for army in scenario.armies.values() for side in army.wired)
    for side in (*scenario.blown_bridges, *scenario.weak_bridges, *wired):
        yield from hexes.ends(side)
    for army in scenario.armies.values():
        yield from (*army.sources, *army.mines, *army.checkpoints)
        yield from (depot.hex for depot in army.depots)


def _hexes_changed(patch: Patch, reports: Iterable[Report]) -> Iterator[str]:
    yield from (*patch.works, *patch.destroyed_walls, *patch.interdiction, *patch.holders)
    yield from (*patch.entrenched, *patch.sighted, *patch.unsighted)
    yield from (hex_ for side in patch.bridges for hex_ in hexes.ends(side))
    yield from (unit.hex for unit in patch.units.values() if unit)
    yield from (contact.unit.hex for contact in patch.contacts.values() if contact)
    for ledger in filter(None, patch.ledgers.values()):
        yield from (*ledger.mines, *ledger.vacated, *ledger.attacked, *ledger.depots)
    for report in reports:
        yield from filter(None, (report.hex, *report.path))


def _as_written(part: object) -> Any:
    return _without_nulls(msgspec.json.decode(msgspec.json.encode(part)))


def _without_nulls(value: Any) -> Any:
    """A file has no nulls: it leaves the key out."""
    if isinstance(value, dict):
        return {key: _without_nulls(inner) for key, inner in value.items() if inner is not None}
    return [_without_nulls(inner) for inner in value] if isinstance(value, list) else value
