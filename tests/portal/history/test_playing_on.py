import pytest

from portal.history.models import Outcome, Turn
from portal.play.models import Table
from portal.play.refusals import CannotUndo
from portal.site import background
from tests.portal.clocks.waiting import agree_on
from tests.portal.commands import manage
from tests.portal.history.endings import play_out, points
from tests.portal.history.looking import exported, imported, play_on_from, positions, replay_page
from tests.portal.pages import words
from tests.portal.positions import everything_stored


def seating(table):
    return [seat.user.username if seat.user else seat.bot for seat in table.seats.all()]


def test_it_makes_a_private_practice_table_at_the_same_position(finished, ann, cat):
    table = play_on_from(cat, finished, move=5, seat=1)
    assert (table.status, table.private, table.practice, table.move_seconds) == ("running", True, True, None)
    assert seating(table) == ["standard", "cat"]
    assert bytes(table.snapshot) == positions(finished, cat)[5]
    assert "Bid, plant or draw" in words(cat.page(table))
    assert ann.page(table).status_code == 404


def test_a_player_keeps_their_seat_and_a_spectator_gets_the_one_to_move(finished, ann, cat):
    assert seating(play_on_from(ann, finished, move=5)) == ["ann", "standard"]
    assert seating(play_on_from(cat, finished, move=5)) == ["standard", "cat"]


def test_a_bot_whose_turn_it_is_moves_at_once(commits, finished, bob):
    table = play_on_from(bob, finished, move=4)
    background.wait_until_done()
    assert table.moves.filter(seat=0, source="bot").exists()
    assert bob.seat(table).owed


def test_nothing_can_be_played_from_the_last_position(finished, ann):
    assert "Choose an earlier move" in words(ann.act(finished, "play-on", move=6, follow=True))
    assert Table.objects.count() == 1


def test_a_game_without_a_final_score_keeps_its_secrets(trading, ann, bob):
    assert not play_on_from(ann, trading, move=1)
    agree_on(trading, "abandon", ann, bob)
    assert not play_on_from(ann, trading, move=1)
    assert Table.objects.count() == 1


def test_it_takes_a_post_from_a_member(finished, ann, visitor):
    assert ann.page(finished, "play-on/", move=1).status_code == 405
    assert "login" in visitor.act(finished, "play-on", move=1)["Location"]
    assert Table.objects.count() == 1


def test_undo_goes_back_to_where_play_went_on_and_no_further(finished, ann):
    table = play_on_from(ann, finished, move=4)
    ann.play(table, "bid 1")
    ann.undo(table)
    assert bytes(table.snapshot) == positions(finished, ann)[4]
    with pytest.raises(CannotUndo):
        ann.undo(table)


def test_it_is_a_game_like_any_other_that_counts_for_nothing(finished, ann):
    original, ratings, turns = everything_stored(finished), points(), Turn.objects.count()
    table = play_out(play_on_from(ann, finished, move=3), 3, 5)
    assert table.result["scores"] == [3, 5]
    assert len(positions(table, ann)) == 4
    assert "Play went on from move 3" in replay_page(ann, table, move=0)

    copy = imported(exported(ann, table), "--player", "ann")
    assert (copy.result, positions(copy, ann)) == (table.result, positions(table, ann))
    assert play_on_from(ann, copy, move=1).status == "running"
    assert manage("checkgames") == ["Checked 4 tables; none differs."]

    assert (everything_stored(finished), points(), Turn.objects.count()) == (original, ratings, turns)
    assert [outcome.table for outcome in Outcome.objects.filter(counted=True)] == [finished]


def test_a_game_from_before_a_bug_fix_goes_on_under_the_fix(finished, ann, fix_a_bug):
    fix_a_bug()
    assert play_out(play_on_from(ann, finished, move=5), 5, 5).result["scores"] == [5, 3]
    assert "none differs" in manage("checkgames")[-1]
