"""Reduces the land cover and elevation rasters to a few figures for each hex."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.ndimage import zoom  # type: ignore[import-untyped, unused-ignore]
from scipy.spatial import KDTree  # type: ignore[import-untyped, unused-ignore]

from mapmaker.grid import EAST, HEXES, NORTH, SOUTH, WEST, Hex, project
from mapmaker.survey import Survey

FOREST, WETLAND = 1, 2
CENTRE_TO_CORNER = 0.578


@dataclass(frozen=True)
class Relief:
    """Shares of the hex's area; and its mean height and the deviation from that, in metres."""

    trees: float
    wetland: float
    height: float
    ruggedness: float


def measure(survey: Survey) -> dict[Hex, Relief]:
    rows, columns = survey.landcover.shape
    (left, top), (right, bottom) = project(WEST, NORTH), project(EAST, SOUTH)
    across, down = np.meshgrid(
        left + (np.arange(columns) + 0.5) * (right - left) / columns,
        top + (np.arange(rows) + 0.5) * (bottom - top) / rows,
    )
    distance, owner = KDTree([each.point for each in HEXES]).query(
        np.column_stack([across.ravel(), down.ravel()])
    )
    on_map = distance < CENTRE_TO_CORNER
    owner = owner[on_map]

    def mean(raster: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.asarray(np.bincount(owner, raster.ravel()[on_map]) / np.bincount(owner))

    heights = zoom(survey.elevation, rows / survey.elevation.shape[0], order=1)
    height = mean(heights)
    ruggedness = np.sqrt(np.maximum(0, mean(heights**2) - height**2))
    trees, wetland = mean(survey.landcover == FOREST), mean(survey.landcover == WETLAND)
    figures = np.column_stack([trees, wetland, height, ruggedness]).round(4).tolist()
    return {each: Relief(*row) for each, row in zip(HEXES, figures, strict=True)}
