"""The changes that people can ask for, each worked out from a game as it stands."""

from collections.abc import Callable

from msgspec.structs import replace

from ardennes.engine.game import Game, Step
from ardennes.hosting import seats, terms
from ardennes.hosting.journal import Change, Decision
from ardennes.hosting.messages import GiveOrder
from ardennes.hosting.seats import Chair
from ardennes.rules import dispatch, victory
from ardennes.rules.orders import OpenToSpectators, Resign
from ardennes.rules.play import Play
from ardennes.rules.refusals import Refusal
from ardennes.rules.scenario import Level
from ardennes.rules.terms import Audience, Side
from ardennes.store.sitting import GameMode, Occupant, Sitting, Stage


def while_seated(chair: Chair, cookie: str, decision: Decision) -> Decision:
    """A device that was signed out through another worker may not have been told yet."""

    def decide(sitting: Sitting, game: Game) -> Change:
        if not seats.may_sit(sitting, chair, cookie):
            raise Refusal("This seat's private link was replaced on another device")
        return decision(sitting, game)

    return decide


def give_order(side: Side, request: GiveOrder) -> Decision:
    def decide(sitting: Sitting, game: Game) -> Change:
        clock, seat = game.truth.clock, game.seats[Audience(side)]
        dispatch.require_in_play(seat.view)
        if not isinstance(request.order, Resign | OpenToSpectators):
            dispatch.require_turn(seat.view, side)
            if (request.seen, request.turn, request.phase) != (
                seat.number,
                clock.turn,
                clock.phase,
            ):
                raise Refusal("The game has moved on since you gave that order: look again")
        return Change(sitting, [game.give(side, request.order, terms.dice(sitting))])

    return decide


def join(token: str, newcomer: Occupant) -> Decision:
    def decide(sitting: Sitting, game: Game) -> Change:
        side = seats.empty_side(sitting)
        if side is None or not seats.is_invitation(sitting, token):
            raise Refusal("Someone has already taken that seat")
        sitting = replace(sitting, occupants=sitting.occupants | {side: newcomer})
        return Change(sitting, [game.start(terms.dice(sitting))])

    return decide


def amend_occupants(sides: tuple[Side, ...], amend: Callable[[Occupant], Occupant]) -> Decision:
    def decide(sitting: Sitting, _game: Game) -> Change:
        amended = {side: amend(sitting.occupants[side]) for side in sides}
        return Change(replace(sitting, occupants=sitting.occupants | amended))

    return decide


def resume(token: str, cookie: str) -> Decision:
    """Let another device into a seat, by its private link."""

    def decide(sitting: Sitting, game: Game) -> Change:
        chair = seats.chair_for_token(sitting, token)
        if chair is None:
            raise Refusal("That private link is wrong, or its owner has replaced it")
        admit = amend_occupants(chair.sides, lambda occupant: seats.with_device(occupant, cookie))
        return admit(sitting, game)

    return decide


def replace_link(chair: Chair, cookie: str) -> Decision:
    fresh = seats.with_new_link(Occupant(), cookie)
    return amend_occupants(
        chair.sides,
        lambda occupant: replace(
            occupant, devices=fresh.devices, link_hash=fresh.link_hash, link_salt=fresh.link_salt
        ),
    )


def draw(side: Side, *, agree: bool) -> Decision:
    def decide(sitting: Sitting, game: Game) -> Change:
        dispatch.require_in_play(game.view(side))
        if sitting.occupants[side.enemy].bot:
            raise Refusal("The computer plays on to the end")
        if agree and sitting.draw_offered_by is side.enemy:
            ending = _adjudicate(game, Level("draw", "Draw by agreement"))
            return Change(replace(sitting, draw_offered_by=None), [ending])
        return Change(replace(sitting, draw_offered_by=side if agree else None))

    return decide


def claim(side: Side, now: int) -> Decision:
    def decide(sitting: Sitting, game: Game) -> Change:
        dispatch.require_in_play(game.view(side))
        when = terms.claimable_at(sitting)
        if when is None or when > now or sitting.progress.side is side:
            days = terms.ABANDONED_SECONDS // (24 * 3600)
            raise Refusal(f"A game can be claimed once your opponent's turn has lasted {days} days")
        name = f"{side.label} victory: the {side.enemy.label} side abandoned the game"
        return Change(sitting, [_adjudicate(game, Level(side.value, name))])

    return decide


def name_rematch(game_id: str, *, instead_of: str) -> Decision:
    def decide(sitting: Sitting, _game: Game) -> Change:
        unclaimed = sitting.rematch == instead_of
        return Change(replace(sitting, rematch=game_id) if unclaimed else sitting)

    return decide


def leave(chair: Chair) -> Decision:
    """Take a game off a player's list. It is deleted once nobody has it on theirs."""

    def decide(sitting: Sitting, game: Game) -> Change:
        if sitting.mode is GameMode.ONLINE and sitting.progress.stage is Stage.PLAYING:
            raise Refusal("Your opponent is still in this game: resign or finish it first")
        gone = amend_occupants(chair.sides, lambda occupant: replace(occupant, has_left=True))
        return gone(sitting, game)

    return decide


def _adjudicate(game: Game, result: Level) -> Step:
    play = Play(game.truth.fork(), lambda _label: 0)
    victory.end(play, result)
    return game.conclude(play)
