"""How the game stands, which every audience is shown whether or not it is to act."""

from collections.abc import Mapping

from ardennes.rules import weather
from ardennes.rules.logistics.supply_lines import KnownRoads
from ardennes.rules.model.edition import Edition
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.memos import remembered
from ardennes.rules.model.position import View
from ardennes.rules.model.rows import Row
from ardennes.rules.model.scenario import Options, Setup
from ardennes.rules.model.systems import System
from ardennes.rules.terms import Ground, Side
from ardennes.rules.turn import victory
from ardennes.views.patch import Patch

FORECAST_TURNS = 3


class Outlook(Row, frozen=True):
    scores: dict[Side, victory.Score]
    standing: str
    uncounted: tuple[Hex, ...] = ()
    """Places and exits, of either side, that score nothing for want of a road."""
    forecast: tuple[weather.Forecast, ...] = ()


class Scorekeeper:
    """It follows the views of one game, and works the outlook out only when that may differ."""

    def __init__(self) -> None:
        self._roads = {side: KnownRoads() for side in Side}
        self._last: tuple[object, Outlook] | None = None

    def outlook(self, view: View) -> Outlook:
        basis = _basis(view)
        if self._last is None or self._last[0] != basis:
            self._last = basis, _outlook(view, self._roads)
        return self._last[1]


def _outlook(view: View, roads: Mapping[Side, KnownRoads]) -> Outlook:
    standings = {side: victory.Standing(view, side, roads[side]) for side in Side}
    scores = {side: standing.score() for side, standing in standings.items()}
    uncounted = tuple(hex_ for standing in standings.values() for hex_ in standing.uncounted())
    forecast = _forecast(view.setup, view.options, view.edition, view.now.turn, view.now.ground)
    return Outlook(scores, victory.level(view, scores).name, uncounted, forecast)


@remembered(256)
def _forecast(
    setup: Setup, options: Options, edition: Edition, turn: int, ground: Ground
) -> tuple[weather.Forecast, ...]:
    view = View.blank(setup, options, edition)
    view.set_now(turn=turn, ground=ground)
    return tuple(weather.forecast(view, FORECAST_TURNS))


def _basis(view: View) -> object:
    """All that the outlook reads of a view."""
    roads = (view.stacks, view.bridges) if view.uses(System.HELD_GROUND) else None
    return view.now, view.holders, view.tallies, roads


def may_change(setup: Setup, patch: Patch) -> bool:
    """Whether a patch to a view touches that `_basis`."""
    roads_count = System.HELD_GROUND in setup.systems and (patch.units or patch.bridges)
    return bool(patch.now or patch.holders or patch.tallies or roads_count)
