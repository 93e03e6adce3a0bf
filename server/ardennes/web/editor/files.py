"""A draft's files, in and out."""

from msgspec import Struct
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ardennes.content.editing.exporting import Export
from ardennes.content.editing.importing import read_files
from ardennes.content.editing.uploads import MOST_UNPACKED_BYTES
from ardennes.content.files import ContentError
from ardennes.formats.drafts import Document
from ardennes.hosting import limits, queues
from ardennes.hosting.editor import drafts
from ardennes.web.api import json_response
from ardennes.web.bodies import json_of
from ardennes.web.editor.context import draft_of, standard_of

MEDIA_TYPES = {"zip": "application/zip", "toml": "application/toml", "csv": "text/csv"}


class _Files(Struct):
    files: dict[str, bytes]
    """By name, in base64."""


async def import_files(request: Request) -> Response:
    """It only reads them. The page puts the result in the draft, as an edit that can be undone."""
    (_, document), standard = await draft_of(request), standard_of(request)
    limits.spend("saves")
    sent = await json_of(request, _Files, MOST_UNPACKED_BYTES * 3 // 2)
    try:
        async with queues.UPLOADS.turn("", "editor") as run:
            return json_response(await run(lambda: read_files(sent.files, document, standard)))
    except ContentError as error:
        return json_response({"error": "Nothing was imported.", "problems": error.problems}, 400)


async def export_draft(request: Request) -> Response:
    return await download(request, (await draft_of(request))[1])


async def download(request: Request, document: Document) -> Response:
    if (kind := request.path_params["kind"]) not in MEDIA_TYPES:
        raise HTTPException(404, f"A scenario can be had as {', '.join(MEDIA_TYPES)}.")
    limits.spend("downloads")
    export = await drafts.in_turn("exporting", lambda: Export(document))
    if kind == "toml" and not export.fits_one_file:
        raise HTTPException(409, "It has a map or charts of its own, so it needs the zip.")
    data = await drafts.in_turn("exporting", getattr(export, kind))
    headers = {"Content-Disposition": f'attachment; filename="{export.name}.{kind}"'}
    return Response(data, 200, headers, MEDIA_TYPES[kind])


ROUTES = [
    Route("/api/drafts/{draft}/import", import_files, methods=["POST"]),
    Route("/api/drafts/{draft}/export.{kind}", export_draft),
]
