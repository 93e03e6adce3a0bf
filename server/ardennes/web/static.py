"""Static files, with scripts and styles kept gzipped in memory: a game page asks for 130."""

import gzip
import os
from functools import lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope


class PackedFiles(StaticFiles):
    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        plain = super().file_response(full_path, stat_result, scope, status_code)
        accepted = "gzip" in Headers(scope=scope).get("accept-encoding", "")
        is_text = Path(full_path).suffix in (".js", ".css")
        if not (accepted and is_text and isinstance(plain, FileResponse)):
            return plain
        headers = {name: plain.headers[name] for name in ("content-type", "etag", "last-modified")}
        headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
        return Response(_packed(Path(full_path), stat_result.st_mtime_ns), status_code, headers)


@lru_cache(maxsize=512)
def _packed(path: Path, _version: int) -> bytes:
    return gzip.compress(path.read_bytes(), mtime=0)
