"""Reaching a server's Redis from the command line, whether or not the server is running."""

import tempfile
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn, TypeVar
from urllib.parse import quote

import typer
from platformdirs import user_data_path

if TYPE_CHECKING:
    from ardennes.store.database import Database

REDIS_VARIABLES = ["ARDENNES_REDIS_URL", "REDIS_URL"]

Value = TypeVar("Value")
DataDir = Annotated[
    Path | None,
    typer.Option(
        envvar="ARDENNES_DATA_DIR",
        help="The built-in Redis's folder. A server may be running on it.",
        show_default="your user data folder",
    ),
]
RedisUrl = Annotated[
    str | None,
    typer.Option(envvar=REDIS_VARIABLES, help="Use this Redis instead."),
]


def data_folder(chosen: Path | None) -> Path:
    return (chosen or user_data_path("ardennes", appauthor=False)).expanduser().resolve()


def place(context: typer.Context, folder: Path | None, url: str | None) -> tuple[Path, str | None]:
    """A folder that was typed outranks a URL that merely lies in the environment."""
    sources = [context.get_parameter_source(name) for name in ("data_dir", "redis_url")]
    typed = [bool(source and source.name == "COMMANDLINE") for source in sources]
    return data_folder(folder), None if typed == [True, False] else url


def require_games(folder: Path, url: str | None) -> None:
    if not url and not (folder / "redis").is_dir():
        fail(f"No games are kept in {folder}. Name their place with --data-dir or --redis-url.")


def run(folder: Path, url: str | None, job: "Callable[[Database], Awaitable[Value]]") -> Value:
    import asyncio

    from ardennes.store.backup_file import BadBackup
    from ardennes.store.database import UNAVAILABLE, Database
    from ardennes.store.server.connection import RedisUnavailable

    async def work(url: str) -> Value:
        database = Database(url)
        try:
            return await job(database)
        finally:
            await database.close()

    try:
        with _redis(folder, url) as address:
            return asyncio.run(work(address))
    except (BadBackup, RedisUnavailable, OSError) as error:
        fail(str(error))
    except UNAVAILABLE as error:
        fail(f"Redis failed part of the way through, and it is safe to try again: {error}")


@contextmanager
def _redis(folder: Path, url: str | None) -> Iterator[str]:
    from ardennes.store.server.connection import durability_warnings
    from ardennes.store.server.embedded import SOCKET_NAME, EmbeddedRedis, running_pid

    if url:
        durability_warnings(url)  # for its one-line explanation of a Redis that cannot be used
        yield url
    elif running_pid(folder):
        # By way of a link, since the folder's own path may be too long for a socket.
        with tempfile.TemporaryDirectory(prefix="ardennes-", dir="/tmp") as private:
            link = Path(private, "redis")
            link.symlink_to(folder / "redis")
            yield f"unix://{quote(str(link / SOCKET_NAME))}"
    else:
        with EmbeddedRedis(folder) as embedded:
            yield embedded.url


def fail(reason: str) -> NoReturn:
    typer.echo(f"Error: {reason}", err=True)
    raise typer.Exit(1)
