"""Making a game's record, and making a finished game of a record from elsewhere."""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from ardennes.bots.levels import Level
from ardennes.content.checking.game_record import final_position, setup_of
from ardennes.engine.audit import audit
from ardennes.engine.dice import commitment
from ardennes.formats.compression import MIDDLING
from ardennes.formats.entries import Snapshot
from ardennes.formats.game_record import (
    BadRecord,
    Heading,
    Participant,
    ViewRecord,
    WholeRecord,
    read_whole,
)
from ardennes.formats.hosted import (
    Computer,
    ContentIds,
    GameMode,
    HostedGame,
    Person,
    Progress,
    Seat,
    Stage,
)
from ardennes.formats.pack import Pack, PackMaker
from ardennes.formats.versions import FORMAT
from ardennes.hosting import limits
from ardennes.hosting.lobby.seats import Chair
from ardennes.rules.model.scenario import Setup
from ardennes.rules.terms import Audience, Side
from ardennes.store import archive, packs
from ardennes.store.archive import StoredGame
from ardennes.store.database import Database
from ardennes.store.log_reader import PAGE
from ardennes.views.briefing import briefing

REPLAY_SECONDS = 7 * 24 * 3600


def empty_record(hosted: HostedGame, setup: Setup, chair: Chair) -> WholeRecord | ViewRecord:
    """All but the play. At a hot-seat table, the view is that of the side whose turn it is."""
    commanders = map(hosted.seat, Side)
    players = {seat.side: Participant(seat.name, seat.bot) for seat in commanders if seat.holder}
    heading = Heading(
        hosted.id,
        hosted.mode,
        hosted.created,
        hosted.options,
        players,
        commitment(hosted.key),
        hosted.edition,
    )
    if hosted.progress.stage is Stage.OVER:
        randomness = {side: hosted.seat(side).entropy for side in Side}
        content = (setup.scenario, setup.map, setup.charts)
        return WholeRecord(FORMAT, heading, hosted.key, randomness, *content, [])
    side = hosted.progress.side if chair is Chair.TABLE else next(iter(chair.sides), None)
    who = Audience(side) if side else Audience.SPECTATOR
    own = {side: hosted.seat(side).entropy} if side else {}
    return ViewRecord(FORMAT, heading, who, own, briefing(setup, side), setup.map, [])


class Replay(NamedTuple):
    """A checked record. The hosted game and the stored one still lack the content's hashes."""

    setup: Setup
    hosted: HostedGame
    game: StoredGame
    log_bytes: int
    """Before packing, as for a game in play."""


def prepare(data: bytes) -> Replay:
    """Slow for a long game, and free of I/O: see `uploads`. Raises `BadRecord`."""
    record = read_whole(data, limits.MOST_RECORD_BYTES)
    setup = setup_of(record)
    snapshot = final_position(record, setup)
    audit(record)
    clock, heading = snapshot.truth.now, record.game
    assert clock
    assert clock.outcome
    try:
        mode, players = GameMode(heading.mode), {side: heading.players[side] for side in Side}
        holders = {
            side: Computer(Level(who.bot)) if who.bot else Person(who.name)
            for side, who in players.items()
        }
    except (KeyError, ValueError):
        raise BadRecord("The record does not say how the game was played, and by whom") from None
    # Longer than a real game's id, and the same each time that this record is opened.
    id_ = hashlib.sha256(msgspec.json.encode(record, order="deterministic")).hexdigest()[:32]
    turn = record.scenario.turns[clock.turn].label
    hosted = HostedGame(
        format=2,
        id=id_,
        scenario=record.scenario.id,
        title=record.scenario.title,
        content=ContentIds("", "", ""),
        options=heading.options,
        mode=mode,
        created=heading.created,
        key=record.key,
        edition=heading.edition,
        seats=tuple(Seat.commanding(side, holders[side], record.randomness[side]) for side in Side),
        progress=Progress(Stage.OVER, turn, result=clock.outcome.name),
    )
    entries = [msgspec.json.encode(entry) for entry in record.entries]
    return Replay(setup, hosted, _packed(id_, entries, snapshot), sum(map(len, entries)))


def _packed(game_id: str, entries: Sequence[bytes], snapshot: Snapshot) -> StoredGame:
    """Not at its tightest, since somebody is waiting and a replay soon expires."""
    head, maker = b"replay", PackMaker(Pack(), MIDDLING)
    *earlier, last = entries
    for first in range(0, len(earlier), PAGE):
        maker.add(earlier[first : first + PAGE])
    meta = {"head": head, "snapshot_at": b"%d" % len(entries)}
    meta |= packs.new_fields(maker.finish(msgspec.json.encode(snapshot)), len(earlier))
    row = (b"%d-0" % len(entries), b"head", head, b"entry", last)
    return StoredGame(game_id, meta, [row], lifetime=REPLAY_SECONDS)


async def shelve(database: Database, replay: Replay) -> str:
    """Store it as a game that has no players, is in no list, and expires. Returns its id."""
    setup, hosted, game, _ = replay
    if not await archive.renew(database, game.id, REPLAY_SECONDS):
        hosted = replace(hosted, content=await database.content.save(setup))
        meta = game.meta | {"sitting": msgspec.json.encode(hosted)}
        await archive.write(database, replace(game, meta=meta))
    return game.id
