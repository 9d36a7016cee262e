import pytest

from tests.portal.pages import button, words
from tests.portal.positions import everything_stored


@pytest.mark.parametrize("htmx", [False, True])
@pytest.mark.parametrize("confirm_turns", [False, True])
def test_a_revealing_move_always_asks_first(trading, ann, confirm_turns, htmx):
    ann.prefer(confirm_turns=confirm_turns)
    stored = everything_stored(trading)

    asking = ann.press(trading, move="DRAW", htmx=htmx, follow=True)

    assert everything_stored(trading) == stored
    assert "Cannot be undone" in words(asking)
    assert "saw card" not in words(asking)
    ann.post(trading.get_absolute_url(), **button(asking, "send"))
    assert trading.moves.last().text == "draw"


def test_the_move_that_opens_everyones_stalls_asks_first(stocking, ann, bob):
    for person in (ann, bob):
        person.prefer(confirm_turns=False)
        person.play(stocking, "choose silk tea")

    ann.press(stocking, move="stack silk tea")
    asking = bob.press(stocking, move="stack silk tea", follow=True)

    assert not ann.seat(stocking).owed
    assert bob.seat(stocking).owed
    assert "Cannot be undone" in words(asking)


def test_the_end_of_a_turn_asks_first_if_the_player_wishes(trading, ann):
    ann.prefer(confirm_turns=True)
    asking = ann.press(trading, move="bid 1", follow=True)
    assert ann.seat(trading).owed
    assert button(asking, "send")["send"] == "bid 1"
    assert "Cannot be undone" not in words(asking)


def test_otherwise_the_end_of_a_turn_is_sent_at_once(trading, ann):
    ann.prefer(confirm_turns=False)
    ann.press(trading, move="bid 1")
    assert trading.moves.last().text == "bid 1"


@pytest.mark.parametrize("move", ["choose silk tea", "sell"])
def test_a_move_within_a_turn_never_asks(stocking, ann, move):
    ann.prefer(confirm_turns=True)
    ann.press(stocking, move=move)
    assert stocking.moves.get().text == move


def test_a_pick_is_never_played(trading, ann):
    ann.prefer(confirm_turns=False)
    stored = everything_stored(trading)
    ann.press(trading, pick="bid 1", follow=True)
    assert everything_stored(trading) == stored


def test_a_question_left_in_the_browsers_history_is_not_asked_in_a_later_turn(trading, ann, bob):
    address = ann.press(trading, move="bid 0").url
    ann.play(trading, "bid 0")
    bob.play(trading, "bid 0", "choose silk tea", "stack silk tea")
    ann.play(trading, "choose silk tea", "stack silk tea")
    assert button(ann.browser.get(address), "send") is None


def test_where_all_move_at_once_the_button_warns_early_so_finishing_last_is_no_surprise(stocking, ann, bob):
    ann.play(stocking, "choose silk tea")
    asked = ann.press(stocking, htmx=True, move="stack silk tea")
    assert "Final once all have moved" in words(asked)
    bob.play(stocking, "choose silk tea", "stack silk tea")

    ann.press(stocking, htmx=True, send="stack silk tea")

    assert "harmless" not in button(asked, "send")
    assert stocking.moves.filter(seat=0).count() == 2


def test_a_button_that_gave_no_warning_says_so_when_it_is_sent(trading, ann):
    assert "harmless" in button(ann.press(trading, htmx=True, move="bid 0"), "send")


def test_a_move_that_has_come_to_reveal_since_it_was_picked_asks_again(stocking, ann, bob):
    ann.play(stocking, "choose silk tea")
    bob.play(stocking, "choose silk tea", "stack silk tea")

    answer = ann.press(stocking, htmx=True, send="stack silk tea", harmless="yes")

    assert "now reveals" in words(answer)
    assert 'name="harmless"' not in answer.text
    assert stocking.moves.filter(seat=0).count() == 1
