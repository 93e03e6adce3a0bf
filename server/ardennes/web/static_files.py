"""The pages' files, from memory. A game's page needs some 170, and a crowd comes all at once."""

import gzip
from pathlib import Path
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import NotModifiedResponse, StaticFiles
from starlette.types import Scope

KEPT = ("*.js", "*.css", "*.svg")


class _Kept(NamedTuple):
    file: Path
    changed: int
    headers: dict[str, str]
    gzipped: bytes


class KeptStaticFiles(StaticFiles):
    """Scripts, stylesheets and icons are read at start-up, and again if they change."""

    def __init__(self, directory: Path) -> None:
        super().__init__(directory=directory)
        files = [file for pattern in KEPT for file in directory.rglob(pattern)]
        self._kept = {str(file.relative_to(directory)): _read(file) for file in files}

    async def get_response(self, path: str, scope: Scope) -> Response:
        asked, kept = Headers(scope=scope), self._kept.get(path)
        is_plain = scope["method"] != "GET" or "gzip" not in asked.get("accept-encoding", "")
        if is_plain or not kept or (changed := _changed(kept.file)) is None:
            return await super().get_response(path, scope)
        if changed != kept.changed:
            kept = self._kept[path] = _read(kept.file)
        if self.is_not_modified(headers := Headers(kept.headers), asked):
            return NotModifiedResponse(headers)
        return Response(kept.gzipped, headers=kept.headers | {"content-encoding": "gzip"})


def _read(file: Path) -> _Kept:
    facts = file.stat()
    usual = FileResponse(file, stat_result=facts).headers
    headers = {name: usual[name] for name in ("content-type", "etag", "last-modified")}
    headers["vary"] = "Accept-Encoding"
    return _Kept(file, facts.st_mtime_ns, headers, gzip.compress(file.read_bytes()))


def _changed(file: Path) -> int | None:
    try:
        return file.stat().st_mtime_ns
    except OSError:
        return None
