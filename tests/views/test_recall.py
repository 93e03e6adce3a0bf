"""What is kept from one agenda to the next is what working it out afresh would give."""

import pytest

from ardennes.rules.model.orders import Move
from ardennes.views.agenda import agenda
from ardennes.views.outlook import Scorekeeper, may_change
from ardennes.views.recall import Recall
from support.recorded import moments

GAMES = [(1, 3), (2, 1), (2, 2), (2, 4)]
"""By edition and line. Between them they have undo, live defence and every system."""


@pytest.mark.parametrize(("edition", "line"), GAMES)
def test_a_recalled_agenda_is_the_fresh_one_as_the_sides_take_turns_at_one_table(edition, line):
    recall = Recall()
    for _, entry, game in moments(edition, line):
        side = game.truth.to_act
        view = game.view(side)
        assert agenda(view, side, recall=recall) == agenda(view, side), entry.order


def test_only_the_places_near_a_move_are_asked_about_again():
    before, entry, after = next(m for m in moments(1, 3) if isinstance(m[1].order, Move))
    recall, asked = Recall(), []

    def question(_view, hex_):
        asked.append(hex_)

    for game in (before, after):
        asked.clear()
        view = game.view(entry.side)
        recall.near(view, question, 0, view.stacks[entry.side])
    assert 0 < len(asked) <= 2 < len(view.stacks[entry.side])


@pytest.mark.parametrize(("edition", "line"), GAMES[:2])
def test_an_update_that_is_said_to_leave_the_outlook_alone_does(edition, line):
    spared = 0
    for before, entry, game in moments(edition, line):
        for who, update in entry.updates.items():
            if not may_change(game.truth.setup, update.patch):
                spared += 1
                was, now = (Scorekeeper().outlook(each.view(who)) for each in (before, game))
                assert now == was, entry.order
    assert spared > 20
