"""The shape of scenario files and of the rows of an order of battle."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ardennes.rules.hexes import Hex, Hexside
from ardennes.rules.scenario import Army, ExitZone, Level, Objective
from ardennes.rules.terms import Kind, Mobility, Mode, Side, Size

Rating = Annotated[int, Meta(ge=1, le=9)]


class ContentError(Exception):
    """A file that cannot be used. The message names the file and the cause."""


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    """A table in a file."""


class Formation(Section, frozen=True):
    name: str
    short: str
    side: Side
    colour: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]


class Fuel(Section, frozen=True, rename={"since": "from"}):
    since: str
    percent: int


class Surprise(Section, frozen=True):
    side: Side
    until: str


class UnitRow(Section, frozen=True, kw_only=True, rename={"mobility": "class"}):
    id: str
    side: Side
    formation: str
    name: str
    label: str
    kind: Kind
    size: Size
    steps: Annotated[int, Meta(ge=1, le=3)]
    lost: int = 0
    attack: int = 0
    defence: int
    armour: int = 0
    attack_pr: Rating
    defence_pr: Rating
    mobility: Mobility
    allowance: int
    barrage: int = 0
    range: int = 0
    hex: Hex
    arrives: str = ""
    release: str = ""
    mode: Mode = Mode.TACTICAL


class ScenarioFile(Section, frozen=True, kw_only=True):
    format: Literal[1]
    id: str
    title: str
    summary: str = ""
    playing_time: str = ""
    map: str
    window: tuple[Hex, Hex]
    first_turn: str
    last_turn: str
    first_side: Side = Side.US
    air_percent: int = 100
    units: str
    destroyed_west_wall: tuple[Hex, ...] = ()
    blown_bridges: tuple[Hexside, ...] = ()
    improved_positions: tuple[Hex, ...] = ()
    entrenchments: tuple[Hex, ...] = ()
    fuel: Fuel | None = None
    surprise: Surprise | None = None
    formations: tuple[Formation, ...]
    objectives: tuple[Objective, ...] = ()
    exits: tuple[ExitZone, ...] = ()
    levels: tuple[Level, ...]
    us: Army
    german: Army
