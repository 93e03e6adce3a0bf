"""What a request refers to: the host, a game, a chair."""

import re
from contextlib import suppress

from msgspec.structs import replace
from redis import ResponseError
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request

from ardennes.formats.hosted import HostedGame
from ardennes.hosting import limits
from ardennes.hosting.accounts import names
from ardennes.hosting.accounts.doorman import Doorman
from ardennes.hosting.declined import Declined
from ardennes.hosting.editor import publishing
from ardennes.hosting.games import changes
from ardennes.hosting.games.host import Host
from ardennes.hosting.games.room import Room
from ardennes.hosting.lobby import creation, seats
from ardennes.hosting.lobby.seats import Chair
from ardennes.store.database import UNAVAILABLE
from ardennes.store.games import DamagedGame, NoSuchGame
from ardennes.web.guards import cookie_of
from ardennes.web.visitor import account_of

_GAME_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


def host_of(connection: HTTPConnection) -> Host:
    host: Host = connection.app.state.host
    return host


def doorman_of(connection: HTTPConnection) -> Doorman:
    doorman: Doorman = connection.app.state.doorman
    return doorman


async def shown_name(connection: HTTPConnection, typed: str) -> str:
    """The name under which a visitor takes a seat."""
    account = account_of(connection)
    return account.name if account else await names.for_guest(host_of(connection).database, typed)


async def room_of(connection: HTTPConnection) -> Room:
    game_id = connection.path_params["game"]
    if not _GAME_ID.fullmatch(game_id):
        raise NoSuchGame(game_id)
    try:
        return await host_of(connection).room(game_id)
    except ResponseError as error:
        if "WRONGTYPE" in str(error):  # waiting for Redis would not mend this
            raise DamagedGame(f"Game {game_id} is damaged: a key is of the wrong type") from error
        raise


async def seat_of(connection: HTTPConnection) -> tuple[Room, Chair]:
    """The game and chair in the address, if this device may sit there."""
    if connection.path_params["chair"] not in tuple(Chair):
        raise HTTPException(404, "A game has no such seat.")
    room, chair = await room_of(connection), Chair(connection.path_params["chair"])
    if not seats.may_sit(room.journal.hosted, chair, cookie_of(connection)):
        raise HTTPException(403, f"That seat is not yours. {_way_in(connection, room, chair)}")
    return room, chair


def _way_in(connection: HTTPConnection, room: Room, chair: Chair) -> str:
    if seats.is_an_accounts(room.journal.hosted, chair):
        return "If it is your account's, sign in."
    if seats.may_sit(room.journal.hosted, chair, connection.scope["player"]):
        return "This browser took it as a guest: bring it in from your account's page."
    return "To resume a game, open its private link."


async def take_seat(connection: HTTPConnection) -> tuple[Room, Chair]:
    """As `seat_of`, for a device that has come to play: it is put on record if it is not yet."""
    (room, chair), cookie = await seat_of(connection), cookie_of(connection)
    if seats.is_on_record(room.journal.hosted, chair, cookie):
        return room, chair
    with suppress(Declined, *UNAVAILABLE):  # its cookie serves until the next time
        await room.journal.change(changes.while_seated(chair, cookie, changes.admit(chair, cookie)))
    return await seat_of(connection)


async def create_game(request: Request, wanted: creation.NewGame, ticket: str = "") -> HostedGame:
    """The same ticket and terms, from the same device, give the same game."""
    host, cookie = host_of(request), cookie_of(request)
    setup = host.scenarios.get(wanted.scenario)
    setup = setup or await publishing.setup_of(host.database, wanted.scenario)
    if not setup:
        offered = ", ".join(host.scenarios)
        raise HTTPException(400, f'There is no scenario "{wanted.scenario}". There are: {offered}.')
    game_id = ticket and creation.id_for_ticket(ticket, wanted, cookie)
    if made := await host.database.games.find(game_id):
        return made
    limits.spend("games")
    wanted = replace(wanted, name=await shown_name(request, wanted.name))
    return await creation.create(host.database, setup, wanted, cookie, game_id=game_id)
