"""Reading an author's files into the editor.

A value that cannot be read refuses the whole import. What can be read but is wrong, such as an
overstacked hex, comes in, and is then one of the draft's problems.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from ardennes.content.drafts import conversion
from ardennes.content.drafts.draft import MOST_UNITS, UnitDraft
from ardennes.content.drafts.place_names import PlaceNames
from ardennes.content.drafts.problems import Problems
from ardennes.content.drafts.spelling import shown
from ardennes.content.editing import documents, uploads
from ardennes.content.editing.findings import read_charts, read_map
from ardennes.content.files import ContentError
from ardennes.content.library import kind_of
from ardennes.content.reading.csv_file import CsvFile
from ardennes.content.reading.loader import BLANK_FILE, STANDARD_MAP, Loader
from ardennes.content.reading.toml_file import TomlFile
from ardennes.formats.drafts import Document
from ardennes.rules.model.board import Map
from ardennes.rules.model.charts import Charts
from ardennes.rules.model.scenario import Setup


class Imported(Struct, omit_defaults=True):
    """A scenario comes with its map and charts. `units` is an order of battle that came alone."""

    scenario: dict[str, Any] | None = None
    units: list[dict[str, Any]] | None = None
    map: Map | None = None
    charts: Any = None
    warnings: list[str] = []


def read_files(sent: Mapping[str, bytes], into: Document, standard: Setup) -> Imported:
    """Raises `ContentError`. The place names of a lone order of battle are those of `into`."""
    return _Import(uploads.unpacked(sent), standard).read(into)


class _Import:
    def __init__(self, files: dict[Path, bytes], standard: Setup) -> None:
        self._files, self._standard, self._result = files, standard, Imported()
        self._loader = Loader(self._result.warnings.append)

    def read(self, into: Document) -> Imported:
        kinds: dict[str, list[Path]] = {}
        for path, data in self._files.items():
            is_toml = path.suffix.lower() == ".toml"
            kind: str = kind_of(TomlFile(path, data)) if is_toml else "order of battle"
            kinds.setdefault(kind, []).append(path)
        if not kinds:
            raise ContentError("There is no TOML file, CSV or workbook in it")
        for kind, paths in kinds.items():
            if len(paths) > 1 and (kind == "scenario" or "scenario" not in kinds):
                names = " and ".join(map(str, paths))
                raise ContentError(f"{names}: import one {kind} at a time")
        if "scenario" in kinds:
            self._scenario(self._toml(kinds["scenario"][0]))
            return self._result
        map_ = self._map(kinds["map"][0]) if "map" in kinds else read_map(bytes(into.map))[0]
        charts = read_charts(bytes(into.charts))[0] or self._standard.charts
        charts = self._charts(kinds["charts"][0]) if "charts" in kinds else charts
        for path in kinds.get("order of battle", ()):
            units = self._sheet(path, PlaceNames(map_.places if map_ else None))
            if not units:
                raise ContentError(f"{path}: has a header row, but no units under it")
            self._result.units = documents.unit_values(units, charts)
        return self._result

    def _toml(self, path: Path) -> TomlFile:
        return TomlFile(path, self._files[path])

    def _scenario(self, file: TomlFile) -> None:
        map_, charts, problems = self._standard.map, self._standard.charts, Problems()
        name = conversion.preview(file.values, "map", BLANK_FILE) or STANDARD_MAP
        if name.casefold() != STANDARD_MAP:
            map_ = self._map(self._named(file, "map", name))
        places = PlaceNames(map_.places)
        written = conversion.convert(problems, file.values, BLANK_FILE, places)
        units: tuple[UnitDraft, ...] = ()
        if isinstance(written.units, list):
            file.units = dict(enumerate(written.units))
            units = _to_units(problems, file.units, places)
        elif not isinstance(written.units, str):
            problems.flag(("units",), "needs the name of a CSV file, or a list of units")
        self._loader.require_sound(problems, file)
        if isinstance(written.units, str):
            units = self._sheet(self._named(file, "units", written.units), places)
        if written.charts:
            charts = self._charts(self._named(file, "charts", written.charts))
        self._result.scenario = documents.scenario_values(written.draft(units), charts)
        self._result.map, self._result.charts = map_, documents.values_of(charts)

    def _named(self, file: TomlFile, key: Literal["map", "charts", "units"], name: str) -> Path:
        wanted = uploads.bare_name(name.strip()).name.casefold()
        for path in self._files:
            if path.name.casefold() == wanted:
                return path
        cause = f"it needs the file {shown(name)}; choose both at once, or a zip of them"
        raise ContentError(f"{file.path}, line {file.locate((key,))}: {key}: {cause}")

    def _sheet(self, path: Path, places: PlaceNames) -> tuple[UnitDraft, ...]:
        problems = Problems()
        sheet = CsvFile(path, problems, self._files[path])
        units = _to_units(problems, sheet.units, places)
        self._loader.require_sound(problems, sheet)
        return units

    def _map(self, path: Path) -> Map:
        """A map must be wholly sound, since the board has to draw it."""
        map_ = self._result.map = self._loader.map_in(self._toml(path))
        return map_

    def _charts(self, path: Path) -> Charts:
        charts = self._loader.charts_in(self._toml(path), self._standard.charts)
        self._result.charts = documents.values_of(charts)
        return charts


def _to_units(
    problems: Problems, rows: Mapping[int, object], places: PlaceNames
) -> tuple[UnitDraft, ...]:
    if len(rows) > MOST_UNITS:
        problems.note(("units",), f"has {len(rows)} units, and the most is {MOST_UNITS}")
    return conversion.to_units(problems, rows, places)
