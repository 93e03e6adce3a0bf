"""What an editor's request refers to."""

import re

from starlette.exceptions import HTTPException
from starlette.requests import Request

from ardennes.formats.drafts import Document, DraftSummary
from ardennes.rules.model.scenario import Setup
from ardennes.web.context import host_of
from ardennes.web.visitor import identity_of

NO_SUCH_DRAFT = "You have no such draft. A draft is private to the browser or account that made it."
_DRAFT_ID = re.compile(r"[0-9a-f]{16}")


def draft_id_of(request: Request) -> str:
    draft_id: str = request.path_params["draft"]
    if not _DRAFT_ID.fullmatch(draft_id):
        raise HTTPException(404, NO_SUCH_DRAFT)
    return draft_id


async def summary_of(request: Request) -> DraftSummary:
    drafts = host_of(request).database.drafts
    if summary := await drafts.summary(identity_of(request), draft_id_of(request)):
        return summary
    raise HTTPException(404, NO_SUCH_DRAFT)


async def draft_of(request: Request) -> tuple[DraftSummary, Document]:
    drafts = host_of(request).database.drafts
    if stored := await drafts.read(identity_of(request), draft_id_of(request)):
        return stored
    raise HTTPException(404, NO_SUCH_DRAFT)


def standard_of(request: Request) -> Setup:
    """The campaign, which has the host's standard map and charts. Failing that, another battle."""
    scenarios = host_of(request).scenarios
    if not scenarios:
        raise HTTPException(503, "This server has no scenario whose map the editor could use.")
    return scenarios.get("campaign") or next(iter(scenarios.values()))
