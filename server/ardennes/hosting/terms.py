"""What follows from a game's terms of play: its dice, its deadlines and its public progress."""

from msgspec.structs import replace

from ardennes.engine.dice import keyed_dice
from ardennes.engine.game import Game
from ardennes.rules.play import Dice
from ardennes.rules.terms import Phase, Side
from ardennes.store.sitting import GameMode, Progress, Sitting, Stage

ABANDONED_SECONDS = 30 * 24 * 3600


def dice(sitting: Sitting) -> Dice:
    return keyed_dice(sitting.key, (sitting.occupants[side].entropy for side in Side))


def with_progress(sitting: Sitting, game: Game, now: int) -> Sitting:
    """The same object, unless a player-turn has begun or the game has ended."""
    clock, known = game.truth.clock, sitting.progress
    if clock.phase is Phase.SETUP:
        return sitting
    turn = game.truth.turn.label
    if clock.outcome:
        progress = Progress(Stage.OVER, turn, None, known.since, clock.outcome.name)
    elif (known.turn, known.side) != (turn, clock.side):
        progress = Progress(Stage.PLAYING, turn, clock.side, now)
    else:
        return sitting
    if progress == known:
        return sitting
    # As in chess, playing on declines a draw: it cannot be kept until the game has turned.
    offer = sitting.draw_offered_by
    stands = offer is known.side and progress.stage is not Stage.OVER
    return replace(sitting, progress=progress, draw_offered_by=offer if stands else None)


def bot_to_play(sitting: Sitting) -> bool:
    side = sitting.progress.side
    return bool(side and sitting.occupants[side].bot)


def deadline(sitting: Sitting) -> int | None:
    """When, in service time, a person's player-turn runs out."""
    timed = sitting.clock and sitting.progress.side and not bot_to_play(sitting)
    return sitting.progress.since + sitting.clock if timed else None


def claimable_at(sitting: Sitting) -> int | None:
    """When the player who is waiting may claim the game."""
    waiting = sitting.mode is GameMode.ONLINE and sitting.progress.side
    return sitting.progress.since + ABANDONED_SECONDS if waiting else None


def due(sitting: Sitting) -> int | None:
    """When the server must next act by itself. An exhibition goes on only while it is watched."""
    if sitting.mode is GameMode.EXHIBITION:
        return None
    return sitting.progress.since if bot_to_play(sitting) else deadline(sitting)
