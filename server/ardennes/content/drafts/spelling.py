"""Words, numbers and hex ids as people and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from ardennes.rules.model.hexes import Hex

_BRITISH = {"armor": "armour", "defense": "defence", "color": "colour"}
_BLANKS = re.compile(r"(?:[^\S\n]|[\x00-\x09\x0b-\x1f\x7f-\x9f])+")
_TERMINAL_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_NUMBER = re.compile(
    r"[+-]?(?:[0-9]{1,9}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})(?:[eE][+-]?[0-9]{1,2})?"
)
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
# A spreadsheet drops the leading zero, adds decimals or groups the thousands.
_HEX = re.compile(r"""(?:'|=")?(?:([0-9]{3,4})(?:[.,]0+)?|([1-9])[,. '’]([0-9]{3}))"?""")
# "#REF!", "#NAME?", "#N/A" and their translations, LibreOffice's "Err:502", and a narrow column.
_FORMULA_ERROR = re.compile(r"#[¡¿]?[A-ZÀ-Þ][A-ZÀ-Þ/0_.]+[!?]|#N/?[ABDV]|Err:\d{3}|#{3,}")


class Misspelt(ValueError):
    """A value that cannot be read. The message gives the value and the fix."""


def tidy(text: str) -> str:
    """Text without stray spaces, control characters or a terminal's colours. Line breaks stay."""
    text = _TERMINAL_CODE.sub("", unicodedata.normalize("NFC", text))
    lines = _BLANKS.sub(" ", text).strip().split("\n")
    return "\n".join(line.strip() for line in lines)


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """The form in which keys and choices are compared: "Defense PR" gives "defence_pr"."""
    word = re.sub(r"(?<=[a-z]{2})(?=[A-Z])", "_", tidy(word)).casefold()
    for american, british in _BRITISH.items():
        word = word.replace(american, british)
    return re.sub(r"[\s_-]+", "_", word)


def shown(value: object) -> str:
    """A value, short and safe enough for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, int) and abs(value) > 10**20:
        return "a huge number"
    text = repr(value) if isinstance(value, str) else str(value)
    return text if len(text) <= 50 else f"{text[:47]}..."


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message: the nearest choice, or else all of them if they are few."""
    folded = {fold(choice): choice for choice in choices}
    if close := get_close_matches(fold(word[:50]), folded, n=1):
        return f"; did you mean {folded[close[0]]!r}?"
    return f"; use one of: {', '.join(folded.values())}" if 0 < len(folded) <= 12 else ""


def is_formula_error(cell: str) -> bool:
    return bool(_FORMULA_ERROR.fullmatch(cell))


def number(value: object) -> float:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    text = tidy(value).replace("−", "-").rstrip("% ") if isinstance(value, str) else ""
    if _GROUPED.fullmatch(text):
        raise Misspelt(f"{shown(value)} may be thousands or a decimal; write it with no separator")
    if not _NUMBER.fullmatch(text):
        raise Misspelt(f"{shown(value)} is not a number")
    return float(text.replace(",", "."))


def truth(value: object) -> bool:
    word = fold(value) if isinstance(value, str) else value
    if word in (True, "true", "yes", "on", "1"):
        return True
    if word in (False, "false", "no", "off", "0"):
        return False
    raise Misspelt(f"{shown(value)} is neither true nor false")


def hex_id(value: object) -> Hex:
    text = tidy(value) if isinstance(value, str) else shown(value)
    if match := _HEX.fullmatch(text):
        hex_ = (match[1] or match[2] + match[3]).zfill(4)
        if "00" not in (hex_[:2], hex_[2:]):
            return hex_
    raise Misspelt(f'{shown(value)} is not a hex; write its column and row, as in "0305"')
