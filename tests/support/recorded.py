"""The whole games that are kept in `tests/editions/`."""

import lzma
from functools import cache
from pathlib import Path

from ardennes.engine.game import Game
from ardennes.formats.game_record import read_whole
from ardennes.rules.model.edition import EDITIONS
from ardennes.rules.model.scenario import Setup


@cache
def recorded(edition):
    path = Path(__file__).parents[1] / "editions" / f"edition-{edition}.jsonl.xz"
    return lzma.decompress(path.read_bytes()).splitlines()


def read_recorded(edition, line):
    return read_whole(recorded(edition)[line], 2**30)


def blank_game(record):
    setup = Setup(record.scenario, record.map, record.charts)
    return Game.blank(setup, record.game.options, EDITIONS[record.game.edition])


def moments(edition, line):
    record = read_recorded(edition, line)
    game = blank_game(record)
    for entry in record.entries:
        before, game = game, game.replay(entry)
        yield before, entry, game
