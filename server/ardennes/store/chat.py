"""A game's chat, which stands outside its log and its numbering."""

from typing import Literal

import msgspec
from redis.asyncio import Redis

from ardennes.rules.terms import Audience
from ardennes.store import keys

KEPT_LINES = 1000

# A line takes the game's lifetime, so that none outlives an unstarted or deleted game.
_SAY = """#!lua
local lifetime = redis.call('TTL', KEYS[1])
if lifetime == -2 then return end
redis.call('XADD', KEYS[2], 'MAXLEN', ARGV[1], '*', 'line', ARGV[2])
if lifetime > 0 then redis.call('EXPIRE', KEYS[2], lifetime) end
redis.call('PUBLISH', ARGV[3], 'chat')
"""


class ChatLine(msgspec.Struct, frozen=True):
    speaker: Audience
    name: str
    text: str
    format: Literal[1] = 1


class ChatStore:
    def __init__(self, redis: Redis) -> None:
        self._redis = redis
        self._say = redis.register_script(_SAY)

    async def say(self, game_id: str, line: ChatLine) -> None:
        await self._say(
            keys=[keys.game(game_id, "meta"), keys.game(game_id, "chat")],
            args=[KEPT_LINES, msgspec.json.encode(line), keys.channel(game_id)],
        )

    async def after(self, game_id: str, mark: str = "0") -> tuple[str, list[ChatLine]]:
        """The lines after a mark, and the mark of the last."""
        lines = []
        for place, fields in await self._redis.xrange(keys.game(game_id, "chat"), f"({mark}") or ():
            if isinstance(place, bytes) and fields:
                mark = place.decode()
                lines.append(msgspec.json.decode(fields[b"line"], type=ChatLine))
        return mark, lines
