"""Making a new game."""

import hmac
import secrets
import time
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from ardennes.bots.levels import Level
from ardennes.engine.dice import new_key
from ardennes.engine.game import Game, Transition
from ardennes.formats.hosted import Computer, GameMode, HostedGame, Person, Seat
from ardennes.hosting.assistance.permission import TUTORIAL
from ardennes.hosting.games import deadlines
from ardennes.hosting.games.journal import new_head, prepare_indexes
from ardennes.hosting.lobby import seats
from ardennes.hosting.queues import OPENINGS
from ardennes.hosting.results import rated_games
from ardennes.hosting.sockets.table_messages import Entropy, PlayerName
from ardennes.hosting.teams import seating
from ardennes.rules.model.edition import LATEST
from ardennes.rules.model.orders import OpenToSpectators
from ardennes.rules.model.scenario import Options, Setup
from ardennes.rules.terms import Side
from ardennes.store.database import Database
from ardennes.store.games import Commit
from ardennes.store.loading import in_loading_thread

ID_BYTES = 8
LONGEST_CLOCK_SECONDS = 14 * 24 * 3600


class NewGame(Struct, frozen=True, forbid_unknown_fields=True):
    """The body of `POST /api/games`. `public` defaults to true for games that others play in."""

    scenario: Annotated[str, Meta(max_length=100)]
    mode: GameMode = GameMode.ONLINE
    side: Side = Side.US
    level: Level = Level.VETERAN
    options: Options = Options()
    name: PlayerName = ""
    entropy: Entropy = ""
    public: bool | None = None
    challenge: bool = False
    clock: Annotated[int, Meta(ge=0, le=LONGEST_CLOCK_SECONDS)] = 0
    assistance: bool = False
    rated: bool = False
    seats: Annotated[int, Meta(ge=1, le=seating.MOST_SEATS)] = 1
    """For each side that people play, online or against the computer."""


def new_person(cookie: str, name: str = "", earlier: Person | None = None) -> Person:
    """`earlier` is who they were in the game of which this is the rematch."""
    person = Person(" ".join(name.split()), earlier_link_hash=earlier.link_hash if earlier else "")
    return seats.with_new_link(person, cookie)


def id_for_ticket(ticket: str, wanted: NewGame, cookie: str) -> str:
    """The same for a form that is sent twice, and not to be guessed without the cookie."""
    sent = msgspec.json.encode(["game", ticket, wanted])
    return hmac.digest(cookie.encode(), sent, "sha256")[:ID_BYTES].hex()


async def create(
    database: Database,
    setup: Setup,
    wanted: NewGame,
    cookie: str,
    *,
    game_id: str = "",
    rematch_of: HostedGame | None = None,
) -> HostedGame:
    """If a game has that id already, it is left as it is."""
    earlier = rematch_of.seat(wanted.side.enemy).person if rematch_of else None
    if setup.scenario.id == TUTORIAL:  # its guide speaks to the US player, with every rule on
        wanted = NewGame(TUTORIAL, GameMode.COMPUTER, Side.US, entropy=wanted.entropy)
    online = wanted.mode is GameMode.ONLINE
    watched = online or wanted.mode is GameMode.EXHIBITION
    options = wanted.options
    if setup.scenario.historical_weather:
        options = replace(options, historical_weather=True)
    person = new_person(cookie, "" if wanted.mode is GameMode.HOTSEAT else wanted.name, earlier)
    hosted = HostedGame(
        format=2,
        id=game_id or secrets.token_hex(ID_BYTES),
        scenario=setup.scenario.id,
        title=setup.scenario.title,
        content=await database.content.save(setup),
        options=options,
        mode=wanted.mode,
        created=int(time.time()),
        key=new_key(),
        seats=tuple(
            seat for side in Side for seat in _team(setup, _seat(side, wanted, person), wanted)
        ),
        public=watched if wanted.public is None else wanted.public,
        challenge=online and wanted.challenge,
        clock=wanted.clock if online else 0,
        edition=LATEST.number,
        clock_waits_for=wanted.side if online and wanted.challenge and wanted.clock else None,
        rematch_of=rematch_of.id if rematch_of else "",
        exhibitor=seats.digest(cookie) if wanted.mode is GameMode.EXHIBITION else "",
        assistance=online and wanted.assistance,
    )
    if wanted.rated:
        hosted = rated_games.made_rated(hosted, wanted.scenario)
    blank = Game.blank(setup, options)
    async with OPENINGS.turn(hosted.id, wanted.side):
        steps = await in_loading_thread(_opening, hosted, blank)
    hosted = deadlines.with_progress(hosted, steps[-1].game, database.schedule.now)
    await prepare_indexes(database, None, hosted)
    entries = [step.entry for step in steps]
    await database.games.commit(hosted.id, Commit("", new_head(), 0, entries, hosted))
    return hosted


def _seat(side: Side, wanted: NewGame, maker: Person) -> Seat:
    own = side is wanted.side and wanted.mode is not GameMode.EXHIBITION
    if own or wanted.mode is GameMode.HOTSEAT:
        return Seat.commanding(side, maker, wanted.entropy)
    return Seat.commanding(side, None if wanted.mode is GameMode.ONLINE else Computer(wanted.level))


def _team(setup: Setup, commander: Seat, wanted: NewGame) -> list[Seat]:
    alone = commander.bot or wanted.mode is GameMode.HOTSEAT
    return seating.new_team(setup, commander, 1 if alone else wanted.seats)


def _opening(hosted: HostedGame, blank: Game) -> list[Transition]:
    steps = [blank.set_up()]
    if seats.empty_side(hosted) is None:
        dice = deadlines.dice(hosted)
        steps.append(steps[-1].game.start(dice))
        for side in Side if hosted.mode is GameMode.EXHIBITION else ():
            steps.append(steps[-1].game.give(side, OpenToSpectators(), dice))
    return steps
