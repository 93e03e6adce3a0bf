import pytest

from support.sockets import Device


@pytest.fixture
async def host(server):
    async with Device(server) as device:
        yield device


@pytest.fixture
async def guest(server):
    async with Device(server) as device:
        yield device


@pytest.fixture
async def stranger(server):
    async with Device(server) as device:
        yield device


@pytest.fixture
async def online(host, guest):
    """A started game of Crossroads: the host plays US, and the guest German."""
    game = await host.create(mode="online", side="us")
    await guest.join(game)
    return game
