"""Service time, and the games in which something is due to happen by itself.

Service time stands still while no server runs, so that downtime is charged to nobody's clock.
"""

from redis.asyncio import Redis

from ardennes.store import keys

LONGEST_TICK_SECONDS = 5
"""A longer silence from every worker counts as downtime."""

_TICK = """#!lua
local now = tonumber(redis.call('TIME')[1])
local state = redis.call('HMGET', KEYS[1], 'service', 'wall')
local service, gap = tonumber(state[1] or 0), now - tonumber(state[2] or 0)
if gap == 0 then return service end
if gap > 0 and gap <= tonumber(ARGV[1]) then service = service + gap end
redis.call('HSET', KEYS[1], 'service', service, 'wall', now)
return service
"""


class Schedule:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._tick = redis.register_script(_TICK)
        self.now = 0
        """Service time in seconds, as of the last tick."""

    async def tick(self) -> None:
        self.now = int(await self._tick(keys=[keys.SERVICE_TIME], args=[LONGEST_TICK_SECONDS]))

    async def expect(self, game_id: str, when: int) -> None:
        """Have a sweeper look at a game no later than this."""
        await self._redis.zadd(keys.DUE, {game_id: when}, lt=True)

    async def postpone(self, game_id: str, when: int | None) -> None:
        if when is None:
            await self._redis.zrem(keys.DUE, game_id)
        else:
            await self._redis.zadd(keys.DUE, {game_id: when})

    async def due(self, most: int) -> list[str]:
        members = await self._redis.zrangebyscore(keys.DUE, "-inf", self.now, start=0, num=most)
        return [member.decode() for member in members if isinstance(member, bytes)]
