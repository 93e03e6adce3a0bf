"""Play the campaign between two generals, set its dates beside history, and plot its front."""

import argparse
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from multiprocessing import Pool
from pathlib import Path
from statistics import mean
from time import process_time

import numpy as np
from PIL import Image, ImageDraw

import historical_dates
from ardennes.bots import selfplay
from ardennes.bots.chronicle import Chronicle
from ardennes.bots.levels import Level
from ardennes.content.library import load_scenarios
from ardennes.rules.logistics import condition
from ardennes.rules.model import hexes
from ardennes.rules.model.hexes import Hex
from ardennes.rules.model.position import Position
from ardennes.rules.model.scenario import Options, Setup
from ardennes.rules.terms import Side, Time, Water

FADING = 2
"""A unit's weight in a hex halves with each this many miles between them."""
SOURCE_STEPS = 20
"""A supply source counts as this many steps, so that an empty rear goes to its owner."""
TOGETHER = 8
PLOTTED_GAMES = 6
PLOTTED_DAYS = (16, 18, 20, 23, 26, 2)
EIFEL, EIFEL_MILES = "Schnee Eifel", 5
LANDMARKS = ("Liège", "Dinant", "Bastogne", "St. Vith")
HEX_WIDTH, HEX_HEIGHT, CAPTION = 2.6, 3, 16
GROUND = {Side.US: "#f4f1e6", Side.GERMAN: "#e6bfb4"}
UNITS = {Side.US: "#1c56b0", Side.GERMAN: "#8c1414"}


@dataclass(frozen=True)
class Evening:
    """The front at dusk."""

    ground: dict[Hex, Side]
    stacks: dict[Hex, Side]
    miles_to_meuse: int
    cohesion: float


@dataclass
class Run:
    seed: str
    days: dict[date, Evening] = field(default_factory=dict)
    seconds: dict[tuple[int, Side], float] = field(default_factory=dict)
    chronicle: Chronicle = field(default_factory=Chronicle)
    result: str = ""


def _stacks(position: Position) -> dict[Hex, Side]:
    return {hex_: side for side in Side for hex_ in position.stacks[side]}


def _ground(position: Position) -> dict[Hex, Side]:
    """Each hex, for the side that has more steps near it."""
    board = list(position.board.terrain)
    miles = np.array([complex(*_point(hex_)) for hex_ in board]) / HEX_HEIGHT
    places = dict(zip(board, miles, strict=True))
    forces = [(unit.side, unit.hex, unit.steps) for unit in position.units.values()]
    for side, army in position.scenario.armies.items():
        forces += [(side, source, SOURCE_STEPS) for source in army.sources]
    lead = np.zeros(len(board))
    for side, hex_, steps in forces:
        weight = steps * 0.5 ** (abs(miles - places[hex_]) / FADING)
        lead += weight if side is Side.GERMAN else -weight
    return {h: Side.GERMAN if n > 0 else Side.US for h, n in zip(board, lead, strict=True)}


def _miles_to_meuse(position: Position) -> int:
    """From the nearest German combat unit that is in supply."""
    rivers = position.board.rivers
    banks = {end for side in rivers if rivers[side].kind is Water.MAJOR for end in hexes.ends(side)}
    spearheads = {
        unit.hex
        for unit in position.army(Side.GERMAN)
        if position.counters[unit.id].is_combat_unit and not condition.out_of_supply(position, unit)
    }
    return min(hexes.distance(hex_, bank) for hex_ in spearheads for bank in banks)


def _cohesion(position: Position) -> float:
    """The share of divisions' units that are within `TOGETHER` miles of their division's centre."""
    divisions = defaultdict(list)
    for unit in position.units.values():
        if division := position.setup.divisions.get(unit.id):
            divisions[unit.side, division].append(complex(*_point(unit.hex)) / HEX_HEIGHT)
    spots = list(divisions.values())
    return mean(abs(spot - sum(own) / len(own)) <= TOGETHER for own in spots for spot in own)


def play(seed: str) -> Run:
    setup = load_scenarios()["campaign"]
    levels = dict.fromkeys(Side, Level.GENERAL)
    steps = selfplay.play(setup, Options(historical_weather=True), levels, seed)
    run, before = Run(seed), next(steps).game.truth
    started = process_time()
    for step in steps:
        now, was = step.game.truth, before.now
        player_turn = was.turn, was.side
        run.seconds[player_turn] = run.seconds.get(player_turn, 0) + process_time() - started
        run.chronicle.note(now)
        is_dusk = now.turn.time is Time.NIGHT and now.now.turn != was.turn
        if is_dusk or now.now.outcome:
            day = setup.scenario.turns[was.turn].date
            run.days[day] = Evening(
                _ground(now), _stacks(now), _miles_to_meuse(now), _cohesion(now)
            )
        if outcome := now.now.outcome:
            points = outcome.points
            run.result = f"{outcome.name}, German {points[Side.GERMAN]} to US {points[Side.US]}"
        before, started = now, process_time()
    return run


def _point(hex_: Hex) -> tuple[float, float]:
    column, row = hexes.column_and_row(hex_)
    return column * HEX_WIDTH, CAPTION + (row - column % 2 / 2) * HEX_HEIGHT


def _panel(setup: Setup, evening: Evening, caption: str) -> Image.Image:
    width, height = _point(setup.scenario.window[1])
    panel = Image.new("RGB", (int(width) + 6, int(height) + 6), "white")
    pen = ImageDraw.Draw(panel)
    pen.fontmode = "1"

    def mark(hex_: Hex, colour: str, radius: float) -> None:
        x, y = _point(hex_)
        pen.rectangle((x - radius, y - radius, x + radius, y + radius), fill=colour)

    for hex_, side in evening.ground.items():
        mark(hex_, GROUND[side], HEX_HEIGHT / 2)
    for river in setup.map.rivers:
        if river.kind is Water.MAJOR:
            course = [_point(hexes.ends(side)[0]) for side in river.hexsides]
            pen.line(course, fill="#7db8d8", width=2)
    for hex_, side in evening.stacks.items():
        mark(hex_, UNITS[side], 1)
    for place in setup.map.places:
        if place.name in LANDMARKS:
            pen.circle(_point(place.hex), 4, outline="black")
    pen.text((3, 3), caption, fill="black")
    return panel


def plot(setup: Setup, runs: list[Run]) -> Image.Image:
    """One row a game, and one column for each of the plotted days."""
    rows = [
        [
            _panel(setup, evening, f"Seed {run.seed}, {day.day} {day:%b}")
            for day, evening in run.days.items()
            if day.day in PLOTTED_DAYS
        ]
        for run in runs
    ]
    width, height = rows[0][0].size
    sheet = Image.new("RGB", (width * len(rows[0]), height * len(rows)))
    for y, row in enumerate(rows):
        for x, panel in enumerate(row):
            sheet.paste(panel, (x * width, y * height))
    return sheet.quantize(16)


def _eifel_cleared(setup: Setup, run: Run) -> str:
    """The first day that ends with no American near the ridge."""
    ridge = next(region.hex for region in setup.map.regions if region.name == EIFEL)
    for day, evening in run.days.items():
        if Side.US not in map(evening.stacks.get, hexes.within(ridge, EIFEL_MILES)):
            return str(day.day)
    return "no day"


def summary(setup: Setup, run: Run) -> str:
    miles = " ".join(str(evening.miles_to_meuse) for evening in run.days.values())
    seconds, shares = run.seconds.values(), [evening.cohesion for evening in run.days.values()]
    ringed = " ".join(str(day.day) for day in run.chronicle.cut_off.get("Bastogne", ()))
    return (
        f"Seed {run.seed}: {run.result}\n"
        f"  miles from the Meuse, day by day: {miles}\n"
        f"  near their division's centre: mean {mean(shares):.0%}, least {min(shares):.0%}\n"
        f"  Bastogne's garrison was cut off on: {ringed or 'no day'}\n"
        f"  the {EIFEL} was cleared on: {_eifel_cleared(setup, run)}\n"
        f"  CPU seconds a player-turn: mean {mean(seconds):.1f}, longest {max(seconds):.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="plot-front", description=__doc__)
    parser.add_argument("seeds", nargs="+", help="one game is played for each")
    parser.add_argument("--output", type=Path, default=Path("front.png"))
    arguments = parser.parse_args()
    with Pool() as pool:
        runs = pool.map(play, arguments.seeds, chunksize=1)
    setup = load_scenarios()["campaign"]
    print(*(summary(setup, run) for run in runs), sep="\n")
    for places in (historical_dates.FIRST_HELD, historical_dates.OTHER_PLACES):
        print("", *historical_dates.table(places, [run.chronicle for run in runs]), sep="\n")
    plot(setup, runs[:PLOTTED_GAMES]).save(arguments.output, optimize=True)


if __name__ == "__main__":
    main()
