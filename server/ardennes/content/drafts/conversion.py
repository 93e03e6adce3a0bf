"""Converting loose values into drafts, forgiving their spelling and noting every fault.

`msgspec.convert` would stop at the first fault, and takes only one spelling.
"""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from msgspec import Struct, inspect

from ardennes.content.drafts.draft import BLANK_UNIT, MOST_UNITS, UnitDraft
from ardennes.content.drafts.place_names import PlaceNames
from ardennes.content.drafts.problems import Keys, Problems
from ardennes.content.drafts.scalars import SCALARS
from ardennes.content.drafts.spelling import Misspelt, fold, shown, suggestion
from ardennes.rules.model.board import Map

S = TypeVar("S", bound=Struct)

MOST_ENTRIES = 30_000
LARGEST_MAP = 99

_UNREADABLE: Any = object()
# Hexes and hexsides are plain strings to the type system, so they are known by their keys.
HEX_KEYS = (
    *("hex", "hexes", "window", "sources", "cut_off", "improved_positions", "entrenchments"),
    *("destroyed_west_wall", "west_wall", "soft", "vantage", "junctions", "advance", "hold"),
    *("mines", "checkpoints"),
)
HEXSIDE_KEYS = ("hexsides", "bridges", "blown_bridges", "weak_bridges", "wired", "borders")


def convert(problems: Problems, values: object, blank: S, places: PlaceNames, keys: Keys = ()) -> S:
    """A record like `blank`, whose fields take the place of any that cannot be read."""
    return _Converter(problems, places, inherits=False).whole(values, blank, keys)


def amend(problems: Problems, values: object, base: S) -> S:
    """`base`, with whatever the values give in place of its own."""
    return _Converter(problems, PlaceNames(()), inherits=True).whole(values, base, ())


def preview(values: Mapping[str, object], key: str, blank: Struct) -> Any:
    """One field that the others depend on, or `None` if it cannot be read. Notes nothing."""
    problems = Problems()
    record = amend(problems, {k: v for k, v in values.items() if fold(k) == key}, blank)
    return None if problems.is_set_aside((key,)) else getattr(record, key)


def to_map(problems: Problems, values: Mapping[str, object]) -> Map:
    blank = Map("", LARGEST_MAP, LARGEST_MAP, ())
    return convert(problems, values, blank, PlaceNames(preview(values, "places", blank) or ()))


def to_units(
    problems: Problems, rows: Mapping[int, object], places: PlaceNames
) -> tuple[UnitDraft, ...]:
    """`rows` are numbered as their author sees them. An empty cell is one that was left out."""
    problems.positions[("units",)] = list(rows)
    if len(rows) > MOST_UNITS:  # the check refuses them by their number alone
        return (BLANK_UNIT,) * len(rows)
    units = []
    for number, cells in rows.items():
        if isinstance(cells, dict):
            cells = {key: cell for key, cell in cells.items() if cell != ""}
        units.append(convert(problems, cells, BLANK_UNIT, places, ("units", number)))
    return tuple(units)


@cache
def _shape(record: type) -> inspect.Type:
    return inspect.type_info(record)


class _Converter:
    def __init__(self, problems: Problems, places: PlaceNames, *, inherits: bool) -> None:
        self._problems, self._places, self._inherits = problems, places, inherits

    def whole(self, values: object, base: S, keys: Keys) -> S:
        record = self._value(_shape(type(base)), values, keys, "", base)
        return base if record is _UNREADABLE else record

    def _value(self, shape: Any, raw: object, keys: Keys, name: str, base: Any = None) -> Any:
        try:
            if name in HEX_KEYS and isinstance(shape, inspect.StrType):
                return self._places.hex(raw)
            if name in HEXSIDE_KEYS and isinstance(shape, inspect.StrType):
                return self._places.hexside(raw)
            if simple := SCALARS.get(type(shape)):
                return simple(shape, raw, name)
            match shape:
                case inspect.StructType():
                    return self._record(shape, _table(raw), keys, base)
                case inspect.DictType():
                    return self._mapping(shape, _table(raw), keys, name, base)
                case inspect.TupleType():
                    return self._row(shape.item_types, raw, keys, name)
                case inspect.VarTupleType():
                    return tuple(self._list(shape.item_type, raw, keys, name))
                case inspect.FrozenSetType():
                    return frozenset(self._list(shape.item_type, raw, keys, name))
                case inspect.UnionType():  # the only unions are optional values
                    return self._value(shape.types[0], raw, keys, name, base)
                case _:
                    return raw
        except Misspelt as fault:
            self._problems.reject(keys, str(fault))
            return _UNREADABLE

    def _record(self, shape: inspect.StructType, raw: dict[str, Any], keys: Keys, base: Any) -> Any:
        given = self._known(raw, [field.encode_name for field in shape.fields], keys)
        values, inherits = {}, self._inherits and base is not None
        for field in shape.fields:
            key, value = field.encode_name, _UNREADABLE
            fallback = getattr(base, field.name, _UNREADABLE)
            if key in given:
                inner = None if fallback is _UNREADABLE else fallback
                value = self._value(field.type, given[key], (*keys, key), key, inner)
            elif field.required and not inherits and not self._problems.is_set_aside((*keys, key)):
                self._problems.reject((*keys, key), "is missing")
            if value is _UNREADABLE:
                value = fallback
            if value is not _UNREADABLE or field.required:
                values[field.name] = value
        unreadable = any(value is _UNREADABLE for value in values.values())
        return _UNREADABLE if unreadable else shape.cls(**values)

    def _known(self, raw: dict[str, Any], names: list[str], keys: Keys) -> dict[str, Any]:
        given = {}
        for written, value in raw.items():
            key = written if written in names else fold(written)
            if key not in names:
                self._problems.note((*keys, key), f"unknown key{suggestion(key, names)}")
            elif key in given:
                self._problems.note((*keys, key), "is given twice")
            else:
                given[key] = value
        return given

    def _mapping(
        self, shape: inspect.DictType, raw: dict[str, Any], keys: Keys, name: str, base: Any
    ) -> dict[Any, Any]:
        entries, seen = dict(base or {}), set()
        for written, inner in raw.items():
            at = (*keys, fold(written))
            key = self._value(shape.key_type, written, at, name)
            value = self._value(shape.value_type, inner, at, name)
            if key is not _UNREADABLE and value is not _UNREADABLE:
                if key in seen:
                    self._problems.note(at, "is given twice")
                seen.add(key)
                entries[key] = value
        return entries

    def _row(self, shapes: tuple[inspect.Type, ...], raw: object, keys: Keys, name: str) -> Any:
        if not isinstance(raw, list) or len(raw) != len(shapes):
            found = len(raw) if isinstance(raw, list) else shown(raw)
            raise Misspelt(f"needs a list of {len(shapes)} values, not {found}")
        row = tuple(self._value(s, raw[n], (*keys, n), name) for n, s in enumerate(shapes))
        return _UNREADABLE if any(value is _UNREADABLE for value in row) else row

    def _list(self, shape: inspect.Type, raw: object, keys: Keys, name: str) -> Iterable[Any]:
        entries = raw if isinstance(raw, list) else [raw]
        if len(entries) > MOST_ENTRIES:
            raise Misspelt(f"has more than {MOST_ENTRIES} entries")
        values = (self._value(shape, entry, (*keys, n), name) for n, entry in enumerate(entries))
        kept = {n: value for n, value in enumerate(values) if value is not _UNREADABLE}
        if len(kept) < len(entries):
            self._problems.positions[keys] = list(kept)
        return kept.values()


def _table(raw: object) -> dict[str, Any]:
    if not isinstance(raw, dict):
        raise Misspelt(f"needs a table, {{ key = value }}, not {shown(raw)}")
    return raw
