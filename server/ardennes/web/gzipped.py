"""Answering with JSON that is gzipped already, so that no request pays for compressing it."""

import gzip
from collections.abc import Iterator
from io import BytesIO

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

UNPACKED_AT_A_TIME = 256 * 1024


def gzipped_json(request: Request, packed: bytes) -> Response:
    if "gzip" in request.headers.get("accept-encoding", ""):
        headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        return Response(packed, 200, headers, "application/json")
    return StreamingResponse(_unpacked(packed), media_type="application/json")


def _unpacked(packed: bytes) -> Iterator[bytes]:
    with gzip.open(BytesIO(packed)) as file:
        while part := file.read(UNPACKED_AT_A_TIME):
            yield part
