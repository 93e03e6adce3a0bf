"""A Redis Cluster on loopback, with or without replicas."""

import asyncio
import socket
import subprocess
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, Self

import redis

from ardennes.store.server.binaries import find_binary
from fault_injection.servers import PATIENCE

SLOTS = [(0, 5460), (5461, 10922), (10923, 16383)]


class Node:
    def __init__(self, folder: Path, port: int, bus: int, settings: str) -> None:
        self.port, self.bus, self._folder, self._settings = port, bus, folder, settings
        self.client = redis.Redis("127.0.0.1", port, retry=None)
        folder.mkdir()
        self.start()

    def start(self) -> None:
        ports = ["--port", str(self.port), "--cluster-port", str(self.bus)]
        self._process = subprocess.Popen(
            [find_binary().path, *self._settings.split(), *ports],
            cwd=self._folder,
            stdout=subprocess.DEVNULL,
        )

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def ask(self, *command: object) -> Any:
        """`None` while it cannot answer."""
        with suppress(redis.RedisError):
            return self.client.execute_command(*command)
        return None

    @property
    def is_primary(self) -> bool:
        return bool((self.ask("INFO", "replication") or {}).get("role") == "master")

    @property
    def is_ready(self) -> bool:
        return bool((self.ask("CLUSTER INFO") or {}).get("cluster_state") == "ok")

    @property
    def is_paired(self) -> bool:
        link = self.ask("INFO", "replication") or {}
        return bool(link.get("master_link_status") == "up" or link.get("connected_slaves"))


class Cluster:
    """Three primaries. `url` is the plain one of the first."""

    NODES = len(SLOTS)
    SETTINGS = "--bind 127.0.0.1 --cluster-enabled yes --appendonly yes"

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._nodes: list[Node] = []

    def __enter__(self) -> Self:
        with ExitStack() as held:
            probes = (socket.create_server(("127.0.0.1", 0)) for _ in range(2 * self.NODES))
            ports = [held.enter_context(probe).getsockname()[1] for probe in probes]
        for port, bus in zip(ports[::2], ports[1::2], strict=True):
            self._nodes.append(Node(self._folder / str(port), port, bus, self.SETTINGS))
        self.url = f"redis://127.0.0.1:{ports[0]}"
        try:
            asyncio.run(self._form())
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        for node in self._nodes:
            node.kill()
            node.client.close()

    async def _form(self) -> None:
        first = self._nodes[0]
        await _until(lambda: all(node.ask("PING") for node in self._nodes))
        for epoch, node in enumerate(self._nodes, start=1):
            node.ask("CLUSTER SET-CONFIG-EPOCH", epoch)
        for primary, slots in zip(self._nodes, SLOTS, strict=False):
            primary.ask("CLUSTER ADDSLOTSRANGE", *slots)
        for node in self._nodes[1:]:
            node.ask("CLUSTER MEET", "127.0.0.1", first.port, first.bus)
        await _until(lambda: all(node.is_ready for node in self._nodes))


class ReplicatedCluster(Cluster):
    """Each primary has a replica, which takes over when it is killed."""

    NODES = 2 * len(SLOTS)
    SETTINGS = (
        f"{Cluster.SETTINGS} --cluster-node-timeout 1500 --repl-diskless-sync-delay 0 "
        "--cluster-replica-validity-factor 0 --repl-ping-replica-period 1"
    )

    def __init__(self, folder: Path, chance: Random) -> None:
        super().__init__(folder)
        self._chance = chance
        self._killed: Node | None = None

    def kill(self) -> None:
        self._killed = self._chance.choice([node for node in self._nodes if node.is_primary])
        self._killed.kill()

    async def recover(self) -> None:
        """The killed node comes back only once its replica has taken over, and so follows it."""
        if killed := self._killed:
            await _until(lambda: sum(node.is_primary for node in self._nodes) == len(SLOTS))
            killed.start()
            self._killed = None
        await _until(lambda: all(node.is_ready and node.is_paired for node in self._nodes))

    async def _form(self) -> None:
        await super()._form()
        for primary, replica in zip(self._nodes[:3], self._nodes[3:], strict=True):
            name = primary.ask("CLUSTER MYID")
            await _until(partial(replica.ask, "CLUSTER REPLICATE", name))
        await self.recover()


async def _until(condition: Any) -> None:
    async with asyncio.timeout(PATIENCE):
        while not await asyncio.to_thread(condition):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
