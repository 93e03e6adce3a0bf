"""Particular ways in which a secret could get out."""

import pytest

from ardennes.rules.model.orders import (
    AlwaysMine,
    Assault,
    Barrage,
    Mine,
    Move,
    OpenToSpectators,
    Resign,
    Stand,
    Undo,
)
from ardennes.rules.terms import Audience, Side, Stance
from ardennes.views.routes import routes
from support.positions import Match, column, german, us


def assert_alike(matches, *audiences):
    for who in audiences:
        first, *others = (match.traffic(who) for match in matches)
        assert first
        assert all(other == first for other in others)


def test_the_choice_of_minefields_leaves_no_trace_in_history():
    """Fault: secrets in history."""

    def noting(first, second):
        units = us("a", "0305"), us("b", "0505"), german("foe", "0407")
        match = Match(*units, start="us movement", works={"0305": "et", "0505": "et"})
        match.move("a", "0304")
        match.move("b", "0504")
        for order in (Mine(first), Undo(), Mine(second)) if first else ():
            match.give(order)
        match.until("us movement")
        return match

    matches = noting("0305", "0505"), noting("0505", "0305"), noting(None, None)
    assert_alike(matches, "german", "spectator")


def test_always_mine_notes_a_vacated_entrenchment_in_secret():
    match = Match(us("a", "0305"), german("foe", "0320"), start="us movement", works={"0305": "et"})
    match.give(AlwaysMine(on=True))
    match.move("a", "0304")
    assert match.truth.ledgers[Side.US].mines == ("0305",)
    assert match.traffic("german") == []


def test_unseen_moves_add_no_line_frame_or_gap():
    """Fault: secrets in the log."""

    def moving(times):
        match = Match(us("a", "0301"), german("foe", "0320"), start="us movement")
        for row in range(2, 2 + times):
            match.move("a", f"03{row:02}")
        match.until("us movement")
        return match

    assert_alike([moving(times) for times in (0, 1, 5)], "german", "spectator")


def test_reach_is_the_same_with_and_without_a_hidden_unit_and_mines():
    """Fault: pathfinder or preview as a probe."""
    keys = {"start": "us movement", "terrain": {"woods": ["0307"]}}
    clear = Match(us("a", "0305"), **keys)
    trapped = Match(us("a", "0305"), german("foe", "0307"), mines={"0304": "german"}, **keys)
    assert routes(clear.view(), ["a"]) == routes(trapped.view(), ["a"])


@pytest.mark.parametrize(
    ("start", "order"),
    [
        ("us movement", lambda id_: Move((id_,), ("0321",))),
        ("us movement", lambda id_: Stand((id_,), Stance.HOLD)),
        ("us barrage", lambda id_: Barrage("0320", id_, (id_,))),
        ("us assault", lambda id_: Assault("0321", (id_,))),
    ],
)
def test_a_hidden_units_id_is_refused_just_like_an_invented_one(start, order):
    """Fault: refusal as a probe."""
    match = Match(us("a", "0305"), german("foe", "0320"), start=start)
    assert str(match.objection(order("foe"))) == str(match.objection(order("nobody")))


def test_the_enemy_gets_only_the_steps_that_it_saw_and_not_the_rest_of_the_order():
    """Fault: intent revealed."""

    def ordered_to(last):
        units = german("a", "0310"), us("eyes", "0305")
        match = Match(*units, start="german movement", mines={"0307": "us"})
        match.move("a", "0309", "0308", "0307", *last, dice=[9])
        return match

    matches = ordered_to([]), ordered_to(["0407", "0508", "0608"])
    assert_alike(matches, "us", "spectator")
    assert matches[0].entries[0].updates[Audience.US].reports[0].path == ("0308", "0307")


def test_a_strike_does_not_tell_the_owner_that_the_unseen_unit_was_an_engineer():
    def striking(kind, roll):
        units = german("a", "0310", kind=kind), us("far", "0330")
        match = Match(*units, start="german movement", mines={"0309": "us"})
        match.move("a", "0309", dice=[roll])
        return match

    assert_alike([striking("engineer", 1), striking("infantry", 3)], "us", "spectator")


def test_a_unit_kept_out_by_mines_does_not_learn_who_is_beyond_them():
    def stopped(*others):
        keys = {"mines": {"0308": "us"}, "terrain": {"woods": ["0307"]}}
        match = Match(german("a", "0310", ma=2), *others, start="german movement", **keys)
        match.move("a", "0309", "0308", dice=[4])
        return match

    assert_alike([stopped(), stopped(us("lurker", "0307"))], "german", "spectator")


def test_spectators_do_not_show_a_player_which_of_their_units_are_watched():
    """Fault: spying as a spectator."""

    def marching(*watchers):
        match = Match(us("a", "0305"), *watchers, start="us movement", terrain={"woods": ["0308"]})
        match.move("a", "0306")
        match.until("us movement")
        return match

    watched = marching(german("eyes", "0308"))
    assert "a" in watched.view("german").units
    assert_alike([marching(), watched], "us", "spectator")


def test_a_unit_that_leaves_sight_is_remembered_where_it_was_last_seen():
    match = Match(us("a", "0305"), german("eyes", "0303"), start="us movement")
    match.move("a", *column("0306", "0310"))
    assert "a" not in match.view("german").units
    assert match.view("german").contacts["a"].unit.hex == "0306"


def test_spectators_see_everything_once_both_players_agree_and_the_players_do_not():
    match = Match(us("a", "0305"), german("foe", "0320"), mines={"0310": "us"})
    match.give(OpenToSpectators(), side=Side.GERMAN)
    assert not match.view("spectator").units
    match.give(OpenToSpectators())
    assert match.view("spectator").ledgers[Side.US].mines == ("0310",)
    assert match.view("german").units.keys() == {"foe"}


def test_every_note_is_shown_when_the_game_ends():
    match = Match(us("a", "0305"), german("foe", "0320"), mines={"0310": "us"})
    match.give(Resign())
    for who in Audience:
        assert match.view(who).ledgers[Side.US].mines == ("0310",)
        assert match.view(who).units.keys() == {"a", "foe"}
