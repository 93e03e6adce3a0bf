"""Compressing what a game stores, with zstd and a dictionary of what entries usually say.

An entry is too short to compress well alone. Every stored game needs its dictionary, so the file
never changes: a better one would take the next number, which each frame carries.
"""

import sys
import zlib
from functools import cache
from pathlib import Path

from ardennes.formats.versions import TooNew

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

DICTIONARY = 1
QUICK, MIDDLING, TIGHT = 1, 12, 16
"""Levels. The last saves a tenth more for five times the work, and higher ones almost nothing."""
GZIP_LEVEL = 5
"""For what goes to a browser."""

_ZSTD, _ZLIB = b"\x28\xb5\x2f\xfd", b"\x78"


def dictionary_path(number: int) -> Path:
    return Path(__file__).with_name(f"entries-{number}.zdict")


class Compressor:
    """Setting one up takes longer than compressing an entry, so keep it."""

    def __init__(self, level: int) -> None:
        options: dict[int, int] = {
            zstd.CompressionParameter.compression_level: level,
            zstd.CompressionParameter.checksum_flag: True,
        }
        self._zstd = zstd.ZstdCompressor(options=options, zstd_dict=_dictionary())

    def __call__(self, data: bytes) -> bytes:
        return self._zstd.compress(data, zstd.ZstdCompressor.FLUSH_FRAME)


def decompress(data: bytes) -> bytes:
    """Damage is a `ValueError`. The first release has plain entries, and snapshots in zlib."""
    try:
        if not data.startswith(_ZSTD):
            return zlib.decompress(data) if data.startswith(_ZLIB) else data
        if (number := zstd.get_frame_info(data).dictionary_id) > DICTIONARY:
            raise TooNew("compression dictionary", number, DICTIONARY)
        return zstd.decompress(data, _dictionary())
    except (zstd.ZstdError, zlib.error) as error:
        raise ValueError(str(error)) from error


@cache
def _dictionary() -> zstd.ZstdDict:
    return zstd.ZstdDict(dictionary_path(DICTIONARY).read_bytes())
