"""Computer players at the ends of real sockets, playing from what those sockets were sent."""

from ardennes.bots.levels import Level
from ardennes.bots.player import Player
from ardennes.rules.terms import Side


async def play_side(socket, side, seed="match", orders=None, until=lambda _clock: False):
    """Play one side to the end of the game, for that many orders, or until its clock suits."""
    player, given = Player(Level.VETERAN, Side(side), seed), 0
    while given != orders:
        await socket.until(lambda: socket.clock["side"] == side or socket.clock.get("outcome"))
        if socket.clock.get("outcome") or until(socket.clock):
            break
        await socket.give(player.next_order(socket.view))
        given += 1
    return given
