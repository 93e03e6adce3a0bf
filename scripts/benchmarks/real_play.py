"""Fifty campaigns, in which each order comes with all that the two players' pages ask about it."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from functools import cache

from ardennes.engine.game import Transition
from ardennes.rules.terms import Side
from benchmarks import campaigns, pages, recording, seating, servers
from benchmarks.commits import Commit
from benchmarks.load import Match
from benchmarks.machine import Figures
from benchmarks.pages import Act, Page, Traffic
from benchmarks.turns import Load

ORDERS = 100
"""In each game, from the start of its own fiftieth of the recording."""
ANSWER = b'{"type":"answer"'
AGENDA_STANDS = b'"same_outlook":true'


class RealMatch(Match):
    """Two pages. A latency runs from the first click until both have all their answers."""

    async def give(self, traffic: Traffic) -> None:
        sender, enemy = traffic.order.sender, 1 - traffic.order.sender
        for questions in traffic.before:
            await self._ask(sender, questions)
            await self._hear(sender, len(questions))
        await self._ask(sender, [traffic.order.message, *traffic.along])
        frames = await self.receive(traffic.order.awaited)
        await self._ask(sender, traffic.after)
        if enemy in frames and AGENDA_STANDS not in frames[enemy]:
            await self._ask(enemy, [traffic.enemy])
            await self._hear(enemy, 1)
        await self._hear(sender, len(traffic.along) + len(traffic.after))

    async def _ask(self, socket: int, messages: Sequence[str]) -> None:
        for message in messages:
            await self.sockets[socket].send(message)

    async def _hear(self, socket: int, answers: int) -> None:
        await self.receive([(socket, ANSWER)] * answers)


class _RealLoad(Load):
    def figures(self) -> Figures:
        asked = self.heard[ANSWER] / self.heard[seating.DONE]
        return super().figures() | {"questions_an_order": round(asked, 2)}


@asynccontextmanager
async def load(commit: Commit | None = None) -> AsyncIterator[Load]:
    page, (starts, scripts) = Page.of(commit), _games(recording.EDITION.get())
    with servers.ardennes(commit=commit) as server:
        ids = await campaigns.plant(server.redis_url, starts, commit)
        matches = [
            await match(server.address, id_, page, acts)
            for id_, acts in zip(ids, scripts, strict=True)
        ]
        yield _RealLoad(server.pid, matches)


async def match(address: str, game_id: str, page: Page, acts: Sequence[Act]) -> RealMatch:
    sockets = [await seating.sit(address, game_id, side) for side in Side]
    return RealMatch(seating.DIALECT, sockets, [pages.traffic(page, act) for act in acts])


@cache
def _games(_edition: int) -> tuple[list[Transition], list[list[Act]]]:
    starts, scripts = [], []
    for steps in campaigns.stretches():
        starts.append(steps[0])
        scripts.append(pages.acts(steps[: ORDERS + 1]))
    return starts, scripts
