"""What the host can do to a game, a chat line or an account. Each says what it has done."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress

from msgspec.structs import replace

from ardennes.formats.accounts import Account
from ardennes.formats.hosted import Stage
from ardennes.hosting.accounts import deletion, held_games, names, recovery, sessions
from ardennes.hosting.declined import Declined
from ardennes.hosting.games.host import Host
from ardennes.store import keys
from ardennes.store.chat import SignedLine
from ardennes.store.database import Database
from ardennes.store.games import DamagedGame, NoSuchGame

log = logging.getLogger(__name__)


async def accounts(database: Database) -> list[Account]:
    return sorted(await database.accounts.everyone(), key=lambda account: -account.created)


async def account_named(database: Database, name: str) -> Account:
    account = await names.find(database, name)
    if account is None:
        raise Declined("No account has that name")
    return account


async def require_game(database: Database, game_id: str) -> None:
    """It may be damaged."""
    if not await database.redis.exists(*(keys.game(game_id, part) for part in keys.GAME_PARTS)):
        raise Declined("There is no such game")


async def remove_game(host: Host, game_id: str) -> str:
    await require_game(host.database, game_id)
    hosted = None
    with suppress(NoSuchGame, DamagedGame):  # the lists then drop it as they are read
        hosted = await host.database.games.hosted(game_id)
    await host.delete(game_id)
    if hosted:
        await host.database.indexes.remove(hosted)
    log.info("Game %s was removed.", game_id, extra={"event": "removed", "game": game_id})
    return f"Game {game_id} is removed."


async def chat_of(database: Database, game_id: str) -> dict[str, SignedLine]:
    """By their marks."""
    await require_game(database, game_id)
    return await database.chat.by_mark(game_id)


async def remove_line(host: Host, game_id: str, mark: str) -> str:
    if mark not in await chat_of(host.database, game_id):
        raise Declined("That game has no such line")
    await host.database.chat.remove(game_id, [mark])
    return "The line is removed."


async def _ban(host: Host, account: Account) -> str:
    """Its challenges are withdrawn. Its opponents win on the clock, or by claiming the game."""
    await sessions.amend(host.database, account.id, lambda now: replace(now, is_banned=True))
    for hosted in await held_games.listed(host.database, account.id):
        waiting = hosted.progress.stage is Stage.WAITING
        if waiting and hosted.occupants[0].account == account.id:
            await remove_game(host, hosted.id)
    return f"{account.name} is banned."


async def _unban(host: Host, account: Account) -> str:
    await sessions.amend(host.database, account.id, lambda now: replace(now, is_banned=False))
    await host.database.results.put_back_on_ladder(account.id)
    return f"{account.name} is no longer banned."


async def _grant(host: Host, account: Account) -> str:
    await sessions.amend(host.database, account.id, lambda now: replace(now, is_admin=True))
    return f"{account.name} can now open /admin."


async def _revoke(host: Host, account: Account) -> str:
    await sessions.amend(host.database, account.id, lambda now: replace(now, is_admin=False))
    return f"{account.name} can no longer open /admin."


async def _reset_password(host: Host, account: Account) -> str:
    """An intruder may have set the other ways in, so they all go."""
    database, code = host.database, recovery.new_code()

    def reset(now: Account) -> Account:
        opened = replace(now, recovery_hash=recovery.hash_of(code))
        return replace(opened, password_hash="", passkeys=(), sessions=())

    await sessions.amend(database, account.id, reset)
    if email := await database.contacts.email(account.id):
        await database.contacts.amend(account.id, email, replace(email, recovers=False))
    return f"{account.name} is signed out, and can set a new password at /recover with: {code}"


async def _delete(host: Host, account: Account) -> str:
    await host.database.schedule.tick()  # the command line has no heartbeat to read the clock
    await deletion.delete(host, account)
    return f"{account.name} is deleted."


ON_ACCOUNTS: dict[str, Callable[[Host, Account], Awaitable[str]]] = {
    "ban": _ban,
    "unban": _unban,
    "reset-password": _reset_password,
    "delete-account": _delete,
    "grant": _grant,
    "revoke": _revoke,
}
