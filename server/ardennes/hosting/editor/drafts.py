"""Making, saving and checking a visitor's drafts."""

import secrets
import time
from collections.abc import Callable, Mapping
from typing import TypeVar

import msgspec

from ardennes.content.checking.scenarios import AuthoredSetup
from ardennes.content.drafts.draft import LONGEST_NAME
from ardennes.content.editing.findings import check_document
from ardennes.formats.drafts import Document, DraftSummary
from ardennes.hosting import limits, queues
from ardennes.hosting.declined import Declined
from ardennes.store.database import Database
from ardennes.store.drafts import Saved, pack, parts_of
from ardennes.wording.plurals import counted

MOST_DRAFTS = 100
MOST_PART_BYTES = 2_000_000

Value = TypeVar("Value")


class BadPart(Exception):
    """It is not something that can be kept, whatever problems a draft may have."""


async def in_turn(purpose: str, work: Callable[[], Value]) -> Value:
    """In a thread. Each purpose has its own allowance, so that much checking cannot stop a save."""
    async with queues.EDITING.turn("", purpose) as run:
        return await run(work)


async def create(database: Database, owner: str, document: Document, draft_id: str = "") -> str:
    """If the owner has a draft of that id already, it is left as it is."""
    draft_id = draft_id or secrets.token_hex(8)
    if await save(database, owner, draft_id, 0, parts_of(document)) is Saved.FULL:
        raise Declined(f"You have {MOST_DRAFTS} drafts, which is the most. Delete one to go on.")
    return draft_id


async def save(
    database: Database, owner: str, draft_id: str, replaces: int, parts: Mapping[str, bytes]
) -> Saved:
    """Replaces some of its parts, unless another tab has saved since the revision it `replaces`."""
    limits.spend("saves")
    storage, before = limits.Meter("storage"), await database.drafts.summary(owner, draft_id)
    title, packed = await in_turn("saving", lambda: (_title_in(parts), pack(parts)))
    growth = sum(map(len, packed.values())) - await database.drafts.sizes(owner, draft_id, packed)
    if growth > 0:
        storage.require_some_left()
    title = title or (before.title if before else "")
    new = DraftSummary(draft_id, title, replaces + 1, int(time.time()))
    saved = await database.drafts.save(owner, new, replaces, packed, MOST_DRAFTS)
    if saved is Saved.SAVED and growth > 0:
        storage.charge(growth / limits.MEGABYTE)
    return saved


async def delete(database: Database, owner: str, draft_id: str) -> None:
    await database.balances.forget(owner, draft_id)
    await database.drafts.delete(owner, draft_id)


async def playable(document: Document) -> AuthoredSetup:
    setup, findings = await in_turn("checking", lambda: check_document(document))
    if not setup:
        errors = sum(not finding.warning for finding in findings)
        raise Declined(f"The draft has {counted(errors, 'problem')} to be mended first.")
    return setup


def _title_in(parts: Mapping[str, bytes]) -> str:
    """Empty if the scenario is not among them. Each is read, so that it can be read again."""
    title = ""
    for name, data in parts.items():
        if len(data) > MOST_PART_BYTES:
            raise BadPart(f"The {name} is larger than {MOST_PART_BYTES // limits.MEGABYTE} MB.")
        try:
            values = msgspec.json.decode(data, type=dict)
            _require_shallow(values)
        except (msgspec.MsgspecError, ValueError, RecursionError) as error:
            raise BadPart(f"The {name} cannot be read: {str(error)[:100]}.") from None
        if name == "scenario":
            title = " ".join(str(values.get("title") or "").split())[:LONGEST_NAME] or "Untitled"
    return title


def _require_shallow(value: object, depth: int = 8) -> None:
    if isinstance(value, dict | list):
        if not depth:
            raise ValueError("it is nested too deeply")
        for inner in value.values() if isinstance(value, dict) else value:
            _require_shallow(inner, depth - 1)
