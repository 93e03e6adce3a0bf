"""What a plan works from. A plan is a generator of orders, and the view changes between them."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from ardennes.rules.orders import Order
from ardennes.rules.position import Position
from ardennes.rules.terms import Side

Plan = Iterator[Order]


@dataclass(slots=True)
class Seat:
    side: Side
    view: Position
    """The latest view: read it afresh after every `yield`."""
    chance: Random
