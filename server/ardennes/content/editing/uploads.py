"""Files that an author has sent, with any zip among them opened. None touches the disk."""

import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path, PureWindowsPath

from ardennes.content.files import ContentError
from ardennes.content.reading.csv_file import SHEETS
from ardennes.content.reading.text_file import MOST_BYTES, within_limit

MOST_FILES = 20
MOST_UNPACKED_BYTES = 4 * MOST_BYTES
_WANTED = (".toml", *SHEETS)

_PLAIN_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
"""The others are unpacked whole, however little is asked for."""
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError)


def bare_name(name: str) -> Path:
    """Without its folders, which a browser does not send."""
    return Path(PureWindowsPath(name).name[-100:] or "file")


def unpacked(sent: Mapping[str, bytes]) -> dict[Path, bytes]:
    files: dict[Path, bytes] = {}
    for name, data in sent.items():
        path = bare_name(name)
        within_limit(path, data)
        for inner, held in (
            _members(path, data) if path.suffix.lower() == ".zip" else [(path, data)]
        ):
            if inner in files:
                raise ContentError(f"{inner}: there are two files of this name")
            files[inner] = within_limit(inner, held)
            if len(files) > MOST_FILES or sum(map(len, files.values())) > MOST_UNPACKED_BYTES:
                most = f"{MOST_FILES} files and {MOST_UNPACKED_BYTES // 1_000_000} MB"
                raise ContentError(f"{path}: an import may have up to {most} in all")
    return files


def _members(path: Path, data: bytes) -> Iterator[tuple[Path, bytes]]:
    """Pictures, folders and the hidden files that a Mac adds are passed over."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for member in archive.infolist():
                name = bare_name(member.filename)
                if name.name.startswith((".", "~")) or name.suffix.lower() not in _WANTED:
                    continue
                if member.flag_bits & 1:
                    raise ContentError(f"{path}: has a password; zip the files without one")
                if member.compress_type not in _PLAIN_METHODS:
                    raise ContentError(f"{path}: is packed in an unusual way; make a plain zip")
                with archive.open(member) as file:
                    yield name, file.read(MOST_BYTES + 1)
    except _DAMAGED as error:
        raise ContentError(f"{path}: cannot be read as a zip ({str(error)[:100]})") from error
