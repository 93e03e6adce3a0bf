"""The immutable rows that a position is made of, grouped by who may know them."""

from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from ardennes.rules.model.hexes import Hex, Hexside
from ardennes.rules.model.scenario import UnitId
from ardennes.rules.terms import Fuel, Ground, Mode, Phase, Road, Side, Sky, Stance, Winner, Work


class Row(Struct, frozen=True, omit_defaults=True, gc=False):
    """Fields at their defaults are left out when stored or sent.

    No row leads back to itself, so the garbage collector is spared a walk through them.
    """


class Ending(StrEnum):
    POINTS = "points"
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"
    ABANDONMENT = "abandonment"


class Outcome(Row, frozen=True):
    """`name` is the scenario's level of victory, or for any other ending comes from `wording`."""

    winner: Winner
    name: str
    points: dict[Side, int]
    ending: Ending = Ending.POINTS


class Question(StrEnum):
    DEFENSIVE_FIRE = "defensive fire"
    LOSSES = "losses"
    RETREAT = "retreat"
    DEMOLITION = "demolition"


class Decision(Row, frozen=True):
    """Public: play waits for `side` to answer a question about `hex`."""

    side: Side
    question: Question
    hex: Hex


class TurnState(Row, frozen=True):
    """Public: whose phase it is, and the weather."""

    turn: int
    side: Side
    phase: Phase
    ground: Ground
    sky: Sky | None
    air: dict[Side, int] = {}
    extended: tuple[Side, ...] = ()
    open_to_spectators: tuple[Side, ...] = ()
    outcome: Outcome | None = None
    decision: Decision | None = None


class Unit(Row, frozen=True):
    """What anyone who sees a unit knows of it."""

    id: UnitId
    side: Side
    hex: Hex
    steps: int
    mode: Mode = Mode.TACTICAL
    disrupted: bool = False
    isolated: bool = False
    """It is out of supply, in a scenario in which that shows."""


class Works(Row, frozen=True):
    """A hex's fieldworks, seen with the hex."""

    side: Side
    finished: Work | None = None
    building: Work | None = None


class March(Row, frozen=True):
    """A unit's whole path in this phase, costed both with road rates and without (18.2)."""

    by_road: float = 0
    by_terrain: float = 0
    worst_road: Road | None = Road.PRIMARY
    hexes: int = 0
    halted: bool = False

    def plus(self, points: float) -> "March":
        return replace(self, by_road=self.by_road + points, by_terrain=self.by_terrain + points)


class Status(Row, frozen=True):
    """What only its owner knows of a unit."""

    supply_failures: int = 0
    fatigue: int = 0
    out_of_ammunition: bool = False
    held_until: int = 0
    stance: Stance = Stance.HOLD
    takes_losses_first: bool = False
    holds_fire: bool = False
    job: str | None = None
    """The `Work`, or the hexside of the bridge, that it started here and has not left."""
    march: March = March()
    fought: bool = False
    """It has assaulted, fired or withdrawn in this phase."""
    active: bool = False
    """It has moved or attacked in this player-turn."""
    on_wall_all_turn: bool = False
    digs_in: bool | None = None
    """Whether it digs in when idle. `None` leaves that to its side's standing order."""
    was_active: bool = False
    """It moved or attacked in its last player-turn, and so is not idle."""
    site: Hex | None = None
    """Where it started a fieldwork in its last Construction Phase, whether or not it has left."""
    out_of_command: bool = False
    attached: str | None = None
    """The division that an independent unit is serving with."""
    fuel: Fuel = Fuel.FULL
    nights_isolated: int = 0
    rides: bool = False
    """Trucks carry it in this phase."""
    rides_first: bool = False
    reserve: bool = False
    march_to: tuple[Hex, ...] = ()
    """The waypoints left of a march that it keeps up from turn to turn."""
    queuing: bool = False
    """Its column has marched in this phase, and it could not yet follow."""


class Opening(Row, frozen=True):
    """A hex that an assault has just emptied, and who may advance into it."""

    hex: Hex
    units: tuple[UnitId, ...]


class Ledger(Row, frozen=True):
    """A side's secret notes."""

    mines: tuple[Hex, ...] = ()
    vacated: tuple[Hex, ...] = ()
    always_mine: bool = False
    charges: dict[Hexside, bool] = {}
    """Prepared demolitions, and whether each is blown as the enemy comes up."""
    bridging: dict[Hexside, int] = {}
    """Bridges under way, and the step-turns of work done on each."""
    depots: dict[Hex, int] = {}
    """Turns of supply left."""
    air: int = 0
    due: tuple[UnitId, ...] = ()
    attacked: tuple[Hex, ...] = ()
    opening: Opening | None = None
    always_dig: bool = False
    passed: dict[Hex, int] = {}
    """The mech battalions that have entered each bottleneck in this player-turn."""
    approached: tuple[Hexside, ...] = ()
    """The bridges about which the enemy has been asked in this phase."""
    fuel: int = 0
    """Points left over, or captured, for the next dawn."""


class Command(Row, frozen=True):
    """What only its own side knows of an army, corps or division."""

    side: Side
    name: str
    headquarters: Hex | None = None
    placed: bool = False
    """Its headquarters stays where it was put."""
    priority: bool = False
    fuel: Fuel | None = None
    """As of the last dawn, if it draws any."""
    road: int | None = None
    """The hexes that its fuel then had to come, or `None` if there was no open road."""
    detour: int = 0
    """Those of them that were owed to junctions in enemy hands."""
    need: int = 0


class Combat(Row, frozen=True):
    """Public: an assault that has been declared, and waits for a `Decision`."""

    attackers: tuple[UnitId, ...]
    approaches: tuple[Hex, ...]
    previewed: int
    """The column before the defender's reserves and guns."""
    losses: int = 0
    routed: bool = False
    leaving: tuple[UnitId, ...] = ()


class Tally(Row, frozen=True):
    steps_lost: int = 0
    exit_points: int = 0
    exits: dict[Hex, int] = {}
    """`exit_points` by the hex, in a scenario in which that matters."""
    dated_points: int = 0


class Contact(Row, frozen=True):
    """An enemy unit as it was last seen."""

    unit: Unit
    turn: int


def ids_of(units: Iterable[Unit]) -> tuple[UnitId, ...]:
    return tuple([unit.id for unit in units])
