"""Leavers and substitutes. Between newcomers, each pair is worth 79 points."""

import pytest

from games.kit import Dice
from portal.clocks.tasks import stop_waiting
from portal.history.models import Outcome, Part
from portal.history.skill import Entrant, Skill, after_game
from tests.portal.clocks.waiting import DAY, agree_on
from tests.portal.history.endings import gains, miss_turn, move, play_out, points, roles, substitute
from tests.portal.pages import words


def test_a_leaver_loses_even_if_the_bot_wins(short_table, ann, bob):
    table = short_table(ann, bob)
    ann.act(table, "resign")
    play_out(table, 5, 3)
    assert (roles(table), gains(table)) == ({"ann": "left", "bob": "stayed"}, {"ann": -79, "bob": 79})
    assert [part.user for part in Part.objects.filter(won=True)] == [bob.user]


def test_earlier_leavers_come_last(short_table, ann, bob, cat):
    table = short_table(ann, bob, cat)
    for person in (bob, ann):
        person.act(table, "resign")
    assert gains(play_out(table, 4, 5, 3)) == {"ann": 0, "bob": -158, "cat": 158}


def test_looking_in_again_does_not_make_one_a_later_leaver(short_table, ann, bob, cat):
    table = short_table(ann, bob, cat)
    for person, action in ((ann, "resign"), (bob, "resign"), (ann, "come-back"), (ann, "resign")):
        person.act(table, action)
    assert gains(play_out(table)) == {"ann": -158, "bob": 0, "cat": 158}


def test_the_page_says_who_has_the_win_when_a_leavers_bot_comes_first(short_table, ann, bob):
    table = short_table(ann, bob)
    ann.act(table, "resign")
    page = words(ann.page(play_out(table, 5, 3)))
    assert "ann’s bot won with 5 points" in page
    assert "this counts as a win for bob" in page


def test_a_leaver_gains_nothing_from_those_who_left_earlier(short_table, ann, bob, cat, dan):
    table = short_table(ann, bob, cat, dan)
    for person in (ann, bob, cat):
        person.act(table, "resign")
    assert gains(play_out(table)) == {"ann": -237, "bob": -79, "cat": 0, "dan": 237}


@pytest.mark.parametrize(("turns", "role", "gain"), [(0, "stayed", 79), (2, "stayed", 79), (3, "left", -79)])
def test_coming_back_is_free_unless_the_bot_took_most_turns(stocking, ann, turns, role, gain):
    """Of ann's four."""
    ann.act(stocking, "resign")
    play_out(stocking, turns=2 * turns)
    ann.act(stocking, "come-back")
    play_out(stocking, 5, 3)
    assert (roles(stocking)["ann"], gains(stocking)["ann"]) == (role, gain)


def test_a_bot_may_take_two_turns_even_if_they_are_all(short_table, ann, bob):
    table = short_table(ann, bob)
    ann.act(table, "resign")
    play_out(table, 5, 3, turns=3)
    ann.act(table, "come-back")
    assert gains(play_out(table))["ann"] == 79


def test_a_bot_may_take_three_turns_of_six(stocking, ann):
    """Each of bob's draws gives ann a turn, for the toll."""
    ann.act(stocking, "resign")
    for is_last_round in (False, True):
        play_out(stocking, turns=3)
        move(stocking, 1, "draw")
        play_out(stocking, turns=2)
        if not is_last_round:
            ann.act(stocking, "come-back")
    assert (stocking.status, roles(stocking)["ann"]) == ("finished", "stayed")


def test_the_caretakers_turns_count_like_the_bots(clock, stocking, ann):
    miss_turn(clock, stocking, ann)
    ann.act(stocking, "resign")
    play_out(stocking, turns=4)
    ann.act(stocking, "come-back")
    assert roles(play_out(stocking))["ann"] == "left"


def test_leaving_never_gives_more_than_staying_and_coming_last():
    dice = Dice("leaving")
    for _ in range(150):
        me, *skills = (Skill(5 + dice.roll(40), 1 + dice.roll(8)) for _ in range(2 + dice.roll(5)))
        stayers = dice.roll(len(skills) + 1)
        others = [
            Entrant(skill, 1 + dice.roll(stayers)) if each < stayers else Entrant(skill, 10 * each + 20, True)
            for each, skill in enumerate(skills)
        ]
        stayed = after_game([Entrant(me, stayers + 1), *others])[0]
        left = after_game([Entrant(me, 10 + 5 * dice.roll(14), left=True), *others])[0]
        assert left.mu <= min(stayed.mu, me.mu) + 1e-9, (me, others)


class TestAbandoning:
    def test_by_agreement_it_is_not_rated(self, stocking, ann, bob):
        agree_on(stocking, "abandon", ann, bob)
        assert (Outcome.objects.get().rated, Outcome.objects.get().counted, points()) == (False, False, {})

    def test_the_leaver_pays_and_nobody_gains(self, short_table, ann, bob, cat):
        table = short_table(ann, bob, cat)
        cat.act(table, "resign")
        agree_on(table, "abandon", ann, bob)
        assert (gains(table), points()) == ({"cat": -158}, {"cat": 1342})
        assert not Part.objects.filter(won=True).exists()

    def test_at_a_deserted_table_the_first_to_go_loses_and_nobody_gains(self, clock, stocking, ann, bob):
        for person in (bob, ann):
            person.act(stocking, "resign")
        clock.shift(30 * DAY)
        stop_waiting(stocking.pk)
        assert gains(stocking) == {"ann": 0, "bob": -79}

    def test_a_table_that_never_filled_leaves_no_outcome(self, clock, a_table, ann):
        table = a_table(ann, players=2)
        clock.shift(14 * DAY)
        stop_waiting(table.pk)
        table.refresh_from_db()
        assert (table.status, Outcome.objects.count()) == ("abandoned", 0)


class TestSubstitutes:
    @pytest.fixture
    def taken_over(self, short_table, ann, bob, cat):
        table = short_table(ann, bob)
        ann.act(table, "resign")
        substitute(table, 0, cat)
        return table

    @pytest.mark.parametrize(("score", "gain"), [(5, 79), (4, 0), (3, 0)])
    def test_one_may_gain_never_loses_and_changes_nobody_else(self, taken_over, score, gain):
        play_out(taken_over, score, 4)
        assert roles(taken_over) == {"ann": "left", "cat": "substitute", "bob": "stayed"}
        assert {"cat": 1500} | points() == {"ann": 1421, "bob": 1579, "cat": 1500 + gain}

    def test_one_who_leaves_in_turn_neither_gains_nor_loses(self, taken_over, cat, dan):
        cat.act(taken_over, "resign")
        substitute(taken_over, 0, dan)
        dan.act(taken_over, "resign")
        assert gains(play_out(taken_over, 5, 3)) == {"ann": -79, "bob": 79}
        assert dan.get("/archive/mine.csv").getvalue().decode().count(",,,substituted,") == 1

    def test_whoever_was_replaced_has_left_even_if_they_get_the_seat_again(self, taken_over, ann, cat):
        cat.act(taken_over, "resign")
        substitute(taken_over, 0, ann)
        assert gains(play_out(taken_over, 5, 3)) == {"ann": -79, "bob": 79}

    def test_one_gains_nothing_by_abandoning(self, taken_over, bob, cat):
        agree_on(taken_over, "abandon", bob, cat)
        assert gains(taken_over) == {"ann": -79}

    def test_of_two_substitutes_only_the_better_wins(self, taken_over, bob, cat, dan):
        bob.act(taken_over, "resign")
        substitute(taken_over, 1, dan)
        play_out(taken_over, 3, 5)
        assert [part.user for part in Part.objects.filter(won=True)] == [dan.user]

    def test_the_leaver_left_when_they_went_and_not_when_their_substitute_did(
        self, short_table, ann, bob, cat, dan
    ):
        table = short_table(ann, bob, cat)
        for person in (ann, bob):
            person.act(table, "resign")
        substitute(table, 0, dan)
        dan.act(table, "resign")
        assert gains(play_out(table)) == {"ann": -158, "bob": 0, "cat": 158}
