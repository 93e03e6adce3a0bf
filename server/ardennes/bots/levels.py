"""How well the computer plays."""

from enum import StrEnum


class Level(StrEnum):
    RANDOM = "random"
    PASSIVE = "passive"
    RECRUIT = "recruit"
    VETERAN = "veteran"
