"""Running a script for several games at once: one write to Redis, and one sync of its file."""

import asyncio
from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from redis.asyncio import Redis, RedisCluster
from redis.exceptions import NoScriptError

MOST_AT_ONCE = 24
"""A longer batch would leave the worker with nothing to do while Redis syncs it."""

Argument = str | bytes | int


class _Call(NamedTuple):
    keys: Sequence[str]
    args: Sequence[Argument]
    answer: asyncio.Future[Any]


class BatchedScript:
    """A call never waits for company: it joins those that came while Redis had the last batch."""

    def __init__(self, redis: Redis, source: str) -> None:
        self._redis = redis
        self._script = redis.register_script(source)
        self._waiting: deque[_Call] = deque()
        self._sender: asyncio.Task[None] | None = None

    async def __call__(self, keys: Sequence[str], args: Sequence[Argument]) -> Any:
        if isinstance(self._redis, RedisCluster):  # one slow node must not hold up the others
            return await self._script(keys=keys, args=args)
        call = _Call(keys, args, asyncio.get_running_loop().create_future())
        self._waiting.append(call)
        if self._sender is None:
            self._sender = asyncio.create_task(self._send_all())
        try:
            return await call.answer
        except NoScriptError:  # Redis has restarted, and so did not run it
            return await self._script(keys=keys, args=args)

    async def _send_all(self) -> None:
        waiting = self._waiting
        try:
            while waiting:
                batch = [waiting.popleft() for _ in range(min(len(waiting), MOST_AT_ONCE))]
                try:
                    answers = await self._send(batch)
                except Exception as error:  # those behind would only wait to fail likewise
                    batch += waiting
                    waiting.clear()
                    answers = [error] * len(batch)
                for call, answer in zip(batch, answers, strict=True):
                    _settle(call.answer, answer)
        finally:
            self._sender = None

    async def _send(self, batch: Sequence[_Call]) -> list[Any]:
        async with self._redis.pipeline(transaction=False) as pipe:
            for keys, args, _ in batch:
                pipe.execute_command("EVALSHA", self._script.sha, len(keys), *keys, *args)
            return await pipe.execute(raise_on_error=False)


def _settle(future: asyncio.Future[Any], answer: object) -> None:
    if future.cancelled():
        return
    if isinstance(answer, Exception):
        future.set_exception(answer)
    else:
        future.set_result(answer)
