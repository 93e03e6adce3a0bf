"""What a `BackgroundProcess` runs. Jobs come in on its input, and news goes back on its output."""

import gc
import pickle
import signal
import struct
import sys
import traceback
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from types import SimpleNamespace
from typing import Any

PROGRAM = f"from {__name__} import main; main()"
LENGTH = struct.Struct("!I")
COLLECT_EVERY = 50_000
STOP = signal.SIGUSR1

Tell = Callable[[Any], None]
"""Passes on how far the work has come."""


class News(Enum):
    PROGRESS = auto()
    DONE = auto()
    FAILED = auto()


Message = tuple[News, Any]


class Overran(Exception):
    """The work took more processor time than it was allowed."""


class Stopped(BaseException):
    """The work is no longer wanted. It is no `Exception`, so that the work cannot swallow it."""


def frame(value: object) -> list[bytes]:
    """In parts, among which long bytes, such as an upload, stand uncopied."""
    parts: list[bytes] = []
    pickle.dump(value, SimpleNamespace(write=parts.append))
    return [LENGTH.pack(sum(map(len, parts))), *parts]


def main() -> None:
    gc.set_threshold(COLLECT_EVERY)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then stops this
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(STOP, signal.SIG_IGN)
    signal.signal(signal.SIGPROF, _overrun)
    jobs = sys.stdin.buffer
    while header := jobs.read(LENGTH.size):
        _send(*_do(*pickle.loads(jobs.read(*LENGTH.unpack(header)))))


def _do(work: Callable[..., object], arguments: Any, keywords: Any, seconds: float) -> Message:
    """Nothing of the job outlives this, since it may be large, and the next long in coming."""
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        signal.signal(STOP, _stop)
        value = work(partial(_send, News.PROGRESS), *arguments, **keywords)
        signal.signal(STOP, signal.SIG_IGN)
    except (Exception, Stopped) as error:
        signal.signal(STOP, signal.SIG_IGN)
        error.add_note(traceback.format_exc())  # a pickled exception leaves its trace behind
        return News.FAILED, error
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
    return News.DONE, value


def _send(news: News, value: object) -> None:
    sys.stdout.buffer.writelines(frame((news, value)))
    sys.stdout.buffer.flush()


def _stop(*_: object) -> None:
    raise Stopped


def _overrun(*_: object) -> None:
    raise Overran
