"""Ardennes, the peer and the floor in turn, each with 50 games under the same load generator."""

import json
import shutil
import subprocess
from collections import Counter
from contextlib import aclosing
from itertools import islice
from pathlib import Path
from statistics import mean

from websockets.asyncio.client import ClientConnection

from ardennes.engine.game import Game
from ardennes.rules.terms import Side
from ardennes.store.database import Database
from benchmarks import load, seating, servers
from benchmarks.load import Dialect, Exchange, Match
from benchmarks.machine import CACHE, Figures, say
from benchmarks.recording import recording

GAMES = 50
PEER = "boardgame.io@0.50.2"
PEER_ORDERS = 100
FLOOR_ORDERS = 400

_PEER = Dialect(update=b'42/bench,["update"', refusal=b"44", ping=b"2", pong="3")


async def ardennes() -> Figures:
    """Each game takes its own fiftieth of one recorded campaign, so that every turn is played."""
    campaign = recording("campaign")
    steps, share = campaign.steps(), len(campaign.orders) // GAMES
    last, planted, on_map, seen, kinds = next(steps), [], [], [], Counter[str]()
    with servers.ardennes() as server:
        async with aclosing(Database(server.redis_url)) as database:
            for _ in range(GAMES):
                part = [last, *islice(steps, share)]
                planted.append((await seating.plant(database, last), seating.script(part)))
                last = part[-1]
                on_map += [len(step.game.truth.units) for step in part]
                kinds.update(type(step.entry.order).__name__ for step in part[1:])
                seen += [_share_seen(last.game, side) for side in Side]
        matches = [await seating.match(server.address, *game) for game in planted]
        figures = await load.flat_out(matches, server.pid)
    told = [len(exchange.awaited) > 2 for _, script in planted for exchange in script]
    return figures | {
        "fewest_units": min(on_map),
        "most_units": max(on_map),
        "share_of_units_that_the_enemy_sees": round(mean(seen), 2),
        "share_of_orders_that_the_enemy_sees": round(mean(told), 2),
        "kinds": dict(kinds.most_common()),
    }


def _share_seen(game: Game, side: Side) -> float:
    return len(game.view(side.enemy).army(side)) / len(game.truth.army(side))


async def untuned_peer() -> Figures:
    return await peer("development")


async def peer(mode: str = "production") -> Figures:
    variables = {"NODE_PATH": str(_install_peer()), "NODE_ENV": mode}
    with servers.process(["node", str(Path(__file__).with_name("peer.cjs"))], variables) as server:
        matches = []
        for game in map(str, range(GAMES)):
            sockets = [await _join_peer(server.address, game, player) for player in "01"]
            script = [_peer_move(game, number) for number in range(PEER_ORDERS)]
            matches.append(Match(_PEER, sockets, script))
        return await load.flat_out(matches, server.pid) | {"version": PEER}


def _install_peer() -> Path:
    folder = CACHE / PEER
    if not (folder / "node_modules" / ".package-lock.json").exists():
        if not shutil.which("npm"):
            raise SystemExit("Error: The peer needs Node.js and npm.")
        say(f"Installing {PEER} in {folder}...")
        quietly = ["--no-audit", "--no-fund", "--ignore-scripts", "--loglevel=error"]
        command = ["npm", "install", "--prefix", str(folder), *quietly, PEER]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return folder / "node_modules"


async def _join_peer(address: str, game: str, player: str) -> ClientConnection:
    """Socket.IO's handshake, and then boardgame.io's."""
    socket = await load.open_socket(f"{address}/socket.io/?EIO=4&transport=websocket")
    await load.expect(socket, b"0", _PEER)
    await socket.send("40/bench,")
    await load.expect(socket, b"40/bench", _PEER)
    await socket.send(_event("sync", game, player, None, 2))
    await load.expect(socket, b'42/bench,["matchData"', _PEER)
    return socket


def _peer_move(game: str, number: int) -> Exchange:
    move = {"type": "move", "args": [2 * number % 300, 2000 + number], "playerID": "0"}
    message = _event("update", {"type": "MAKE_MOVE", "payload": move}, number, game, "0")
    return Exchange(0, message, [(0, _PEER.update), (1, _PEER.update)])


def _event(*parts: object) -> str:
    return f"42/bench,{json.dumps(parts)}"


async def floor() -> Figures:
    update = seating.DIALECT.update
    message = json.dumps({"type": "update", "filler": "x" * 200}, separators=(",", ":"))
    script = [Exchange(0, message, [(0, update), (1, update)])] * FLOOR_ORDERS
    with servers.ardennes(["benchmarks.floor"]) as server:
        matches = []
        for game in range(GAMES):
            sockets = [await load.open_socket(f"{server.address}/{game}") for _ in Side]
            matches.append(Match(seating.DIALECT, sockets, script))
        return await load.flat_out(matches, server.pid)
