"""Writes the map as TOML, in a stable order so that a rebuild gives a readable diff."""

import json
import textwrap
from collections.abc import Iterable

from mapmaker.grid import COLUMNS, ROWS, Hex, Hexside
from mapmaker.theatre import Theatre

HEADER = """\
# The Ardennes at a mile a hex. Written by scripts/build-map: change its facts, not this file.
#
# Derived from OpenStreetMap data, © OpenStreetMap contributors, through © OpenMapTiles.
# This file is made available under the Open Database License (ODbL) 1.0, not the project's MIT
# licence. Elevation: NASA SRTM, by way of Jonathan de Ferranti's Viewfinder Panoramas.
# The roads, bridges and West Wall of 1944 are model-compiled and approximate. See NOTICE.md.

format = 1
title = "The Ardennes"
credit = "© OpenStreetMap contributors"
"""
LETTERS = {"clear": ".", "rough": "r", "woods": "w", "forest": "f", "town": "t", "city": "c"}


def as_toml(theatre: Theatre) -> str:
    rows = [[Hex(column + 1, row + 1) for column in range(COLUMNS)] for row in range(ROWS)]
    arrays: dict[str, Iterable[str]] = {
        "terrain": (
            _value("".join(LETTERS[theatre.terrain[each]] for each in row)) + "," for row in rows
        ),
        "elevation": (_value([theatre.elevation[each] for each in row]) + "," for row in rows),
        "soft": _wrapped(map(str, theatre.soft)),
        "vantage": _wrapped(map(str, theatre.vantage)),
        "west_wall": _wrapped(map(str, theatre.west_wall)),
        "bridges": _wrapped(map(_hexside_id, theatre.bridges)),
        "borders": _wrapped(map(_hexside_id, theatre.borders)),
        "places": (
            _table(name=place.name, hex=str(place.hex), kind=place.kind) for place in theatre.places
        ),
        "rivers": (
            _table(
                name=river.name,
                kind=river.kind,
                hexsides=[_hexside_id(banks.hexside) for banks in river.banks],
            )
            for river in theatre.rivers
        ),
        "roads": (_table(kind=kind, hexes=list(map(str, run))) for kind, run in theatre.roads),
        "regions": (_table(name=name, hex=str(where)) for name, where in theatre.regions.items()),
    }
    blocks = [f"{HEADER}columns = {COLUMNS}\nrows = {ROWS}\n"]
    for key, lines in arrays.items():
        blocks.append(f"{key} = [\n" + "".join(f"  {line}\n" for line in lines) + "]\n")
    return "\n".join(blocks)


def _hexside_id(side: Hexside) -> str:
    return f"{side[0]}-{side[1]}"


def _value(value: object) -> str:
    """JSON's strings, integers and lists are also TOML's."""
    return json.dumps(value, ensure_ascii=False)


def _table(**fields: object) -> str:
    return "{ " + ", ".join(f"{key} = {_value(value)}" for key, value in fields.items()) + " },"


def _wrapped(ids: Iterable[str]) -> list[str]:
    text = " ".join(f"{_value(each)}," for each in sorted(ids))
    return textwrap.wrap(text, 98, break_on_hyphens=False)
