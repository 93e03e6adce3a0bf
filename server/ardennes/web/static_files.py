"""The pages' files, from memory. A game's page needs some 170, and a crowd comes all at once."""

import asyncio
import gzip
from pathlib import Path
from typing import NamedTuple

from cachetools import LRUCache
from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Scope

MOST_KEPT = 1000


class _Kept(NamedTuple):
    file: Path
    changed: int
    headers: dict[str, str]
    gzipped: bytes


class KeptStaticFiles(StaticFiles):
    def __init__(self, directory: Path) -> None:
        super().__init__(directory=directory)
        self._kept: LRUCache[str, _Kept] = LRUCache(MOST_KEPT)

    async def get_response(self, path: str, scope: Scope) -> Response:
        asked = Headers(scope=scope)
        if scope["method"] != "GET" or "gzip" not in asked.get("accept-encoding", ""):
            return await super().get_response(path, scope)
        if not (kept := self._kept.get(path)) or _changed(kept.file) != kept.changed:
            response = await super().get_response(path, {**scope, "headers": []})
            assert isinstance(response, FileResponse)
            kept = self._kept[path] = await asyncio.to_thread(_read, response)
        if self.is_not_modified(headers := Headers(kept.headers), asked):
            return NotModifiedResponse(headers)
        return Response(kept.gzipped, headers=kept.headers | {"content-encoding": "gzip"})


def _read(response: FileResponse) -> _Kept:
    assert response.stat_result
    file, changed = Path(response.path), response.stat_result.st_mtime_ns
    headers = {name: response.headers[name] for name in ("content-type", "etag", "last-modified")}
    return _Kept(
        file, changed, headers | {"vary": "Accept-Encoding"}, gzip.compress(file.read_bytes())
    )


def _changed(file: Path) -> int | None:
    try:
        return file.stat().st_mtime_ns
    except OSError:
        return None
