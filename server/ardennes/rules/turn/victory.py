"""The score, and the end of the game."""

from collections.abc import Container, Mapping
from functools import cached_property

from ardennes.rules.logistics.supply_lines import KnownRoads, Lines
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.play import Play
from ardennes.rules.model.position import Position
from ardennes.rules.model.rows import Ending, Outcome, Row
from ardennes.rules.model.scenario import Objective, VictoryLevel
from ardennes.rules.model.systems import System
from ardennes.rules.reporting import events
from ardennes.rules.terms import Phase, Side, Winner


class Score(Row, frozen=True):
    places: int
    steps: int
    exits: int

    @property
    def total(self) -> int:
        return self.places + self.steps + self.exits


def score(position: Position, side: Side) -> Score:
    """A side's points. On a view, it counts only what that audience knows."""
    return Standing(position, side).score()


def score_dated(play: Play) -> None:
    """As a game turn ends. The last turn's are left to the final count."""
    position = play.position
    if position.now.turn + 1 == len(position.scenario.turns):
        return
    for place in position.scenario.objectives:
        side = position.holders.get(place.hex) if place.by == position.now.turn else None
        if side and Standing(position, side).holds(place.hex):
            position.add_to_tally(side, dated_points=place.points)
            play.announce(events.ObjectiveScored(), side, place.hex, amount=place.points)


def _at_stake(position: Position) -> list[Objective]:
    """All the places but those whose date has passed."""
    turn = position.now.turn
    return [each for each in position.scenario.objectives if each.by is None or each.by >= turn]


class Standing:
    """What of a side's ground counts. Without the held ground rule, all of it does."""

    def __init__(self, position: Position, side: Side, known: KnownRoads | None = None) -> None:
        self._position, self._side, self._known = position, side, known
        self._needs_roads = position.uses(System.HELD_GROUND)

    def score(self) -> Score:
        position, side = self._position, self._side
        step_points = position.scenario.armies[side].step_points
        return Score(
            places=sum(place.points for place in self.places()) + position.tally(side).dated_points,
            steps=position.tally(side.enemy).steps_lost * step_points,
            exits=self.exit_points(),
        )

    def uncounted(self) -> list[Hex]:
        """Places that it took, and exits that it used, which score nothing for want of a road."""
        position, side = self._position, self._side
        shut = [hex_ for hex_ in position.tally(side).exits if not self.has_road(hex_)]
        return sorted({*shut, *(place.hex for place, counts in self._taken if not counts)})

    def places(self) -> list[Objective]:
        """Those still at stake that would score for it now."""
        return [place for place, counts in self._taken if counts]

    def holds(self, hex_: Hex) -> bool:
        position = self._position
        if position.holders.get(hex_) is not self._side:
            return False
        if not self._needs_roads:
            return True
        garrison = position.stacks[self._side].get(hex_, ())
        manned = any(position.counters[id_].is_combat_unit for id_ in garrison)
        return manned or self._lines.reaches(hex_, self._roads)

    def has_road(self, hex_: Hex) -> bool:
        return not self._needs_roads or hex_ in self._roads

    @cached_property
    def _taken(self) -> list[tuple[Objective, bool]]:
        holder, side = self._position.holders.get, self._side
        return [(p, self.holds(p.hex)) for p in _at_stake(self._position) if holder(p.hex) is side]

    @cached_property
    def _lines(self) -> Lines:
        return Lines(self._position, self._side)

    @cached_property
    def _roads(self) -> Container[Hex]:
        return self._lines.roads_to(self._position.scenario.armies[self._side].sources, self._known)

    def exit_points(self) -> int:
        tally, points = self._position.tally(self._side), 0
        if not tally.exits:
            return tally.exit_points
        for zone in self._position.scenario.exits:
            if zone.side is self._side:
                earned = sum(tally.exits.get(hex_, 0) for hex_ in zone.hexes if self.has_road(hex_))
                points += earned if zone.most is None else min(earned, zone.most)
        return points


def scores(position: Position) -> dict[Side, Score]:
    return {side: score(position, side) for side in Side}


def level(position: Position, points: Mapping[Side, Score] | None = None) -> VictoryLevel:
    points = points or scores(position)
    return position.scenario.level_at(points[Side.GERMAN].total - points[Side.US].total)


def decide(play: Play) -> None:
    result = level(play.position)
    _end(play, result.winner, Ending.POINTS, result.name)


def forfeit(play: Play, side: Side, ending: Ending) -> None:
    """The side resigns, or has abandoned the game."""
    _end(play, "german" if side is Side.US else "us", ending)


def agree_draw(play: Play) -> None:
    _end(play, "draw", Ending.AGREEMENT)


def _end(play: Play, winner: Winner, ending: Ending, name: str = "") -> None:
    position = play.position
    points = {side: score(position, side).total for side in Side}
    outcome = Outcome(winner, name, points, ending)
    for hex_ in list(position.combats):
        position.write("combats", hex_, None)
    position.set_now(phase=Phase.OVER, outcome=outcome, decision=None)
    play.announce(events.GameEnded(winner, ending, name))
