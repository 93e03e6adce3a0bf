"""The list of a visitor's scenarios, the ways to start one, and the editor's own page."""

import hashlib
from datetime import UTC, datetime
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from ardennes.content.editing import documents
from ardennes.formats.drafts import Document
from ardennes.formats.hosted import Stage
from ardennes.hosting import limits
from ardennes.hosting.editor import drafts, moments, publishing
from ardennes.rules.terms import Audience
from ardennes.web.bodies import form_of
from ardennes.web.context import host_of, seat_of
from ardennes.web.editor.context import draft_id_of, standard_of, summary_of
from ardennes.web.editor.published import NO_SUCH_SCENARIO
from ardennes.web.pages import templates
from ardennes.web.visitor import identity_of


class _Start(Struct):
    scenario: str = ""
    """One of the host's or a published one. Without it, the draft is blank."""
    ticket: str = ""


class _Moment(Struct):
    number: Annotated[int, Meta(ge=1)]
    viewpoint: Audience | None = None
    ticket: str = ""


def _moment(seconds: int) -> str:
    when = datetime.fromtimestamp(seconds, UTC)
    return f"{when.day} {when:%b %Y, %H:%M} UTC"


templates.env.filters["moment"] = _moment


async def workshop(request: Request) -> Response:
    host, owner = host_of(request), identity_of(request)
    if request.method == "POST":
        return await _start(request)
    context = {
        "scenarios": await publishing.on_offer(host.database, host.scenarios, ""),
        "drafts": await host.database.drafts.of(owner),
        "published": await host.database.published.of(owner),
        "most": drafts.MOST_DRAFTS,
    }
    return templates.TemplateResponse(request, "editor/list.html", context)


async def _start(request: Request) -> Response:
    host, wanted = host_of(request), await form_of(request, _Start)
    document: Document | None
    if not wanted.scenario:
        standard = standard_of(request)
        document = await drafts.in_turn("starting", lambda: documents.blank_document(standard))
    elif setup := host.scenarios.get(wanted.scenario):
        document = await drafts.in_turn("starting", lambda: documents.document_of(setup))
    else:
        document = await publishing.document_at(host.database, wanted.scenario)
    if not document:
        raise HTTPException(404, NO_SUCH_SCENARIO)
    return await _open(request, document, wanted)


async def play_on(request: Request) -> Response:
    room, _ = await seat_of(request)
    if room.journal.hosted.progress.stage is not Stage.OVER:
        raise HTTPException(403, "A scenario can be made of a game once it is over.")
    wanted, database = await form_of(request, _Moment), host_of(request).database
    limits.spend("downloads")
    document = await moments.document_at(database, room, wanted.viewpoint, wanted.number)
    return await _open(request, document, wanted)


async def _open(request: Request, document: Document, wanted: _Start | _Moment) -> Response:
    """A form that is sent twice has one ticket, and makes one draft."""
    sent = msgspec.json.encode([request.url.path, wanted])
    draft_id = wanted.ticket and hashlib.sha256(sent).hexdigest()[:16]
    database, owner = host_of(request).database, identity_of(request)
    draft_id = await drafts.create(database, owner, document, draft_id)
    return RedirectResponse(f"/editor/{draft_id}", 303)


async def editor_page(request: Request) -> Response:
    context = {"draft": await summary_of(request)}
    return templates.TemplateResponse(request, "editor/editor.html", context)


async def delete(request: Request) -> Response:
    """One that has gone already is no error, since the form may have been sent twice."""
    await drafts.delete(host_of(request).database, identity_of(request), draft_id_of(request))
    return RedirectResponse("/editor", 303)


ROUTES = [
    Route("/editor", workshop, methods=["GET", "POST"]),
    Route("/editor/{draft}", editor_page),
    Route("/editor/{draft}/delete", delete, methods=["POST"]),
    Route("/games/{game}/{chair}/play-on", play_on, methods=["POST"]),
]
