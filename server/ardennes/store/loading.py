"""The thread in which games are set up, decoded and rebuilt.

There is one, since more would share the interpreter, and each slow the event loop further.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Value = TypeVar("Value")

_THREAD = ThreadPoolExecutor(1, "loading")


async def in_loading_thread(work: Callable[[*Arguments], Value], *arguments: *Arguments) -> Value:
    return await asyncio.get_running_loop().run_in_executor(_THREAD, work, *arguments)
