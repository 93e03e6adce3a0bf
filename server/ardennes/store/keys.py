"""Every Redis key and channel. A game's keys share a hash tag, so a cluster keeps them together."""

PREFIX = "ardennes"
PUBLIC = f"{PREFIX}:public"
CHALLENGES = f"{PREFIX}:challenges"
DUE = f"{PREFIX}:due"
SERVICE_TIME = f"{PREFIX}:service-time"
GAME_PARTS = ("meta", "log", "orders", "chat")


def game(game_id: str, part: str) -> str:
    return f"{PREFIX}:{{{game_id}}}:{part}"


def channel(game_id: str) -> str:
    return game(game_id, "signals")


def content(digest: str) -> str:
    return f"{PREFIX}:content:{digest}"


def player(device: str) -> str:
    return f"{PREFIX}:player:{device}"
