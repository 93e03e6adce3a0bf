"""What a game starts from and keeps throughout: scenario, map, charts and options."""

import datetime

from msgspec import Struct
from msgspec.structs import replace

from ardennes.rules.model.board import Board, Map
from ardennes.rules.model.charts import Charts
from ardennes.rules.model.formations import Formation, LaterOrders, Tree
from ardennes.rules.model.hexes import Hex, Hexside
from ardennes.rules.model.kinds import Capability, kinds_with
from ardennes.rules.model.memos import Memos
from ardennes.rules.model.systems import Bombardment, Bottleneck, FuelSupply, System
from ardennes.rules.terms import (
    Ground,
    Kind,
    Mobility,
    Mode,
    Side,
    Size,
    Sky,
    Time,
    Trait,
    Winner,
    Work,
)

UnitId = str
_COMBAT_UNITS = kinds_with(Capability.COMBAT)
_DETACH = kinds_with(Capability.DETACHING)
_BATTERIES = kinds_with(Capability.FIRE)
_ENGINEERS = kinds_with(Capability.ENGINEERING)
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    fog: bool = True
    minefields: bool = True
    historical_weather: bool = False
    strict_undo: bool = False
    live_defence: bool = False


class Counter(Struct, frozen=True, gc=False):
    """What is printed on a unit."""

    id: UnitId
    side: Side
    formation: str
    colour: str
    name: str
    label: str
    kind: Kind
    size: Size
    steps: int
    attack: int
    defence: int
    armour: int
    attack_pr: int
    defence_pr: int
    mobility: Mobility
    allowance: int
    barrage: int = 0
    range: int = 0
    trait: Trait | None = None

    @property
    def is_combat_unit(self) -> bool:
        return self.kind in _COMBAT_UNITS

    @property
    def is_battery(self) -> bool:
        return self.kind in _BATTERIES

    @property
    def is_engineer(self) -> bool:
        return self.kind in _ENGINEERS


class Deployment(Struct, frozen=True, gc=False):
    """Where and when a unit enters play. Turns count from 0."""

    counter: Counter
    hex: Hex
    steps: int
    mode: Mode = Mode.TACTICAL
    arrives: int | None = None
    release: int = 0
    withdraws: int | None = None
    """The turn from which it is called away to another front."""


class Turn(Struct, frozen=True):
    """One game turn's box on the Turn Record Chart."""

    date: datetime.date
    time: Time
    ground: Ground
    ground_modifier: int
    sky: Sky | None
    sky_modifier: int
    air: dict[Side, int]

    @property
    def label(self) -> str:
        return f"{self.date.day} {_MONTHS[self.date.month - 1]} {self.time.label}"


class Objective(Struct, frozen=True, forbid_unknown_fields=True):
    hex: Hex
    points: int
    holder: Side | None = None
    by: int | None = None
    """The turn at whose end it is scored, for good. Otherwise it is scored as the game ends."""


class ExitZone(Struct, frozen=True, forbid_unknown_fields=True):
    side: Side
    hexes: tuple[Hex, ...]
    points: int
    most: int | None = None
    """The most that it can score in all."""


class VictoryLevel(Struct, frozen=True, forbid_unknown_fields=True, rename={"margin": "from"}):
    """A named result, for a German lead of at least `margin` points."""

    winner: Winner
    name: str
    margin: int | None = None


class Depot(Struct, frozen=True, forbid_unknown_fields=True):
    hex: Hex
    days: int


class Army(Struct, frozen=True, forbid_unknown_fields=True):
    briefing: str = ""
    sources: tuple[Hex, ...] = ()
    depots: tuple[Depot, ...] = ()
    ammunition: int = 7
    refills: int = 4
    step_points: int = 1
    trucks: int = 0
    """The units on foot that can ride in one Movement Phase."""
    replacements: int = 0
    """Steps made good each Night."""
    defending_batteries: int | None = None
    """In place of the charts' limit on defensive fire."""
    wired: tuple[Hexside, ...] = ()
    """Bridges that start prepared for demolition."""
    mines: tuple[Hex, ...] = ()
    """Laid before the battle, in a game that has minefields."""
    checkpoints: tuple[Hex, ...] = ()
    """Its rear-area troops stop the enemy's supply there, unless he stands in the hex."""


class FuelShortage(Struct, frozen=True):
    turn: int
    percent: int


class Scenario(Struct, frozen=True):
    id: str
    title: str
    window: tuple[Hex, Hex]
    turns: tuple[Turn, ...]
    armies: dict[Side, Army]
    deployments: tuple[Deployment, ...]
    levels: tuple[VictoryLevel, ...]
    summary: str = ""
    playing_time: str = ""
    first_side: Side = Side.US
    objectives: tuple[Objective, ...] = ()
    exits: tuple[ExitZone, ...] = ()
    works: dict[Hex, Work] = {}
    destroyed_west_wall: tuple[Hex, ...] = ()
    blown_bridges: tuple[Hexside, ...] = ()
    fuel: FuelShortage | None = None
    traces_supply: bool = True
    order: int = 100
    suggested: bool = False
    historical_weather: bool = False
    formations: tuple[Formation, ...] = ()
    systems: tuple[System, ...] = ()
    fuel_supply: FuelSupply | None = None
    bottlenecks: tuple[Bottleneck, ...] = ()
    weak_bridges: tuple[Hexside, ...] = ()
    major_bridging: int | None = None
    """The step-turns that a bridge over a major river takes, in place of the charts' figure."""
    bombardment: Bombardment | None = None
    later_orders: tuple[LaterOrders, ...] = ()

    def level_at(self, lead: int) -> VictoryLevel:
        """The result that a German lead of so many points gives."""
        reached = (row for row in self.levels if row.margin is None or lead >= row.margin)
        return next(reached, self.levels[-1])


class Setup:
    """A scenario on its map, with its charts. Every game of it shares one, and its caches."""

    def __init__(self, scenario: Scenario, map_: Map, charts: Charts) -> None:
        self.scenario = scenario
        self.map = map_
        self.charts = charts
        self.memos = Memos()
        self.board = Board(map_, scenario.window)
        self.deployments = {entry.counter.id: entry for entry in scenario.deployments}
        self.systems = _systems(scenario)
        self.companies: dict[UnitId, UnitId] = {}
        """The id under which each battalion would drop a company."""
        for entry in scenario.deployments if System.ROADBLOCKS in self.systems else ():
            if (company := _company(entry.counter)) and company.id not in self.deployments:
                self.companies[entry.counter.id] = company.id
                self.deployments[company.id] = Deployment(
                    company, entry.hex, steps=1, withdraws=entry.withdraws
                )
        self.counters = {id_: entry.counter for id_, entry in self.deployments.items()}
        self.arrivals: dict[int | None, list[UnitId]] = {}
        """The units that are due in each turn."""
        for id_, entry in self.deployments.items():
            self.arrivals.setdefault(entry.arrives, []).append(id_)
        self.batteries = {
            side: [c.id for c in self.counters.values() if c.side is side and c.is_battery]
            for side in Side
        }
        self.longest_range = max((counter.range for counter in self.counters.values()), default=0)
        self.objectives = {objective.hex: objective for objective in scenario.objectives}
        self.bottlenecks = {each.hex: each.battalions for each in scenario.bottlenecks}
        self.trees = {side: Tree(side, scenario.formations) for side in Side}
        self.divisions = {
            id_: self.trees[counter.side].division(counter.formation)
            for id_, counter in self.counters.items()
        }
        """Each unit's own division, or `None` if it is independent."""


def _systems(scenario: Scenario) -> frozenset[System]:
    armies = scenario.armies.values()
    implied = {
        System.FUEL: scenario.fuel_supply,
        System.TRUCKS: any(army.trucks for army in armies),
        System.TRAFFIC: scenario.bottlenecks or scenario.weak_bridges,
        System.BOMBARDMENT: scenario.bombardment,
        System.REPLACEMENTS: any(army.replacements for army in armies),
    }
    named = (system for system in scenario.systems if system not in implied)
    return frozenset((*named, *(system for system, figures in implied.items() if figures)))


def _company(battalion: Counter) -> Counter | None:
    """One step of it, rounded down so that splitting never adds strength."""
    if battalion.size is not Size.BATTALION or battalion.steps < 2 or battalion.kind not in _DETACH:
        return None
    return replace(
        battalion,
        id=f"{battalion.id}+",
        label=f"{battalion.label[:5].strip()} Co",
        size=Size.COMPANY,
        steps=1,
        attack=battalion.attack // battalion.steps,
        defence=max(1, battalion.defence // battalion.steps),
    )
