"""Bare orders for Ardennes, the peer and the floor: 50 games each, under one load generator."""

import json
import shutil
import subprocess
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from pathlib import Path
from statistics import mean

from websockets.asyncio.client import ClientConnection

from ardennes.engine.game import Game, Transition
from ardennes.rules.terms import Side
from benchmarks import campaigns, load, pages, recording, seating, servers
from benchmarks.campaigns import GAMES
from benchmarks.commits import Commit
from benchmarks.load import Dialect, Exchange, Match
from benchmarks.machine import CACHE, Figures, say
from benchmarks.turns import Load

PEER = "boardgame.io@0.50.2"
PEER_ORDERS = 100
FLOOR_ORDERS = 400

_PEER = Dialect(update=b'42/bench,["update"', refusal=b"44", ping=b"2", pong="3")


@asynccontextmanager
async def ardennes(commit: Commit | None = None) -> AsyncIterator[Load]:
    page, (starts, scripts, notes) = pages.Page.of(commit), _games(recording.EDITION.get())
    with servers.ardennes(commit=commit) as server:
        ids = await campaigns.plant(server.redis_url, starts, commit)
        matches = [
            await seating.match(server.address, id_, [pages.as_sent(page, each) for each in script])
            for id_, script in zip(ids, scripts, strict=True)
        ]
        yield Load(server.pid, matches, notes)


@cache
def _games(_edition: int) -> tuple[list[Transition], list[list[Exchange]], Figures]:
    """Where each begins, its orders, and what they are like."""
    starts, scripts, on_map, seen, kinds = [], [], [], [], Counter[str]()
    for steps in campaigns.stretches():
        starts.append(steps[0])
        scripts.append(seating.script(steps))
        on_map += [len(step.game.truth.units) for step in steps]
        kinds.update(type(step.entry.order).__name__ for step in steps[1:])
        seen += [_share_seen(steps[-1].game, side) for side in Side]
    told = [len(exchange.awaited) > 2 for script in scripts for exchange in script]
    notes: Figures = {
        "fewest_units": min(on_map),
        "most_units": max(on_map),
        "share_of_units_that_the_enemy_sees": round(mean(seen), 2),
        "share_of_orders_that_the_enemy_sees": round(mean(told), 2),
        "kinds": dict(kinds.most_common()),
    }
    return starts, scripts, notes


def _share_seen(game: Game, side: Side) -> float:
    return len(game.view(side.enemy).army(side)) / len(game.truth.army(side))


@asynccontextmanager
async def peer(mode: str = "production") -> AsyncIterator[Load]:
    variables = {"NODE_PATH": str(_install_peer()), "NODE_ENV": mode}
    with servers.process(["node", str(Path(__file__).with_name("peer.cjs"))], variables) as server:
        matches = []
        for game in map(str, range(GAMES)):
            sockets = [await _join_peer(server.address, game, player) for player in "01"]
            script = [_peer_move(game, number) for number in range(PEER_ORDERS)]
            matches.append(Match(_PEER, sockets, script))
        yield Load(server.pid, matches, {"version": PEER})


untuned_peer = partial(peer, "development")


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


@asynccontextmanager
async def floor(commit: Commit | None = None) -> AsyncIterator[Load]:
    update = seating.DIALECT.update
    message = json.dumps({"type": "update", "filler": "x" * 200}, separators=(",", ":"))
    script = [Exchange(0, message, [(0, update), (1, update)])] * FLOOR_ORDERS
    with servers.ardennes(["benchmarks.floor"], commit) as server:
        matches = []
        for game in range(GAMES):
            sockets = [await load.open_socket(f"{server.address}/{game}") for _ in Side]
            matches.append(Match(seating.DIALECT, sockets, script))
        yield Load(server.pid, matches)
