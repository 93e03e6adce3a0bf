"""A scenario as its author wrote it: typed, but not yet checked, and with no files in it."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from ardennes.rules.model.formations import Echelon
from ardennes.rules.model.hexes import Hex, Hexside
from ardennes.rules.model.scenario import Army, ExitZone, VictoryLevel
from ardennes.rules.model.systems import Bombardment, Bottleneck, FuelSupply, System
from ardennes.rules.terms import Kind, Mobility, Mode, Side, Size, Trait

MOST_UNITS = 3000
LONGEST_NAME = 120

Rating = Annotated[int, Meta(ge=1, le=9)]
Figure = Annotated[int, Meta(ge=0, le=99)]
Name = Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME)]
TurnName = str
"""A turn as its author spelt it."""


class Switch(StrEnum):
    """The systems that a scenario lists by name. The others are on when it gives their figures."""

    COMMAND = System.COMMAND.value
    HELD_GROUND = System.HELD_GROUND.value
    ISOLATION = System.ISOLATION.value
    ROADBLOCKS = System.ROADBLOCKS.value
    OVERRUNS = System.OVERRUNS.value
    RESERVES = System.RESERVES.value


class FormationDraft(Struct, frozen=True):
    name: Name
    side: Side
    short: Name | None = None
    colour: str = "#45494d"
    echelon: Echelon = Echelon.DIVISION
    parent: str = ""
    advance: tuple[Hex, ...] = ()
    hold: tuple[Hex, ...] = ()

    @property
    def known_as(self) -> str:
        return self.short or self.name


class LaterOrdersDraft(Struct, frozen=True, rename={"since": "from"}):
    side: Side
    formation: Name
    since: TurnName
    advance: tuple[Hex, ...] = ()
    hold: tuple[Hex, ...] = ()


class FuelDraft(Struct, frozen=True, rename={"since": "from"}):
    since: TurnName
    percent: Annotated[int, Meta(ge=1, le=100)]


class SurpriseDraft(Struct, frozen=True):
    side: Side
    until: TurnName


class ObjectiveDraft(Struct, frozen=True):
    hex: Hex
    points: int
    holder: Side | None = None
    by: TurnName = ""


class UnitDraft(Struct, frozen=True, kw_only=True, rename={"mobility": "class"}):
    id: Name
    side: Side
    formation: Name
    name: Name
    label: Name
    kind: Kind
    size: Size
    steps: Annotated[int, Meta(ge=1, le=3)]
    lost: Annotated[int, Meta(ge=0, le=2)] = 0
    attack: Figure | None = None
    defence: Figure
    armour: Annotated[int, Meta(ge=0, le=5)] | None = None
    attack_pr: Rating
    defence_pr: Rating
    mobility: Mobility
    allowance: Annotated[int, Meta(ge=0, le=40)]
    barrage: Figure = 0
    range: Annotated[int, Meta(ge=0, le=30)] = 0
    hex: Hex
    arrives: TurnName = ""
    release: TurnName = ""
    mode: Mode = Mode.TACTICAL
    trait: Trait | None = None
    withdraws: TurnName = ""


class ScenarioDraft(Struct, frozen=True, kw_only=True):
    id: Name
    title: Name
    summary: str = ""
    playing_time: str = ""
    order: int = 100
    suggested: bool = False
    window: tuple[Hex, Hex]
    first_turn: TurnName
    last_turn: TurnName
    first_side: Side = Side.US
    historical_weather: bool = False
    weather: tuple[str, ...] = ()
    air_percent: Annotated[int, Meta(ge=0, le=1000)] | None = None
    units: tuple[UnitDraft, ...]
    cut_off: tuple[Hex, ...] = ()
    destroyed_west_wall: tuple[Hex, ...] = ()
    blown_bridges: tuple[Hexside, ...] = ()
    improved_positions: tuple[Hex, ...] = ()
    entrenchments: tuple[Hex, ...] = ()
    fuel: FuelDraft | None = None
    surprise: SurpriseDraft | None = None
    systems: tuple[Switch, ...] = ()
    fuel_supply: FuelSupply | None = None
    bottlenecks: tuple[Bottleneck, ...] = ()
    weak_bridges: tuple[Hexside, ...] = ()
    major_bridging: int | None = None
    bombardment: Bombardment | None = None
    formations: tuple[FormationDraft, ...]
    later_orders: tuple[LaterOrdersDraft, ...] = ()
    objectives: tuple[ObjectiveDraft, ...] = ()
    exits: tuple[ExitZone, ...] = ()
    levels: tuple[VictoryLevel, ...]
    us: Army
    german: Army

    @property
    def armies(self) -> dict[Side, Army]:
        return {Side.US: self.us, Side.GERMAN: self.german}


# Their values stand in for any that cannot be read, so that the rest can still be checked.
BLANK_SCENARIO = ScenarioDraft(
    id="",
    title="",
    window=("", ""),
    first_turn="",
    last_turn="",
    units=(),
    formations=(),
    levels=(),
    us=Army(),
    german=Army(),
)
BLANK_UNIT = UnitDraft(
    id="",
    side=Side.US,
    formation="",
    name="",
    label="",
    kind=Kind.INFANTRY,
    size=Size.COMPANY,
    steps=1,
    defence=1,
    attack_pr=1,
    defence_pr=1,
    mobility=Mobility.LEG,
    allowance=1,
    hex="",
)
