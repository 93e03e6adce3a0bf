"""`ardennes serve`: Redis, then the web workers, until told to stop."""

import logging
import os
import signal
import socket
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from ardennes.cli import logs
from ardennes.cli.logs import LogFormat
from ardennes.cli.stored import REDIS_VARIABLES, data_folder

APP_FACTORY = "ardennes.web.app:create_app"


def serve(
    host: Annotated[
        str,
        typer.Option(envvar="ARDENNES_HOST", help="Address to listen on; 0.0.0.0 lets others in."),
    ] = "127.0.0.1",
    port: Annotated[
        int,
        typer.Option(
            envvar=["ARDENNES_PORT", "PORT"], min=0, max=65535, help="Port; 0 picks a free one."
        ),
    ] = 8000,
    data_dir: Annotated[
        Path | None,
        typer.Option(
            envvar="ARDENNES_DATA_DIR",
            help="Folder in which the built-in Redis keeps the games.",
            show_default="your user data folder",
        ),
    ] = None,
    redis_url: Annotated[
        str | None,
        typer.Option(envvar=REDIS_VARIABLES, help="Keep the games in this Redis, and start none."),
    ] = None,
    cold_storage: Annotated[
        str | None,
        typer.Option(
            envvar="ARDENNES_COLD_STORAGE",
            help="A folder, or s3://BUCKET/PREFIX, that takes packed games out of Redis.",
        ),
    ] = None,
    wait_for_replicas: Annotated[
        int,
        typer.Option(
            envvar="ARDENNES_WAIT_FOR_REPLICAS",
            min=0,
            help="Show nothing until this many of your Redis's replicas have it.",
        ),
    ] = 0,
    workers: Annotated[
        int, typer.Option(envvar="ARDENNES_WORKERS", min=1, help="Number of server processes.")
    ] = 1,
    content: Annotated[
        Path | None,
        typer.Option(envvar="ARDENNES_CONTENT", help="Folder of your own scenarios and maps."),
    ] = None,
    log_format: Annotated[
        LogFormat, typer.Option(envvar=logs.VARIABLE, help="Plain text, or one JSON object a line.")
    ] = LogFormat.TEXT,
    metrics_token: Annotated[
        str | None,
        typer.Option(
            envvar="ARDENNES_METRICS_TOKEN", help="Serve /metrics to whoever bears this token."
        ),
    ] = None,
) -> None:
    """Run the game server, and a Redis for it unless you name one."""
    from ardennes.cli.workers import WorkerFailed, Workers
    from ardennes.hosting.notices import settings as notice_settings
    from ardennes.store.server import connection, replicas
    from ardennes.store.server.embedded import EmbeddedRedis

    os.environ[logs.VARIABLE] = log_format
    logs.configure()
    try:
        notice_settings.configured()
    except notice_settings.BadSettings as error:
        _fail(str(error))
    if content is not None:
        if not content.is_dir():
            _fail(f"The content folder {content} does not exist.")
        os.environ["ARDENNES_CONTENT"] = str(content.resolve())
    # Someone meant to name a Redis. On a hosting platform, the default folder would not last a day.
    if not redis_url and data_dir is None and "" in (redis_url, *map(os.getenv, REDIS_VARIABLES)):
        _fail(
            "The Redis URL is empty. Attach a Redis and set REDIS_URL, "
            "or choose a folder on a lasting disk with --data-dir."
        )
    if wait_for_replicas and not redis_url:
        _fail("The built-in Redis has no replicas to wait for. Name your own with --redis-url.")
    os.environ[replicas.VARIABLE] = str(wait_for_replicas)

    if cold_storage:
        _use_cold_storage(cold_storage)

    _exit_on_signals()
    try:
        with ExitStack() as running:
            listener = running.enter_context(_listen(host, port))
            if redis_url:
                for warning in connection.durability_warnings(redis_url):
                    logs.say(warning, logging.WARNING)
                redis_url = connection.within_client_limit(connection.explicit(redis_url), workers)
            else:
                redis = running.enter_context(EmbeddedRedis(data_folder(data_dir)))
                redis_url = redis.url
                logs.say(f"Games are kept in {redis.data_dir}, by {redis.binary}.")
            os.environ["ARDENNES_REDIS_URL"] = redis_url
            if metrics_token:  # the workers add up their figures through files
                figures = running.enter_context(tempfile.TemporaryDirectory(prefix="ardennes-"))
                os.environ["ARDENNES_METRICS_TOKEN"] = metrics_token
                os.environ["PROMETHEUS_MULTIPROC_DIR"] = figures

            pool = running.enter_context(Workers(APP_FACTORY, listener, workers))
            logs.say(f"Ardennes is at {_address(listener)} (Ctrl-C stops it)")
            pool.supervise()
    except (connection.RedisUnavailable, WorkerFailed) as error:
        _fail(str(error))


def _use_cold_storage(place: str) -> None:
    import asyncio

    from ardennes.store.cold_storage import VARIABLE, ColdStorage, ColdStorageAway

    try:
        storage = ColdStorage(place)
    except ColdStorageAway as error:
        _fail(str(error))
    os.environ[VARIABLE] = place
    try:
        asyncio.run(storage.pack_ids("none"))
    except ColdStorageAway as error:  # live games need none of it
        logs.say(str(error), logging.WARNING)


def _fail(reason: str) -> NoReturn:
    logs.say(reason, logging.ERROR)
    raise typer.Exit(1)


def _exit_on_signals() -> None:
    """Turn the first stop signal into an orderly exit, which later ones cannot cut short."""
    stops = [signal.SIGINT, signal.SIGTERM]
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:  # Respect `nohup`.
        stops.append(signal.SIGHUP)

    def stop(*_: object) -> NoReturn:
        for number in stops:
            signal.signal(number, signal.SIG_IGN)
        raise SystemExit(0)

    for number in stops:
        signal.signal(number, stop)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError):
        _fail(f"Cannot listen on {host!r}: no such address. Choose another with --host.")
    except OSError as error:
        reason = os.strerror(error.errno or 0).lower()
        _fail(f"Cannot listen on {host} port {port}: {reason}. Try another --port or --host.")


def _address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if host in ("0.0.0.0", "::"):  # Browsers refuse to open these.
        host = "localhost"
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
