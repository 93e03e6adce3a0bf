"""Reading, saving and checking a draft."""

from functools import lru_cache
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ardennes.content.editing import documents
from ardennes.content.editing.findings import check_document
from ardennes.content.editing.shapes import document_shape
from ardennes.formats.drafts import PARTS, Document
from ardennes.hosting.editor import drafts
from ardennes.rules.model.scenario import Setup
from ardennes.store.drafts import Saved
from ardennes.web.api import json_response
from ardennes.web.bodies import json_of
from ardennes.web.context import host_of
from ardennes.web.editor.context import NO_SUCH_DRAFT, draft_of, standard_of, summary_of
from ardennes.web.visitor import identity_of

MOST_SAVE_BYTES = len(PARTS) * drafts.MOST_PART_BYTES + 1000


class _Save(Struct, forbid_unknown_fields=True):
    """The parts that have changed since a revision."""

    revision: Annotated[int, Meta(ge=1)]
    scenario: Raw = Raw()
    map: Raw = Raw()
    charts: Raw = Raw()


async def read(request: Request) -> Response:
    """`?since=` a revision that is still the latest gives that number alone."""
    summary = await summary_of(request)
    if request.query_params.get("since") == str(summary.revision):
        return json_response({"revision": summary.revision})
    summary, document = await draft_of(request)
    return json_response({"revision": summary.revision, "document": document})


async def save(request: Request) -> Response:
    summary, database = await summary_of(request), host_of(request).database
    sent = await json_of(request, _Save, MOST_SAVE_BYTES)
    parts = {name: data for name in PARTS if (data := bytes(getattr(sent, name)))}
    try:
        saved = await drafts.save(database, identity_of(request), summary.id, sent.revision, parts)
    except drafts.BadPart as error:
        raise HTTPException(400, str(error)) from None
    if saved is Saved.STALE:
        raise HTTPException(409, "The draft has been changed elsewhere. Read it again.")
    if saved is Saved.GONE:
        raise HTTPException(404, NO_SUCH_DRAFT)
    return json_response({"revision": sent.revision + 1})


async def create(request: Request) -> Response:
    document = await json_of(request, Document, MOST_SAVE_BYTES)
    try:
        draft_id = await drafts.create(host_of(request).database, identity_of(request), document)
    except drafts.BadPart as error:
        raise HTTPException(400, str(error)) from None
    return json_response({"id": draft_id})


async def problems(request: Request) -> Response:
    summary, document = await draft_of(request)
    verdict = await drafts.in_turn("checking", lambda: check_document(document))
    return json_response({"revision": summary.revision, "problems": verdict.findings})


async def catalogue(request: Request) -> Response:
    standard = standard_of(request)
    data = await drafts.in_turn("starting", lambda: _catalogue(standard))
    return Response(data, media_type="application/json")


@lru_cache(maxsize=1)
def _catalogue(campaign: Setup) -> bytes:
    """What a document may hold, and the campaign's order of battle to draw on."""
    values = documents.scenario_values(documents.written_as(campaign), campaign.charts)
    forces = {key: values[key] for key in ("formations", "units")}
    return msgspec.json.encode({"shape": document_shape(), **forces})


ROUTES = [
    Route("/api/editor/catalogue", catalogue),
    Route("/api/drafts", create, methods=["POST"]),
    Route("/api/drafts/{draft}", read),
    Route("/api/drafts/{draft}", save, methods=["PUT"]),
    Route("/api/drafts/{draft}/problems", problems),
]
