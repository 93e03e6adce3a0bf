"""The map, and the window of it that a scenario plays on."""

from itertools import pairwise
from sys import intern
from typing import Literal

from msgspec import Struct

from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex, Hexside
from ardennes.rules.model.memos import Memos
from ardennes.rules.terms import Road, Terrain, Water

TERRAIN_LETTERS = dict(zip(".rwftc", Terrain, strict=True))


class Place(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    hex: Hex
    kind: Literal["village", "town", "city"] = "village"


class Region(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    hex: Hex


class River(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    kind: Water
    hexsides: tuple[Hexside, ...]


class Route(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Road
    hexes: tuple[Hex, ...]


class Map(Struct, frozen=True, forbid_unknown_fields=True):
    """A map file, as stored and as the browser draws it."""

    title: str
    columns: int
    rows: int
    terrain: tuple[str, ...]
    format: Literal[1] = 1
    credit: str = ""
    elevation: tuple[tuple[int, ...], ...] = ()
    soft: tuple[Hex, ...] = ()
    vantage: tuple[Hex, ...] = ()
    west_wall: tuple[Hex, ...] = ()
    bridges: tuple[Hexside, ...] = ()
    borders: tuple[Hexside, ...] = ()
    places: tuple[Place, ...] = ()
    rivers: tuple[River, ...] = ()
    roads: tuple[Route, ...] = ()
    regions: tuple[Region, ...] = ()


class Board:
    """A window of a map, indexed for play."""

    def __init__(self, map_: Map, window: tuple[Hex, Hex]) -> None:
        (west, north), (east, south) = map(hexes.column_and_row, window)
        self.terrain = {
            hexes.hex_at(column, row): TERRAIN_LETTERS[map_.terrain[row - 1][column - 1]]
            for column in range(west, east + 1)
            for row in range(north, south + 1)
        }
        self.neighbours = {
            hex_: tuple(other for other in hexes.neighbours(hex_) if other in self.terrain)
            for hex_ in self.terrain
        }
        self.soft = frozenset(map(intern, map_.soft))
        self.vantage = frozenset(map(intern, map_.vantage))
        self.west_wall = frozenset(map(intern, map_.west_wall))
        self.bridges = frozenset(map_.bridges)
        self.places = {place.hex: place for place in map_.places}
        self.rivers = {side: river for river in map_.rivers for side in river.hexsides}
        self.banks = frozenset(end for side in self.rivers for end in hexes.ends(side))
        self.roads = self._index_roads(map_)
        self.memos = Memos()

    def __contains__(self, hex_: object) -> bool:
        return hex_ in self.terrain

    def road(self, one: Hex, other: Hex) -> Road | None:
        return self.roads.get(one, {}).get(other)

    def on_edge(self, hex_: Hex) -> bool:
        return len(self.neighbours[hex_]) < 6

    def is_village(self, hex_: Hex) -> bool:
        return hex_ in self.places and self.places[hex_].kind == "village"

    def _index_roads(self, map_: Map) -> dict[Hex, dict[Hex, Road]]:
        roads: dict[Hex, dict[Hex, Road]] = {}
        for kind in Road:  # best first, so that it wins where two share a hexside
            for route in map_.roads:
                for one, other in pairwise(map(intern, route.hexes if route.kind is kind else ())):
                    if one in self and other in self:
                        roads.setdefault(one, {}).setdefault(other, kind)
                        roads.setdefault(other, {}).setdefault(one, kind)
        return roads
