"""What places and exits can still score, and where the road to an exit can be shut."""

from math import inf

from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.memos import remembered
from ardennes.rules.model.position import View
from ardennes.rules.model.scenario import ExitZone, Objective, Setup
from ardennes.rules.terms import Side

NEAR_AN_EXIT = 5


def open_places(view: View) -> list[Objective]:
    """The objectives whose date, if they have one, has not passed."""
    return [p for p in view.scenario.objectives if p.by is None or p.by >= view.now.turn]


def open_place(view: View, hex_: Hex) -> Objective | None:
    place = view.setup.objectives.get(hex_)
    return place if place and (place.by is None or place.by >= view.now.turn) else None


def turns_to_count(view: View, place: Objective | None) -> int:
    """The turns, this one included, before a place or else the whole battle is scored."""
    dated = place and place.by is not None and place.by + 1
    return (dated or len(view.scenario.turns)) - view.now.turn


def exit_room(view: View, zone: ExitZone) -> float:
    """The points that an exit can still give."""
    earned = sum(view.tally(zone.side).exits.get(hex_, 0) for hex_ in zone.hexes)
    return inf if zone.most is None else max(zone.most - earned, 0)


def exit_stakes(view: View, side: Side) -> dict[Hex, float]:
    """The points, as far as we know, that hang on the road from each exit that a side has used."""
    used, stakes = view.tally(side).exits, {}
    for zone in view.scenario.exits:
        earned = {h: used[h] for h in zone.hexes if zone.side is side and used.get(h)}
        share = min((zone.most or inf) / (sum(earned.values()) or 1), 1)
        stakes.update({hex_: points * share for hex_, points in earned.items()})
    return stakes


@remembered(256)
def chokepoints(setup: Setup, side: Side, exit_: Hex) -> tuple[Hex, ...]:
    """The hexes in which one enemy unit would part an exit from all of a side's sources."""
    board, sources = setup.board, set(setup.scenario.armies[side].sources)

    def parts(post: Hex) -> bool:
        seen = set(hexes.within(post, 1))
        frontier = [] if exit_ in seen else [exit_]
        for hex_ in frontier:
            if hex_ in sources:
                return False
            onward = [to for to in board.roads.get(hex_, ()) if to not in seen]
            seen.update(onward)
            frontier += onward
        return True

    return tuple(h for h in hexes.within(exit_, NEAR_AN_EXIT) if h in board and parts(h))
