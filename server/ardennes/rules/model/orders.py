"""Everything that a player can order."""

import re
from typing import Annotated

from msgspec import Meta, Struct

from ardennes.rules.terms import Mode, Stance, Work

HexId = Annotated[str, Meta(pattern=r"^[0-9]{4}\Z")]
HexsideId = Annotated[str, Meta(pattern=r"^[0-9]{4}-[0-9]{4}\Z")]
UnitName = Annotated[str, Meta(max_length=64)]
FormationName = Annotated[str, Meta(max_length=120)]
UnitNames = Annotated[tuple[UnitName, ...], Meta(max_length=64)]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Tagged(Struct, frozen=True, tag=_snake_case, forbid_unknown_fields=True, gc=False):
    """Written with its name as its "type": `EndPhase` is `{"type": "end_phase"}`."""


class SetMode(Tagged, frozen=True):
    units: UnitNames
    mode: Mode


class Build(Tagged, frozen=True):
    units: UnitNames
    work: Work


class BuildBridge(Tagged, frozen=True):
    units: UnitNames
    hexside: HexsideId


class PrepareBridge(Tagged, frozen=True):
    units: UnitNames
    hexside: HexsideId


class BlowBridge(Tagged, frozen=True):
    hexside: HexsideId


class Move(Tagged, frozen=True):
    """`path` lists the hexes entered, without the one that the units start in."""

    units: UnitNames
    path: Annotated[tuple[HexId, ...], Meta(max_length=100)]


class MoveColumn(Tagged, frozen=True):
    """Units from any hexes go through the waypoints, towards the last, as far as each can."""

    units: UnitNames
    waypoints: Annotated[tuple[HexId, ...], Meta(max_length=8)]
    keep: bool = False
    """They go on in each later Movement Phase, until they arrive or meet the enemy."""


class ResumeMarches(Tagged, frozen=True):
    """Those who keep a march go on with it now, and not as the phase ends."""


class CancelMarch(Tagged, frozen=True):
    units: UnitNames


class PlaceHeadquarters(Tagged, frozen=True):
    """With no hex, it follows its units again."""

    formation: FormationName
    hex: HexId | None = None


class FuelPriority(Tagged, frozen=True):
    formation: FormationName
    on: bool


class BurnDump(Tagged, frozen=True):
    hex: HexId


class Detach(Tagged, frozen=True):
    """Each of these battalions drops a company."""

    units: UnitNames


class Rejoin(Tagged, frozen=True):
    """Each of these battalions takes its company back."""

    units: UnitNames


class Exit(Tagged, frozen=True):
    units: UnitNames


class Mine(Tagged, frozen=True):
    hex: HexId


class Barrage(Tagged, frozen=True):
    target: HexId
    spotter: UnitName
    units: UnitNames = ()
    air: Annotated[int, Meta(ge=0, le=999)] = 0


class Interdict(Tagged, frozen=True):
    hex: HexId


class DropSupply(Tagged, frozen=True):
    hex: HexId


class Assault(Tagged, frozen=True):
    target: HexId
    units: UnitNames


class FireInDefence(Tagged, frozen=True):
    """The defender's answer to an assault that waits for it: the batteries that fire, if any."""

    units: UnitNames = ()


class TakeLosses(Tagged, frozen=True):
    """The defender's answer: the unit that takes them first, or none for standing orders."""

    unit: UnitName | None = None


class RetreatTo(Tagged, frozen=True):
    """The defender's answer: where to end, or nowhere for the usual priorities."""

    hex: HexId | None = None


class Demolish(Tagged, frozen=True):
    """The defender's answer: the bridges to blow, of those that the enemy has come up to."""

    hexsides: Annotated[tuple[HexsideId, ...], Meta(max_length=6)] = ()


class Overrun(Tagged, frozen=True):
    target: HexId
    units: UnitNames


class Advance(Tagged, frozen=True):
    units: UnitNames


class Withdraw(Tagged, frozen=True):
    units: UnitNames
    to: HexId


class Stand(Tagged, frozen=True):
    """Standing orders for units. A field that is left out stays as it is."""

    units: UnitNames
    stance: Stance | None = None
    takes_losses_first: bool | None = None
    holds_fire: bool | None = None
    digs_in: bool | None = None
    reserve: bool | None = None
    rides_first: bool | None = None


class AlwaysMine(Tagged, frozen=True):
    on: bool


class AlwaysDig(Tagged, frozen=True):
    """Sets every unit's standing order to dig in when idle, and that of units yet to arrive."""

    on: bool


class AutoBlow(Tagged, frozen=True):
    hexside: HexsideId
    on: bool


class ExtendNight(Tagged, frozen=True):
    pass


class EndPhase(Tagged, frozen=True):
    """With `withdraw`, units still under mandatory combat fall back as the phase ends."""

    withdraw: bool = False


class OpenToSpectators(Tagged, frozen=True):
    pass


class Resign(Tagged, frozen=True):
    pass


class Undo(Tagged, frozen=True):
    pass


Order = (
    SetMode
    | Build
    | BuildBridge
    | PrepareBridge
    | BlowBridge
    | Move
    | MoveColumn
    | ResumeMarches
    | CancelMarch
    | PlaceHeadquarters
    | FuelPriority
    | BurnDump
    | Detach
    | Rejoin
    | Exit
    | Mine
    | Barrage
    | Interdict
    | DropSupply
    | Assault
    | FireInDefence
    | TakeLosses
    | RetreatTo
    | Demolish
    | Overrun
    | Advance
    | Withdraw
    | Stand
    | AlwaysMine
    | AlwaysDig
    | AutoBlow
    | ExtendNight
    | EndPhase
    | OpenToSpectators
    | Resign
    | Undo
)
