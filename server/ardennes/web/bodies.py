"""Reading a request's body, within a limit: as bytes, as JSON or as a form."""

from collections.abc import Mapping
from io import BytesIO
from typing import TypeVar
from urllib.parse import parse_qsl

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

Body = TypeVar("Body")

MOST_BYTES = 8 * 1024


async def body_of(request: Request, most: int = MOST_BYTES) -> bytes:
    """Copied as it comes, since joining a long one at the end would hold up the event loop."""
    body = BytesIO()
    try:
        async for chunk in request.stream():
            body.write(chunk)
            if body.tell() > most:
                raise HTTPException(413, f"The request is longer than {most:,} bytes.")
    except ClientDisconnect:
        raise HTTPException(400, "The request was cut off.") from None
    return body.getvalue()


async def json_of(request: Request, kind: type[Body], most: int = MOST_BYTES) -> Body:
    try:
        return msgspec.json.decode(await body_of(request, most), type=kind)
    except (msgspec.MsgspecError, ValueError, RecursionError) as error:
        raise _unreadable("request", error) from None


async def fields_of(request: Request, *, with_blanks: bool = False) -> dict[str, str]:
    return dict(parse_qsl((await body_of(request)).decode(errors="replace"), with_blanks))


async def form_of(request: Request, kind: type[Body], *, with_blanks: bool = False) -> Body:
    return typed_form(await fields_of(request, with_blanks=with_blanks), kind)


def typed_form(fields: Mapping[str, object], kind: type[Body]) -> Body:
    try:
        return msgspec.convert(fields, kind, strict=False)
    except msgspec.ValidationError as error:
        raise _unreadable("form", error) from None


def _unreadable(what: str, error: Exception) -> HTTPException:
    return HTTPException(400, f"The {what} cannot be read: {str(error)[:200]}.")
