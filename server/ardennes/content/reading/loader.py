"""Making drafts of a scenario's file and the files that it names, and having them checked."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec
from msgspec.structs import asdict, replace

from ardennes.content.checking.charts import check_charts
from ardennes.content.checking.maps import check_map
from ardennes.content.checking.scenarios import check_scenario
from ardennes.content.drafts import conversion
from ardennes.content.drafts.draft import BLANK_SCENARIO, Name, ScenarioDraft, UnitDraft
from ardennes.content.drafts.place_names import PlaceNames
from ardennes.content.drafts.problems import Problems
from ardennes.content.drafts.spelling import shown
from ardennes.content.files import ContentError
from ardennes.content.reading.csv_file import CsvFile
from ardennes.content.reading.text_file import TextFile, find_beside
from ardennes.content.reading.toml_file import TomlFile
from ardennes.rules.model.board import Map
from ardennes.rules.model.charts import Charts
from ardennes.rules.model.scenario import Setup

T = TypeVar("T")
Warn = Callable[[str], object]

DATA = Path(__file__).parents[1] / "data"
STANDARD_MAP = "ardennes"


class ScenarioFile(ScenarioDraft, frozen=True, kw_only=True):
    format: Literal[1]
    map: Name = STANDARD_MAP
    charts: str = ""
    units: Any
    """A CSV file's name, or the rows themselves."""

    def draft(self, units: tuple[UnitDraft, ...]) -> ScenarioDraft:
        values = {name: getattr(self, name) for name in ScenarioDraft.__struct_fields__}
        return replace(ScenarioDraft(**values), units=units)


BLANK_FILE = ScenarioFile(format=1, **asdict(BLANK_SCENARIO))


@cache
def standard_charts() -> Charts:
    return msgspec.toml.decode((DATA / "charts.toml").read_bytes(), type=Charts)


@cache
def standard_map() -> Map:
    return msgspec.toml.decode((DATA / "maps" / f"{STANDARD_MAP}.toml").read_bytes(), type=Map)


class Loader:
    """Reads each map and charts file once, so that the scenarios which name it share it."""

    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        self._map: Map | None = None
        self._charts = standard_charts()
        self._maps: dict[Path, Map] = {}
        self._chart_sets: dict[Path, Charts] = {}

    def replace_standards(self, folder: Path) -> list[str]:
        """Adopt the folder's `standard` map and charts. One with problems is passed over."""
        errors: list[str] = []
        if path := find_beside(folder / "standard", "standard/charts.toml"):
            self._charts = _attempt(errors, self.charts, path) or self._charts
        if path := find_beside(folder / "standard", "standard/map.toml"):
            self._map = _attempt(errors, self.map, path)
        return errors

    def map(self, path: Path) -> Map:
        if (key := path.resolve()) not in self._maps:
            self._maps[key] = self.map_in(TomlFile(path))
        return self._maps[key]

    def charts(self, path: Path) -> Charts:
        if (key := path.resolve()) not in self._chart_sets:
            self._chart_sets[key] = self.charts_in(TomlFile(path), self._charts)
        return self._chart_sets[key]

    def map_in(self, file: TomlFile) -> Map:
        map_ = conversion.to_map(problems := Problems(), file.values)
        self.require_sound(check_map(map_, problems), file)
        return map_

    def charts_in(self, file: TomlFile, standard: Charts) -> Charts:
        charts = conversion.amend(problems := Problems(), file.values, standard)
        self.require_sound(check_charts(charts, problems), file)
        return charts

    def scenario(self, file: TomlFile) -> Setup:
        problems, elsewhere = Problems(), list[str]()
        map_ = self._map_for(file, problems, elsewhere)
        places = PlaceNames(map_.places if map_ else None)
        written = conversion.convert(problems, file.values, BLANK_FILE, places)
        charts: Charts | None = self._charts
        if written.charts:
            path = _named(file, problems, "charts", written.charts)
            charts = _attempt(elsewhere, self.charts, path) if path else None
        sheet, units = _order_of_battle(file, written.units, places, problems, elsewhere)
        setup, problems = check_scenario(written.draft(units), map_, charts, problems)
        self.require_sound(problems, file, sheet, *elsewhere)
        assert setup  # whatever stops it is an error, here or in another file
        return setup

    def require_sound(
        self, problems: Problems, file: TextFile, sheet: CsvFile | None = None, *elsewhere: str
    ) -> None:
        """Give the warnings and raise the errors. Those of a unit belong to `sheet`, if given."""
        errors = []
        for owner in filter(None, (file, sheet)):
            warnings, wrong = (
                [p for p in found if owner is (sheet if sheet and p.unit is not None else file)]
                for found in (problems.warnings, problems.errors)
            )
            for message in owner.warnings(warnings):
                self._warn(message)
            errors += owner.errors(wrong)
        if errors or elsewhere:
            raise ContentError(*errors, *elsewhere)

    def _map_for(self, file: TomlFile, problems: Problems, errors: list[str]) -> Map | None:
        """Found first, as the rest of the file may name its places."""
        name = conversion.preview(file.values, "map", BLANK_FILE)
        if name is None:
            return None
        if name.casefold() == STANDARD_MAP:
            return self._map or standard_map()
        path = _named(file, problems, "map", name)
        return _attempt(errors, self.map, path) if path else None


def _order_of_battle(
    file: TomlFile, units: object, places: PlaceNames, problems: Problems, errors: list[str]
) -> tuple[CsvFile | None, tuple[UnitDraft, ...]]:
    if isinstance(units, list):
        file.units = dict(enumerate(units))
        return None, conversion.to_units(problems, file.units, places)
    if not isinstance(units, str):
        problems.flag(("units",), "needs the name of a CSV file, or a list of units")
    elif (path := _named(file, problems, "units", units.strip())) and (
        sheet := _attempt(errors, lambda path: CsvFile(path, problems), path)
    ):
        return sheet, conversion.to_units(problems, sheet.units, places)
    problems.set_aside(("units",))
    return None, ()


def _named(file: TomlFile, problems: Problems, key: str, name: str) -> Path | None:
    path = find_beside(file.path, name)
    if path is None:
        cause = f"there is no file {shown(name)}; give its path from this file's folder"
        problems.flag((key,), cause)
    return path


def _attempt(errors: list[str], read: Callable[[Path], T], path: Path) -> T | None:
    try:
        return read(path)
    except ContentError as error:
        errors.extend(error.problems)
        return None
