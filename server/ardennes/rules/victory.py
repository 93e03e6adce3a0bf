"""The score, and the end of the game."""

from ardennes.rules.play import Play
from ardennes.rules.position import Position
from ardennes.rules.records import Outcome, Record, Tally
from ardennes.rules.reports import Report, Topic
from ardennes.rules.scenario import Level
from ardennes.rules.terms import Phase, Side


class Score(Record, frozen=True):
    places: int
    steps: int
    exits: int

    @property
    def total(self) -> int:
        return self.places + self.steps + self.exits


def score(view: Position, side: Side) -> Score:
    """A side's points. On a view, it counts only what that audience knows."""
    objectives = view.scenario.objectives
    destroyed = view.tallies.get(side.enemy, Tally()).steps_lost
    return Score(
        places=sum(place.points for place in objectives if view.holders.get(place.hex) is side),
        steps=destroyed * view.scenario.armies[side].step_points,
        exits=view.tallies.get(side, Tally()).exit_points,
    )


def level(view: Position) -> Level:
    lead = score(view, Side.GERMAN).total - score(view, Side.US).total
    return next(row for row in view.scenario.levels if row.margin is None or lead >= row.margin)


def decide(play: Play) -> None:
    end(play, level(play.position))


def resign(play: Play, side: Side) -> None:
    name = f"{side.enemy.label} victory: the {side.label} side resigns"
    end(play, Level("german" if side is Side.US else "us", name))


def end(play: Play, result: Level) -> None:
    position = play.position
    points = {side: score(position, side).total for side in Side}
    position.set_clock(phase=Phase.OVER, outcome=Outcome(result.winner, result.name, points))
    play.announce(Report(Topic.RESULT, f"{result.name}."))
