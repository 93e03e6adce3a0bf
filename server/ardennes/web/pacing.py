"""Lets a crowd's requests in a few at a time, so that the orders of other games go in between."""

import asyncio

from starlette.types import ASGIApp, Receive, Scope, Send

AT_A_TIME = 2
"""Requests begun in one pass of the event loop. An order needs several passes."""


class Pacing:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._places = asyncio.Semaphore(AT_A_TIME)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with self._places:
            await asyncio.sleep(0)
        await self._app(scope, receive, send)
