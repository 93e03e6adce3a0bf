"""Finding and loading the scenarios on offer."""

import csv
import logging
from functools import cache
from pathlib import Path

import msgspec

from ardennes.content.assembly import assemble
from ardennes.content.files import ContentError, ScenarioFile, UnitRow
from ardennes.rules.board import Map
from ardennes.rules.charts import Charts
from ardennes.rules.scenario import Setup

DATA = Path(__file__).parent / "data"
log = logging.getLogger(__name__)


@cache
def standard_charts() -> Charts:
    return msgspec.toml.decode((DATA / "charts.toml").read_bytes(), type=Charts)


@cache
def _standard_map(name: str) -> Map:
    return msgspec.toml.decode((DATA / "maps" / f"{name}.toml").read_bytes(), type=Map)


def load_scenario(path: Path) -> Setup:
    try:
        file = msgspec.toml.decode(path.read_bytes(), type=ScenarioFile)
        with (path.parent / file.units).open(encoding="utf-8", newline="") as sheet:
            cells = [{k: v for k, v in row.items() if v} for row in csv.DictReader(sheet)]
        rows = msgspec.convert(cells, list[UnitRow], strict=False)
        charts = standard_charts()
        return Setup(assemble(file, rows, charts), _standard_map(file.map), charts)
    except (OSError, ValueError, msgspec.MsgspecError, ContentError) as error:
        raise ContentError(f"{path.name}: {error}") from error


def load_scenarios(extra: Path | None = None) -> dict[str, Setup]:
    """The built-in scenarios, and those in a player's folder. A bad file is logged and left out."""
    setups = {}
    for folder in filter(None, (DATA / "scenarios", extra)):
        for path in sorted(folder.glob("*.toml")):
            try:
                setup = load_scenario(path)
            except ContentError as error:
                log.warning("%s", error)
            else:
                setups[setup.scenario.id] = setup
    return setups
