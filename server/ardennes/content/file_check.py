"""Checking any file or folder that a player has written, for `ardennes check`."""

from contextlib import suppress
from pathlib import Path

from ardennes.content import library
from ardennes.content.checking.units import check_units
from ardennes.content.drafts import conversion, dates
from ardennes.content.drafts.place_names import PlaceNames
from ardennes.content.drafts.problems import Problems
from ardennes.content.drafts.spelling import Misspelt
from ardennes.content.files import ContentError
from ardennes.content.reading.csv_file import SHEETS, CsvFile
from ardennes.content.reading.loader import Loader, Warn, standard_charts
from ardennes.content.reading.toml_file import TomlFile
from ardennes.wording.plurals import counted


def check_path(path: Path, warn: Warn) -> str:
    """A line that sums up a sound file. Otherwise a `ContentError` with all of its problems."""
    with suppress(OSError):  # reading it as a file will say why it cannot be opened
        if path.is_dir():
            return _check_folder(path, warn)
    if path.suffix.lower() in SHEETS:
        return _check_sheet(path, warn)
    file = TomlFile(path)
    match library.kind_of(file):
        case "map":
            map_ = Loader(warn).map(path)
            return f"map {map_.title!r}, {map_.columns} by {map_.rows} hexes"
        case "charts":
            Loader(warn).charts(path)
            return f"charts for {', '.join(sorted(file.keys - {'format'}))}"
        case "scenario":
            setup = library.load_scenario(path, warn)
            turns, hexes = len(setup.scenario.turns), len(setup.board.terrain)
            size = f"{counted(turns, 'turn')}, {len(setup.deployments)} units, {hexes} hexes"
            return f"scenario {setup.scenario.id!r}, {size}"


def _check_sheet(path: Path, warn: Warn) -> str:
    problems = Problems()
    sheet = CsvFile(path, problems)
    units = check_units(problems, conversion.to_units(problems, sheet.units, PlaceNames(None)))
    days = [day.date for day in standard_charts().days]
    for unit in units:
        for column in ("arrives", "release", "withdraws"):
            try:
                if name := getattr(unit.draft, column):
                    dates.read_turn(name, days)
            except Misspelt as fault:
                unit.flag(column, str(fault))
    Loader(warn).require_sound(problems, sheet)
    size = counted(len(units), "unit")
    return f"order of battle, {size}; check its scenario for formations, hexes and supply"


def _check_folder(folder: Path, warn: Warn) -> str:
    setups, faults = library.survey(folder, warn)
    if faults:
        raise ContentError(*dict.fromkeys(line for fault in faults for line in fault.problems))
    return f"{counted(len(setups), 'scenario')} on offer, counting the built-in ones"
