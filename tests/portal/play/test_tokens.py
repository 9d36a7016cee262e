import pytest

from portal.play.refusals import AlreadyPlayed, StaleToken
from tests.portal.pages import field_value, words
from tests.portal.positions import everything_stored


def test_a_move_renews_the_movers_token(stocking, ann):
    token = ann.seat(stocking).token
    ann.play(stocking, "choose silk tea")
    assert ann.seat(stocking).token != token


def test_an_any_time_move_renews_the_movers_token(trading, bob):
    token = bob.seat(trading).token
    bob.play(trading, "sell")
    with pytest.raises(AlreadyPlayed):
        bob.play(trading, "sell", token=token)


def test_a_new_step_renews_the_token(trading, ann, bob):
    token = bob.seat(trading).token
    ann.play(trading, "bid 1")
    with pytest.raises(StaleToken):
        bob.play(trading, "bid 1", token=token)


def test_an_undo_renews_the_token_and_does_not_revive_an_older_one(trading, ann):
    before_move = ann.seat(trading).token
    ann.play(trading, "bid 1")
    before_undo = ann.seat(trading).token
    ann.undo(trading)
    for token in (before_move, before_undo):
        with pytest.raises(StaleToken, match="moved on"):
            ann.play(trading, "bid 2", token=token)


def test_a_turn_that_was_withdrawn_and_came_again_has_another_token(trading, ann, bob):
    ann.play(trading, "bid 1")
    token = bob.seat(trading).token
    ann.undo(trading)
    ann.play(trading, "bid 2")
    with pytest.raises(StaleToken):
        bob.play(trading, "bid 1", token=token)


def test_anothers_moves_and_undos_in_a_simultaneous_step_leave_the_token(stocking, ann, bob):
    token = ann.seat(stocking).token
    bob.play(stocking, "choose silk tea", "stack tea silk")
    bob.undo(stocking)
    ann.play(stocking, "choose silk salt", token=token)


def test_anothers_any_time_move_leaves_the_token(trading, ann, bob):
    token = ann.seat(trading).token
    bob.play(trading, "sell")
    ann.play(trading, "bid 1", token=token)


def test_a_move_sent_again_is_refused_as_already_played(trading, ann):
    token = ann.seat(trading).token
    ann.play(trading, "bid 1")
    stored = everything_stored(trading)
    with pytest.raises(AlreadyPlayed, match="bid 1"):
        ann.play(trading, "bid 1", token=token)
    assert everything_stored(trading) == stored


@pytest.mark.parametrize("htmx", [False, True])
@pytest.mark.parametrize("name", ["move", "send", "pick", "undo"])
def test_a_stale_tab_is_refused_and_shown_the_current_board(trading, ann, bob, name, htmx):
    token = field_value(bob.page(trading), "token")
    ann.play(trading, "plant a1 a2")

    response = bob.press(trading, token, htmx=htmx, **{name: "bid 1"})

    assert response.status_code == 409
    assert "moved on" in words(response)
    assert "planted a1 and a2" in words(response)
    assert field_value(response, "token") == bob.seat(trading).token
    assert not trading.moves.filter(text="bid 1").exists()
