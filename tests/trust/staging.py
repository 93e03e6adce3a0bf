"""What several of these tests set up: a Redis, a battle with secrets, an assault, a command."""

import asyncio
import tempfile
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace
from typer.testing import CliRunner

from ardennes.cli.main import app
from ardennes.content.library import load_scenario
from ardennes.store import archive, keys
from ardennes.store.server.embedded import EmbeddedRedis
from support.processes import CONTENT, PATIENCE
from support.sockets import Device

SAMPLES = Path(__file__).parent / "samples"
AUTHOR, RIVAL = "Sample Author", "Sample Rival"
CROSSROADS = load_scenario(CONTENT / "crossroads.toml")
ASSAULT = {"type": "assault", "target": "0610", "units": ["sappers"]}


class Visitor(Device):
    """From an address of its own, as a proxy on this machine would report it."""

    def __init__(self, server, number):
        super().__init__(server)
        self.address = f"192.0.2.{number}"

    @property
    def headers(self):
        return super().headers | {"X-Forwarded-For": self.address}


@contextmanager
def own_redis():
    """In a folder with a short path, so that its URL is the same if it is started again."""
    with (
        tempfile.TemporaryDirectory(prefix="ardennes-", dir="/tmp") as folder,
        EmbeddedRedis(Path(folder)) as redis,
    ):
        yield redis


def add_outposts(folder):
    """Crossroads with rolled weather, and two entrenched units in each side's far corner."""
    rows = [
        "recluse,us,1 Test,Recluse Battalion,Recluse,infantry,battalion,3,,6,6,0,6,6,leg,6,,,0201",
        "skulker,german,2 Test,Skulkers,Skulker,infantry,battalion,3,,6,6,0,6,6,leg,6,,,1111",
    ]
    units = (folder / "crossroads.csv").read_text() + "".join(f"{row},,,\n" for row in rows)
    (folder / "outposts.csv").write_text(units)
    scenario = (folder / "crossroads.toml").read_text().replace('"crossroads', '"outposts')
    scenario += 'depots = [{ hex = "1111", days = 3 }]\n'  # the German table comes last
    dug_in = 'entrenchments = ["0201", "0202", "1011", "1111"]'
    (folder / "outposts.toml").write_text(scenario.replace("historical_weather = true", dug_in))


def move(unit, *path):
    return {"type": "move", "units": [unit], "path": list(path)}


async def eventually(condition):
    """The first true value of `await condition()`."""
    async with asyncio.timeout(PATIENCE):
        while not (value := await condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return value


async def notices_settle(database, game_id):
    """Until a game has no notice waiting, which takes in the warning of any running clock."""

    async def is_done():
        if await database.redis.exists(keys.game(game_id, "outbox")):
            return False
        waiting = await database.redis.hkeys(keys.notices("waiting"))
        return not any(id_.decode().startswith(game_id) for id_ in waiting)

    await eventually(is_done)


async def stored(database, game_id):
    """All that Redis holds for a game, but for its outbox, which any worker may empty."""
    return replace(await archive.read(database, game_id), outbox=[])


def position(socket):
    """The first view that a socket was sent."""
    view = socket.of_type("view")[0]
    return view["number"], view["patch"], view["reports"]


async def close_with_the_enemy(us):
    """From the start of Crossroads to the point at which `ASSAULT` can be given."""
    await us.end_phases(2)
    await us.give(move("sappers", "0607", "0608", "0609"))
    await us.end_phases(2)


def run(*arguments, **options):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], **options)


async def ardennes(*arguments, **options):
    """A command that has an event loop of its own."""
    return await asyncio.to_thread(run, *arguments, **options)
