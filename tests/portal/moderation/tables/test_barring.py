"""What becomes of the games of someone who is suspended or banned."""

import pytest

from portal.clocks.tasks import sweep
from tests.portal.clocks.waiting import DAY, status, wait
from tests.portal.history.endings import play_out, points
from tests.portal.moderation.people.acting import do, lift, log_in_again
from tests.portal.moderation.tables.ruling import forget_mail, mailed, rule, send
from tests.portal.pages import words

CONFLICT = "A moderator who plays at this table"


def test_bots_play_on_at_every_table_and_the_reason_is_not_shown(a_table, trading, mod, ann, bob):
    other = a_table(bob, ann, private=True)
    forget_mail()
    do(mod, "ban", ann, reason="For threats")
    sweep(patience=0)

    seen = mailed()["bob"]
    for table in (trading, other):
        assert table.moves.filter(source="bot").exists()
        seen += [words(bob.page(table)), *bob.log(table)]
    assert not [text for text in seen if "threats" in text or "mona" in text or CONFLICT in text]


def test_the_player_comes_back_afterwards_with_nothing_missed(clock, trading, mod, ann):
    do(mod, "suspend", ann, length="1")
    wait(clock, DAY / 48)
    log_in_again(ann)
    ann.act(trading, "come-back")
    assert not ann.seat(trading).is_present

    wait(clock, DAY / 24)
    log_in_again(ann)
    ann.act(trading, "come-back")
    seat = ann.seat(trading)
    assert (seat.is_present, seat.misses, ann.user.turns.filter(seconds=None).count()) == (True, 0, 0)


def test_lifting_a_ban_does_not_undo_a_replacement(trading, mod, ann):
    rule(mod, trading, "replace", player=ann.user.pk)
    do(mod, "ban", ann)
    lift(mod, ann)
    log_in_again(ann)
    ann.act(trading, "come-back")
    assert not ann.seat(trading).is_present


def test_a_paused_table_stays_paused_and_a_finished_one_is_left_alone(finished, trading, mod, ann):
    rule(mod, trading, "pause")
    lines = finished.log.count()
    do(mod, "ban", ann)
    assert (status(trading), finished.log.count(), ann.seat(finished).is_present) == ("paused", lines, True)


class TestByAModeratorAtTheTable:
    @pytest.fixture
    def table(self, short_table, mod, ann):
        table = short_table(mod, ann)
        do(mod, "ban", ann)
        return table

    def test_the_game_is_unrated_until_another_moderator_says_otherwise(self, table, mod, other_mod, visitor):
        assert CONFLICT in words(visitor.page(table, "log/"))
        play_out(table, 5, 3)
        assert (points(), send(mod, table, "reinstate").status_code) == ({}, 403)

        rule(other_mod, table, "reinstate")
        assert points()["ann"] == 1500 - 79

    def test_that_can_be_said_while_it_is_in_play(self, table, other_mod):
        rule(other_mod, table, "reinstate")
        play_out(table, 5, 3)
        assert points()["ann"] == 1500 - 79

    def test_an_unrated_game_is_told_too(self, short_table, mod, ann, bob):
        table = short_table(mod, ann, bob, private=True)
        do(mod, "suspend", ann, length="24")
        (line,) = (line for line in bob.log(table) if CONFLICT in line)
        assert "rated" not in line


def test_barring_someone_who_had_resigned_does_not_save_a_moderator_from_a_loss(short_table, mod, ann, bob):
    table = short_table(mod, ann, bob)
    ann.act(table, "resign")
    do(mod, "ban", ann)
    play_out(table, 3, 1, 5)
    assert points()["bob"] > points()["mona"]
