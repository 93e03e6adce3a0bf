"""Reads the modern geographic data and projects it onto the grid's plane."""

import csv
import json
import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mapmaker.grid import Point, project

Line = list[Point]
SAMPLE_MILES = 0.08


@dataclass(frozen=True)
class Survey:
    """Lines are sampled finely enough to be treated as points. Rasters cover the whole box."""

    rivers: dict[str, list[Line]]
    roads: dict[str, list[Line]]
    borders: list[Line]
    villages: list[tuple[str, Point]]
    landcover: NDArray[np.uint8]
    elevation: NDArray[np.float64]


def read(folder: Path) -> Survey:
    borders = _lines(folder / "osm_borders.geojson", "admin_level")
    with (folder / "osm_places.csv").open(encoding="utf-8", newline="") as file:
        villages = [
            (row["name"], project(float(row["lon"]), float(row["lat"])))
            for row in csv.DictReader(file)
        ]
    with Image.open(folder / "osm_landcover_3s.png") as image:
        landcover = np.array(image)
    return Survey(
        rivers=_lines(folder / "osm_rivers.geojson", "name"),
        roads=_lines(folder / "osm_roads.geojson", "class"),
        borders=[line for lines in borders.values() for line in lines],
        villages=villages,
        landcover=landcover,
        elevation=np.loadtxt(folder / "elevation_15s.csv", delimiter=","),
    )


def _lines(file: Path, grouped_by: str) -> dict[str, list[Line]]:
    groups: dict[str, list[Line]] = defaultdict(list)
    for feature in json.loads(file.read_text(encoding="utf-8"))["features"]:
        geometry = feature["geometry"]
        single = geometry["type"] == "LineString"
        for piece in [geometry["coordinates"]] if single else geometry["coordinates"]:
            line = _sampled([project(*position) for position in piece])
            groups[str(feature["properties"][grouped_by])].append(line)
    return dict(groups)


def _sampled(line: Line) -> Line:
    points = line[:1]
    for (x, y), (next_x, next_y) in pairwise(line):
        count = math.ceil(math.hypot(next_x - x, next_y - y) / SAMPLE_MILES)
        points += [
            (x + (next_x - x) * step / count, y + (next_y - y) * step / count)
            for step in range(1, count + 1)
        ]
    return points
