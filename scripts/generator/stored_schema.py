"""A JSON schema of everything that is stored, so that a change of format shows in review."""

import json

import msgspec

from ardennes.formats import (
    accounts,
    backup,
    contacts,
    drafts,
    entries,
    game_record,
    hosted,
    milestones,
    notices,
    pack,
    ratings,
)
from ardennes.rules.model.board import Map
from ardennes.rules.model.charts import Charts
from ardennes.rules.model.scenario import Scenario
from ardennes.store.chat import SignedLine

STORED = (
    entries.Entry,
    entries.Snapshot,
    pack.Pack,
    hosted.HostedGame,
    milestones.Milestone,
    ratings.Rating,
    ratings.Counted,
    game_record.WholeRecord,
    game_record.ViewRecord,
    SignedLine,
    accounts.Account,
    accounts.Shunned,
    accounts.Admission,
    accounts.Invitation,
    drafts.Document,
    drafts.DraftSummary,
    drafts.Publication,
    drafts.Balance,
    contacts.Contact,
    notices.WaitingNotice,
    Scenario,
    Map,
    Charts,
    backup.BackedUpContent,
    backup.BackedUpGame,
    backup.BackedUpKey,
    backup.BackupEnd,
)


def source() -> str:
    shapes, parts = msgspec.json.schema_components(STORED)
    # Comments are left out, so that the file changes only when a format does.
    definitions = {
        name: {key: value for key, value in part.items() if key not in ("title", "description")}
        for name, part in sorted(parts.items())
    }
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "$comment": "Made by scripts/generate. Do not edit. Packs and backups are MessagePack.",
        "anyOf": shapes,
        "$defs": definitions,
    }
    return json.dumps(schema, indent=1) + "\n"
