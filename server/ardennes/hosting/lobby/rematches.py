"""Playing again: one new game, whoever asks for it, however often and from whichever device."""

from ardennes.formats.hosted import GameMode, HostedGame, Person, Stage
from ardennes.formats.levels import Level
from ardennes.hosting import limits
from ardennes.hosting.accounts import shunning
from ardennes.hosting.declined import Declined
from ardennes.hosting.games import agreements, changes
from ardennes.hosting.games.host import Host
from ardennes.hosting.games.journal import Journal
from ardennes.hosting.lobby import creation, seats
from ardennes.hosting.lobby.seats import Chair
from ardennes.rules.terms import Side
from ardennes.store.database import Database


async def way_to_rematch(
    host: Host, journal: Journal, side: Side, cookie: str, entropy: str
) -> str:
    """Where to go: the new game's page, or for the second to ask, its invitation."""
    old = journal.hosted
    if old.progress.stage is not Stage.OVER:
        raise Declined("A rematch must wait until this game is over")
    await shunning.require_welcome(host.database, old, seats.digest(cookie))
    new = await host.database.games.find(old.rematch)
    if new and (path := await _way_into(host, new, old, side, cookie)):
        if old.rematch_offered_by is side.enemy:
            await journal.change(agreements.answer_rematch(side))
        return path
    limits.spend("games")
    setup, wanted = journal.game.truth.setup, _swapped(old, side, entropy)
    new = await creation.create(host.database, setup, wanted, cookie, rematch_of=old)
    await journal.change(agreements.offer_rematch(side, new.id, instead_of=old.rematch))
    if journal.hosted.rematch != new.id:  # it was asked for twice at the same moment
        await host.delete(new.id)
        return await way_to_rematch(host, journal, side, cookie, entropy)
    await host.database.indexes.enter(journal.hosted)  # back to the top of the opponent's lobby
    return seats.page_path(new.id, seats.chairs_of(new, cookie)[0])


async def earlier_self(database: Database, hosted: HostedGame, cookie: str) -> Person | None:
    """Who this device was in the game before, if a rematch's empty seat is meant for it."""
    side, old = seats.empty_side(hosted), await database.games.find(hosted.rematch_of)
    if side and old and Chair(old.seat(side.enemy).id) in seats.chairs_of(old, cookie):
        return old.seat(side.enemy).person
    return None


async def _way_into(
    host: Host, new: HostedGame, old: HostedGame, side: Side, cookie: str
) -> str | None:
    """None if someone who has no opponent to wait for may as well begin another."""
    online = old.mode is GameMode.ONLINE
    if not online and new.progress.stage is Stage.OVER:
        return None
    if seats.empty_side(new) is side.enemy:
        return seats.invite_path(new)
    chair = Chair(new.seat(side.enemy).id) if online else seats.chairs(new)[0]
    if not seats.may_sit(new, chair, cookie):
        person = old.seat(side).person
        if person and person.link_hash == seats.person_in(new, chair).earlier_link_hash:
            await (await host.room(new.id)).journal.change(changes.admit(chair, cookie))
        elif online:
            raise Declined("The rematch was taken up on another device: open its private link")
        else:
            return None
    return seats.page_path(new.id, chair)


def _swapped(hosted: HostedGame, side: Side, entropy: str) -> creation.NewGame:
    """The same terms, with the sides swapped."""
    return creation.NewGame(
        scenario=hosted.scenario,
        mode=hosted.mode,
        side=side.enemy,
        level=hosted.seat(side.enemy).bot or Level.VETERAN,
        options=hosted.options,
        name=hosted.seat(side).name,
        entropy=entropy,
        public=hosted.public,
        clock=hosted.clock,
        assistance=hosted.assistance,
        rated=bool(hosted.rated),
        seats=len(hosted.team(side)),
    )
