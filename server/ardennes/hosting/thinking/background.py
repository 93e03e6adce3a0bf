"""A child process that does one piece of work at a time, at the lowest priority.

Its limit is in processor time, so neither waiting for a turn nor a busy machine counts against
a piece of work. It keeps its caches from one to the next, and ends when its parent does.
"""

import asyncio
import os
import pickle
import signal
import socket
import subprocess
import sys
from collections.abc import Callable
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from ardennes.hosting.thinking import child
from ardennes.hosting.thinking.child import LENGTH, News, Tell

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")

LOWEST_PRIORITY = 19
STOP_REQUESTS = 40
STOP_PAUSE_SECONDS = 0.05
"""A request is repeated, as one that comes before the work has begun is not heard."""


class ProcessLost(Exception):
    """It was killed from outside, or crashed. The next piece of work starts another."""


class _Line(NamedTuple):
    replies: asyncio.StreamReader
    jobs: asyncio.StreamWriter


class BackgroundProcess:
    def __init__(self, cpu_seconds: float) -> None:
        """Work that takes longer raises `Overran`."""
        self._cpu_seconds = cpu_seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._line: _Line | None = None
        self._turn = asyncio.Lock()

    async def run(
        self,
        work: Callable[Concatenate[Tell, Arguments], Value],
        progress: Tell,
        *arguments: Arguments.args,
        **keywords: Arguments.kwargs,
    ) -> Value:
        """`work` is a module's function. What it tells goes to `progress`; cancelling stops it."""
        job = child.frame((work, arguments, keywords, self._cpu_seconds))
        async with self._turn:
            exchange = asyncio.create_task(self._exchange(job, progress))
            try:
                await asyncio.wait([exchange])
                news, value = exchange.result()
            except asyncio.CancelledError:
                await self._interrupt(exchange)
                raise
            except Exception as error:
                await self._bury()
                if isinstance(error, EOFError | ConnectionError):
                    raise ProcessLost from error
                raise
        if news is News.FAILED:
            raise value
        return value  # type: ignore[no-any-return]

    async def stop(self) -> None:
        self._signal(signal.SIGKILL)
        async with self._turn:
            await self._bury()

    def _signal(self, number: int) -> None:
        if self._process:
            self._process.send_signal(number)

    async def _bury(self) -> None:
        self._signal(signal.SIGKILL)
        process, line, self._process, self._line = self._process, self._line, None, None
        if line:
            line.jobs.transport.abort()
        if process:
            await asyncio.to_thread(process.wait)

    async def _interrupt(self, exchange: "asyncio.Task[child.Message]") -> None:
        """The process is spared if it will stop, since other games' players live in it."""
        try:
            for _ in range(STOP_REQUESTS):
                if exchange.done():
                    break
                self._signal(child.STOP)
                await asyncio.wait([exchange], timeout=STOP_PAUSE_SECONDS)
        finally:
            if exchange.cancel() or exchange.cancelled() or exchange.exception():
                await asyncio.wait([exchange])
                await self._bury()

    def _start(self) -> socket.socket:
        """Not as uvloop does it, which is to copy the whole worker while its games wait."""
        ours, its = socket.socketpair()
        with its:
            command = sys.executable, "-P", "-c", child.PROGRAM
            self._process = subprocess.Popen(command, stdin=its.fileno(), stdout=its.fileno())
        # From here, so that even its start-up gives way to the worker.
        os.setpriority(os.PRIO_PROCESS, self._process.pid, LOWEST_PRIORITY)
        return ours

    async def _exchange(self, job: list[bytes], progress: Tell) -> child.Message:
        self._line = self._line or _Line(*await asyncio.open_connection(sock=self._start()))
        replies, jobs = self._line
        jobs.writelines(job)
        await jobs.drain()
        while True:
            [length] = LENGTH.unpack(await replies.readexactly(LENGTH.size))
            news, value = pickle.loads(await replies.readexactly(length))
            if news is not News.PROGRESS:
                return news, value
            progress(value)
