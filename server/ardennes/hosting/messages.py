"""The socket's messages, in both directions. docs/protocol.md describes them."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from ardennes.bots.levels import Level
from ardennes.engine.entries import Update
from ardennes.rules.orders import HexId, Order, Tagged, UnitNames
from ardennes.rules.reports import Report
from ardennes.rules.scenario import Options
from ardennes.rules.terms import Audience, Phase, Side
from ardennes.store.chat import ChatLine
from ardennes.store.sitting import GameMode, Stage
from ardennes.views.briefing import Briefing
from ardennes.views.patch import Patch

MOST_NAME = 40
MOST_CHAT = 500
MOST_NOTES = 10_000

MessageId = Annotated[str, Meta(min_length=1, max_length=64)]
Name = Annotated[str, Meta(max_length=MOST_NAME)]
Entropy = Annotated[str, Meta(pattern=r"^[0-9A-Za-z_-]{0,128}\Z")]


class Request(Tagged, frozen=True, kw_only=True):
    """From the browser. The reply, `done`, `answer` or `refused`, repeats the id."""

    id: MessageId


class GiveOrder(Request, frozen=True, tag="order"):
    """`seen`, `turn` and `phase` say what the player was looking at."""

    order: Order
    seen: int
    turn: int
    phase: Phase


class AskAgenda(Request, frozen=True):
    pass


class AskChoices(Request, frozen=True):
    units: UnitNames


class AskTarget(Request, frozen=True):
    hex: HexId
    units: UnitNames | None = None
    air: Annotated[int, Meta(ge=0, le=999)] = 0


class Sit(Request, frozen=True):
    """Hot-seat: lift the curtain for this side."""

    side: Side


class Say(Request, frozen=True):
    text: Annotated[str, Meta(min_length=1, max_length=MOST_CHAT)]
    name: Name = ""


class SaveNotes(Request, frozen=True):
    text: Annotated[str, Meta(max_length=MOST_NOTES)]


class Draw(Request, frozen=True):
    """Offer or accept a draw, or with `agree` false withdraw or decline the offer."""

    agree: bool = True


class Claim(Request, frozen=True):
    pass


class Rematch(Request, frozen=True):
    entropy: Entropy = ""


class ReplaceLink(Request, frozen=True):
    pass


class Ping(Request, frozen=True):
    pass


Question = AskAgenda | AskChoices | AskTarget
Incoming = (
    GiveOrder | Question | Sit | Say | SaveNotes | Draw | Claim | Rematch | ReplaceLink | Ping
)


class View(Tagged, frozen=True):
    """Everything that the audience knows: sent on connecting, in place of what was missed."""

    audience: Audience
    briefing: Briefing
    number: int
    patch: Patch
    reports: tuple[Report, ...]


class Changed(Tagged, frozen=True, tag="update"):
    number: int
    patch: Patch
    reports: tuple[Report, ...]

    @classmethod
    def of(cls, update: Update) -> "Changed":
        return cls(update.number, update.patch, update.reports)


class Player(Struct, frozen=True):
    name: str
    bot: Level | None


class Table(Tagged, frozen=True):
    """The game apart from its map, as one chair may know it."""

    id: str
    mode: GameMode
    stage: Stage
    options: Options
    players: dict[Side, Player]
    links: dict[str, str]
    commitment: str
    key: str | None
    clock: int
    seconds_left: int | None
    seconds_to_claim: int | None
    draw_offered_by: Side | None
    rematch: bool
    notes: str


class Curtain(Tagged, frozen=True):
    """Hot-seat: nothing is shown until this side says that it is at the table."""

    side: Side
    turn: str


class Done(Tagged, frozen=True):
    id: str


class Answer(Tagged, frozen=True):
    id: str
    number: int
    answer: object


class Refused(Tagged, frozen=True):
    """With `retry`, it may or may not have been saved: send it again under the same id."""

    id: str | None
    reason: str
    rule: str = ""
    retry: bool = False


class Chat(Tagged, frozen=True):
    """With `afresh`, the lines replace those already shown."""

    lines: list[ChatLine]
    afresh: bool = False


class Presence(Tagged, frozen=True):
    sides: list[Side]
    spectators: int


class Notice(Tagged, frozen=True):
    kind: Literal["unavailable", "available", "gone"]
    text: str


_encode = msgspec.json.Encoder().encode
decode = msgspec.json.Decoder(Incoming).decode


def frame(message: Tagged) -> str:
    return _encode(message).decode()
