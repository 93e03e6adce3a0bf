"""A crowd's requests are let in a few at a time, with the event loop free in between."""

import asyncio
from itertools import groupby

from ardennes.web.pacing import AT_A_TIME, Pacing

CROWD = 25


async def test_other_work_goes_on_between_a_crowds_requests():
    events = []

    async def app(scope, receive, send):
        events.append("request")

    paced = Pacing(app)
    crowd = asyncio.gather(*(paced({}, None, None) for _ in range(CROWD)))
    while not crowd.done():
        events.append("other work")
        await asyncio.sleep(0)
    bursts = [len(list(run)) for event, run in groupby(events) if event == "request"]
    assert sum(bursts) == CROWD
    assert max(bursts) == AT_A_TIME


async def test_a_request_that_lasts_does_not_keep_the_next_out():
    everyone_in = asyncio.Barrier(CROWD)

    async def app(scope, receive, send):
        await everyone_in.wait()

    paced = Pacing(app)
    async with asyncio.timeout(10):
        ends = await asyncio.gather(*(paced({}, None, None) for _ in range(CROWD)))
    assert len(ends) == CROWD
