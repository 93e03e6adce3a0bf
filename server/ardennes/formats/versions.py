"""Reading a stored value of any format up to today's, and refusing a later format or edition."""

from collections.abc import Callable, Mapping
from typing import Any, Final, TypeVar

import msgspec

from ardennes.rules.model.edition import EDITIONS

FORMAT: Final = 2

Shape = TypeVar("Shape")
Upgrade = Callable[[dict[str, Any]], None]
"""Rewrites, in place, a value's JSON in one format as the next format has it."""


class TooNew(Exception):
    """A later release wrote it. Saving it from here could lose what this one does not know of."""

    def __init__(self, what: str, found: int, known: int) -> None:
        super().__init__(f"it is in {what} {found}, and this server knows only up to {known}")


class Stamp(msgspec.Struct):
    """What every stored value has, in every format."""

    format: int
    edition: int = 1


def require_known(found: int) -> None:
    if found > FORMAT:
        raise TooNew("format", found, FORMAT)


def reader(shape: type[Shape], upgrades: Mapping[int, Upgrade]) -> Callable[[bytes], Shape]:
    """`upgrades` is keyed by the format that each starts from. Damage is a `MsgspecError`."""
    decode, stamp = msgspec.json.Decoder(shape).decode, msgspec.json.Decoder(Stamp).decode

    def read(data: bytes) -> Shape:
        found, edition = msgspec.structs.astuple(stamp(data))
        require_known(found)
        if edition not in EDITIONS:
            raise TooNew("rules edition", edition, max(EDITIONS))
        if found not in upgrades:
            return decode(data)
        value = msgspec.json.decode(data)
        try:
            for older in range(found, FORMAT):
                upgrades[older](value)
        except (AttributeError, LookupError, TypeError) as error:
            raise msgspec.ValidationError(f"it is not in format {found}: {error!r}") from None
        return msgspec.convert(value | {"format": FORMAT}, shape)

    return read
