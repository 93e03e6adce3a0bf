"""How well the computer plays."""

from dataclasses import dataclass

from ardennes.bots.weights import BY_HAND, Weights
from ardennes.formats.levels import Level
from ardennes.rules.model.hexes import Hex

__all__ = ["SKILLS", "Level", "Skill"]


@dataclass(frozen=True, slots=True)
class Skill:
    """What a player takes trouble over. The recruit and the veteran differ in nothing else."""

    caution: float
    """The weight given to being overwhelmed or cut off."""
    bias: float
    """How far its opinion of each objective may stray from the points on offer."""
    most_attackers: int
    """The most units that it will gather for one assault."""
    batteries_feared: int
    """The defensive fire that it allows for."""
    most_batteries: int
    """The most guns that it will mass on one hex."""
    mobile: bool
    """It uses Strat and Exploit Modes."""
    thorough: bool
    """It digs before the enemy is near, sends engineers round its line, and sets stances."""
    enterprising: bool = False
    """It searches for all its posts and assaults together, and works through the night."""
    follows_orders: bool = False
    """It keeps each formation to the axis or the ground that the scenario gives it."""
    looks_ahead: bool = False
    """It tries several plans against the enemy's replies before it settles on one."""
    weights: Weights = BY_HAND
    priorities: frozenset[Hex] = frozenset()
    """Places that come first this turn."""


SKILLS = {
    Level.RECRUIT: Skill(0.4, 0.5, 3, 0, 1, mobile=False, thorough=False),
    Level.VETERAN: Skill(1.0, 0.15, 10, 2, 6, mobile=True, thorough=True),
    Level.GENERAL: Skill(
        1.0,
        0.05,
        10,
        3,
        6,
        mobile=True,
        thorough=True,
        enterprising=True,
        follows_orders=True,
        looks_ahead=True,
    ),
}
