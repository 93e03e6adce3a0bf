"""The checks in a case's script. Each names its subject, and any of that subject's fields."""

from typing import Any, ClassVar, Literal

import msgspec
from msgspec.structs import asdict

from ardennes.engine.game import Game
from ardennes.referee.case_board import require_on_board
from ardennes.referee.cases import Case, CaseFailure, PassedThrough, Strict
from ardennes.rules.combat import artillery, mandatory
from ardennes.rules.engineering import westwall
from ardennes.rules.model.orders import HexId, HexsideId
from ardennes.rules.model.rows import Works
from ardennes.rules.movement import allowance, crossings
from ardennes.rules.terms import Audience, Ground, Mode, Side, Time
from ardennes.rules.turn import victory

WorkName = Literal["none", "ip", "et"]


class Check(Strict, frozen=True):
    subject: ClassVar[tuple[str, ...]]

    def facts(self, game: Game) -> dict[str, object]:
        raise NotImplementedError

    def run(self, _case: Case, game: Game) -> Game:
        stated = {k: v for k, v in asdict(self).items() if k not in self.subject and v is not None}
        if not stated:
            raise CaseFailure("it checks nothing")
        known = self.facts(game)
        facts = {name: _as_stated(known.get(name), value) for name, value in stated.items()}
        wrong = [
            f"{name} is {_written(facts[name])}, not {_written(value)}"
            for name, value in stated.items()
            if facts[name] != value
        ]
        if wrong:
            raise CaseFailure("; ".join(wrong))
        return game


class HexCheck(Check, frozen=True):
    subject = ("hex",)
    hex: HexId
    fieldwork: WorkName | None = None
    building: WorkName | None = None
    west_wall: bool | None = None
    mined: bool | None = None
    dump: int | None = None

    def facts(self, game: Game) -> dict[str, object]:
        require_on_board(self.hex)
        works = game.truth.works.get(self.hex, Works(Side.US))
        return {
            "fieldwork": works.finished or "none",
            "building": works.building or "none",
            "west_wall": westwall.intact(game.truth, self.hex),
            "mined": any(self.hex in ledger.mines for ledger in game.truth.ledgers.values()),
            "dump": game.truth.dumps.get(self.hex, 0),
        }


class UnitCheck(Check, frozen=True):
    subject = ("unit",)
    unit: str
    at: HexId | None = None
    steps: int | None = None
    mp_spent: float | None = None
    attack_pr: int | None = None
    defence_pr: int | None = None
    must_attack: bool | None = None
    batteries: int | None = None
    mp_left: float | None = None
    mode: Mode | None = None
    disrupted: bool | None = None
    isolated: bool | None = None
    status: PassedThrough | None = None

    def facts(self, game: Game) -> dict[str, object]:
        _require_known(game, {self.unit})
        unit = game.truth.units.get(self.unit)
        if unit is None:
            return {"steps": 0, "must_attack": False}
        view = game.view(unit.side)
        return {
            "at": unit.hex,
            "steps": unit.steps,
            "mp_spent": allowance.spent(view, unit),
            "attack_pr": view.counters[unit.id].attack_pr,
            "defence_pr": westwall.defence_pr(view, unit),
            "must_attack": mandatory.must_attack(view, unit),
            "batteries": artillery.spots_for(view, unit),
            "mp_left": allowance.left(view, unit),
            "mode": unit.mode,
            "disrupted": unit.disrupted,
            "isolated": unit.isolated,
            "status": _fields(view.statuses[unit.id]),
        }


class NowCheck(Check, frozen=True):
    subject = ("now",)
    now: bool
    time: Time | None = None
    ground: Ground | None = None
    sky: Literal["none", "clear", "partial", "overcast"] | None = None
    air: dict[Side, int] | None = None
    to_act: Side | None = None
    question: str | None = None

    def facts(self, game: Game) -> dict[str, object]:
        truth = game.truth
        return {
            "time": truth.turn.time,
            "ground": truth.now.ground,
            "sky": truth.now.sky or "none",
            "air": {side: truth.ledgers[side].air for side in Side},
            "to_act": truth.to_act,
            "question": truth.now.decision.question if truth.now.decision else "none",
        }


class SeatCheck(Check, frozen=True):
    subject = ("seat",)
    seat: Audience
    sees: frozenset[str] | None = None
    hidden: frozenset[str] | None = None
    mines: frozenset[HexId] | None = None

    def facts(self, game: Game) -> dict[str, object]:
        view = game.view(self.seat)
        sees, hidden = set(self.sees or ()), set(self.hidden or ())
        _require_known(game, sees | hidden)
        return {
            "sees": sees & view.units.keys(),
            "hidden": hidden - view.units.keys(),
            "mines": {hex_ for ledger in view.ledgers.values() for hex_ in ledger.mines},
        }


class SideCheck(Check, frozen=True):
    subject = ("side",)
    side: Side
    score: PassedThrough | None = None
    ledger: PassedThrough | None = None

    def facts(self, game: Game) -> dict[str, object]:
        score, ledger = victory.score(game.truth, self.side), game.truth.ledgers[self.side]
        return {"score": _fields(score), "ledger": _fields(ledger)}


class FormationCheck(Check, frozen=True):
    subject = ("formation",)
    formation: str
    state: PassedThrough | None = None

    def facts(self, game: Game) -> dict[str, object]:
        for command in game.truth.commands.values():
            if command.name == self.formation:
                return {"state": _fields(command)}
        raise CaseFailure(f"{self.formation} has no headquarters, and has drawn no fuel")


class BridgeCheck(Check, frozen=True):
    subject = ("bridge",)
    bridge: HexsideId
    stands: bool | None = None

    def facts(self, game: Game) -> dict[str, object]:
        if self.bridge not in game.truth.board.rivers:
            raise CaseFailure(f"there is no water at {self.bridge}")
        return {"stands": crossings.bridge_stands(game.truth, self.bridge)}


CHECKS: dict[str, type[Check]] = {
    "hex": HexCheck,
    "unit": UnitCheck,
    "now": NowCheck,
    "seat": SeatCheck,
    "side": SideCheck,
    "formation": FormationCheck,
    "bridge": BridgeCheck,
}


def _fields(record: msgspec.Struct) -> PassedThrough:
    """As a case would write them. TOML has no null."""
    plain: PassedThrough = msgspec.json.decode(msgspec.json.encode(asdict(record)))
    return {name: "none" if value is None else value for name, value in plain.items()}


def _as_stated(fact: object, stated: object) -> object:
    """A table is compared only in the keys that the case gives."""
    if isinstance(fact, dict) and isinstance(stated, dict) and stated:
        return {key: fact.get(key) for key in stated}
    return fact


def _require_known(game: Game, ids: set[str]) -> None:
    if unknown := sorted(ids - game.truth.setup.counters.keys()):
        raise CaseFailure(f"the case has no unit {unknown[0]}")


def _written(value: Any) -> str:
    return msgspec.json.encode(value, order="sorted").decode()
