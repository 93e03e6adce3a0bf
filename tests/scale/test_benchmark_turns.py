"""The benchmark's servers take turns, so that a drift in the machine's speed meets them all."""

import os
from itertools import groupby

from benchmarks import turns
from benchmarks.load import Match
from benchmarks.seating import DIALECT


class NotedMatch(Match):
    def __init__(self, server, orders, given):
        super().__init__(DIALECT, [], range(orders))
        self.server, self.given = server, given

    async def give(self, order):
        self.given.append((self.server, order))
        self.update_sizes.append(order)


async def test_servers_alternate_and_only_the_first_tenth_of_their_orders_is_untimed():
    given, lengths = [], {"ours": 224, "peer": 100}
    loads = [turns.Load(os.getpid(), [NotedMatch(*each, given)]) for each in lengths.items()]
    await turns.take_turns(loads)
    assert [server for server, _ in groupby(server for server, _ in given)] == [*lengths] * 30
    for name, length in lengths.items():
        assert [order for server, order in given if server == name] == list(range(length))
    ours, peer = (load.figures() for load in loads)
    assert (ours["orders"], peer["orders"]) == (202, 90)
    assert peer["bytes_per_update"] == round((10 + 99) / 2)
