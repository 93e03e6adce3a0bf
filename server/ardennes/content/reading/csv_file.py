"""An order of battle as a spreadsheet saves it: a CSV, or a sheet of a workbook."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from itertools import islice
from pathlib import Path

from msgspec.structs import fields

from ardennes.content.drafts.draft import UnitDraft
from ardennes.content.drafts.problems import Keys, Problem, Problems
from ardennes.content.drafts.spelling import fold, is_formula_error, shown, suggestion
from ardennes.content.files import ContentError
from ardennes.content.reading.formulas import unguarded
from ardennes.content.reading.text_file import WORKBOOKS, TextFile, read_bytes
from ardennes.content.reading.workbook import sheets_as_csv

SHEETS = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
COLUMNS = {field.encode_name: field.required for field in fields(UnitDraft)}
"""Each column, and whether it is required."""

_NEWER_COLUMNS = {"trait", "withdraws"}
"""A sheet from before these existed is complete without them."""
_REMARKS = ("note", "notes", "comment", "comments", "remark", "remarks", "source")
_ROWS_ABOVE_HEADER = 50
_TOTAL = re.compile(r"\b(?:(?:sub)?totals?|totaux|sum|summe|gesamt\w*)\b", re.IGNORECASE)


class CsvFile(TextFile):
    """Its `units` go by the number that a spreadsheet shows beside each row."""

    noun = "row"

    def __init__(self, path: Path, problems: Problems, data: bytes | None = None) -> None:
        data = read_bytes(path) if data is None else data
        super().__init__(path, _only_sheet(path, data) if data.startswith(WORKBOOKS) else data)
        try:
            delimiter, top = _find_header(path, self.text)
            (_, header), *rows = islice(enumerate(_rows(self.text, delimiter), 1), top - 1, None)
        except csv.Error as error:
            raise ContentError(f"{path}: cannot be read as CSV ({error})") from error
        columns = _read_header(problems, top, header)
        absent = [name for name, required in COLUMNS.items() if required and name not in columns]
        if absent:
            problems.note(("units", top), f"the header has no column for: {', '.join(absent)}")
        units = {}
        for number, row in rows:
            keys = ("units", number)
            if row != header and _holds_unit(problems, keys, row, columns):
                cells = zip(columns, row, strict=False)
                units[number] = {name: cell for name, cell in cells if cell and name in COLUMNS}
                for name in absent:
                    problems.set_aside((*keys, name))
        self.units = units

    def locate(self, keys: Keys) -> int:
        return Problem(keys, "").unit or 0


def _only_sheet(path: Path, workbook: bytes) -> bytes:
    """The sheet with a header row. To pick one of two would silently lose the other's units."""
    sheets, headed = sheets_as_csv(path, workbook), []
    for name, text in sheets.items():
        with suppress(ContentError, csv.Error):
            _find_header(path, text)
            headed.append(name)
    if len(headed) > 1:
        names = " and ".join(map(shown, headed[:5]))
        raise ContentError(f"{path}: the sheets {names} each hold units; put them all on one")
    return sheets[headed[0]].encode() if headed else b""


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    for row in csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True):
        yield [unguarded(cell.strip()) for cell in row]


def _find_header(path: Path, text: str) -> tuple[str, int]:
    """The delimiter and the row that give the most column names. A title may stand above."""
    declared = re.match(r'"?sep=([^"\n ])', text, re.IGNORECASE)
    names, top, delimiter = max(
        (
            (len(COLUMNS.keys() & map(fold, row[:100])), -number, delimiter)
            for delimiter in ",;\t|" + (declared[1] if declared else "")
            for number, row in enumerate(islice(_rows(text, delimiter), _ROWS_ABOVE_HEADER), 1)
        ),
        default=(0, 0, ""),
    )
    if names < 3:
        raise ContentError(f"{path}: has no header row; it should read {','.join(COLUMNS)}")
    return delimiter, -top


def _read_header(problems: Problems, number: int, header: list[str]) -> list[str]:
    columns = [fold(cell) for cell in header]
    # While one of our columns is absent, a strange heading may be its author's word for it.
    complete = COLUMNS.keys() - _NEWER_COLUMNS <= set(columns)
    seen = set()
    for index, (cell, name) in enumerate(zip(header, columns, strict=True)):
        if name in COLUMNS and name in seen:
            problems.note(("units", number), f"there are two columns called {name!r}")
            columns[index] = _REMARKS[0]
        elif name and name not in COLUMNS and name not in _REMARKS and not complete:
            hint = suggestion(name, COLUMNS) or "; call it 'notes' to have it ignored"
            problems.note(("units", number), f"unknown column {shown(cell)}{hint}")
        elif near := get_close_matches(name, _NEWER_COLUMNS - set(columns), cutoff=0.75):
            cause = f"the column {shown(cell)} is ignored; did you mean {near[0]!r}?"
            problems.warn(("units", number), cause)
        seen.add(name)
    return columns


def _holds_unit(problems: Problems, keys: Keys, row: list[str], columns: list[str]) -> bool:
    """Empty rows, comments, headings and totals do not. One that might have been is pointed out."""
    filled = [cell for cell in row if cell]
    if not filled:
        return False
    first, words = filled[0], [cell for cell in filled if re.search(r"[^\W\d]", cell)]
    if first.startswith("#"):
        if is_formula_error(first) and (len(filled) > 1 or first.strip("#")):
            problems.warn(keys, f"is left out, as it starts with a spreadsheet's error, {first!r}")
        elif len(filled) > 1 and first[1:].isdigit():
            problems.warn(keys, f"is left out, as {shown(first)} makes it a comment")
        return False
    if any(map(_looks_like_row, filled)):
        return _is_aligned(problems, keys, row, columns)
    is_total = len(words) <= 2 and any(map(_TOTAL.search, words))  # a unit has five words or more
    if is_total or (len(filled) == 1 and " " in first):
        return False
    hint = "start the row with # if it is not a unit"
    if len(filled) == 1 or not words:
        taken_for = f"the heading {shown(first)}" if words else "a row of totals"
        problems.warn(keys, f"is left out, as {taken_for}; {hint}")
        return False
    if 2 * len(filled) < sum(COLUMNS.get(name, False) for name in columns):
        problems.reject(keys, f"{shown(first)} has too few cells for a unit; {hint}")
        return False
    return _is_aligned(problems, keys, row, columns)


def _looks_like_row(cell: str) -> bool:
    return any(cell.count(delimiter) > len(COLUMNS) // 2 for delimiter in ",;\t|")


def _is_aligned(problems: Problems, keys: Keys, row: list[str], columns: list[str]) -> bool:
    """A row whose cells have slipped gets one message, not one for each cell."""
    for index, cell in enumerate(row):
        name = columns[index] if index < len(columns) else ""
        if len(cell) > len(COLUMNS) and _looks_like_row(cell) and (name in COLUMNS or "\n" in cell):
            cause = (
                f"{shown(cell)} runs over several cells; check its quotation marks and separators"
            )
        elif cell and not name:
            cause = f"{shown(cell)} is under no heading; a name with a comma needs quotation marks"
        else:
            continue
        problems.reject(keys, cause)
        return False
    return True
