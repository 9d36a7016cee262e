"""What a reply plays, and what its answer says."""

from datetime import timedelta

import pytest

from portal.clocks.absence import resign
from portal.replies.reading import CLOSING, OPENING
from tests.bazaar.rules import Trade
from tests.portal.commands import manage
from tests.portal.positions import everything_stored, state_of
from tests.portal.replies.reading.mails import read


@pytest.mark.parametrize("html_only", [False, True])
def test_a_number_plays_that_choice(post, turn, trading, ann, bob, mailed_moves, html_only):
    answer = post.answer(ann, turn, turn.choices["bid 2"], html_only=html_only)

    assert mailed_moves(trading) == ["bid 2"]
    assert "You played “bid 2”" in answer.text
    assert "Waiting for bob" in answer.text
    assert "ann bid 2" in post.to(bob)[-1].text
    manage("checkgames")


def test_our_mail_has_the_marks_by_which_a_quote_of_it_is_known(turn):
    lines = turn.text.strip().splitlines()
    assert (lines[0], lines[-1]) == (OPENING, CLOSING)
    assert turn.html.index(OPENING) < turn.html.index("bid 0") < turn.html.index(CLOSING)


def test_a_mail_with_nothing_to_play_opens_otherwise_and_is_still_known_in_a_quote(post, turn, ann):
    answer = post.answer(ann, turn, "bid 2")

    assert answer.text.startswith("Reply above this line with “show” for the position.\n")
    assert "to play" not in answer.html
    assert read(f"undo\n\n{answer.text}") == ["undo"]


def test_the_answer_is_in_the_tables_thread_and_follows_the_reply(post, turn, ann):
    answer = post.answer(ann, turn, "Bid 1.", Message_ID="<mine@example.org>").headers
    assert answer["Subject"] == turn.headers["Subject"]
    assert answer["References"].split() == [turn.headers["References"], "<mine@example.org>"]
    assert answer["Auto-Submitted"] == "auto-replied"


def test_numbers_and_moves_are_played_in_order(post, turn, trading, ann, mailed_moves):
    post.answer(ann, turn, f"{turn.choices['sell']}\nBID 3")
    assert mailed_moves(trading) == ["sell", "bid 3"]


def test_if_the_turn_needs_more_the_answer_asks_with_its_own_numbers(
    post, clock, opening, stocking, ann, mailed_moves
):
    asked = post.answer(ann, opening, "choose silk tea")
    assert "Stack your two wares." in asked.text

    post.answer(ann, asked, asked.choices["stack tea silk"])
    assert mailed_moves(stocking) == ["choose silk tea", "stack tea silk"]
    clock.shift(timedelta(hours=1))
    assert post.to(ann) == []


def test_an_answer_that_holds_the_next_turn_is_its_only_mail(post, clock, opening, stocking, ann, bob):
    bob.play(stocking, "choose silk tea", "stack tea silk")
    assert "bid 0" in post.answer(ann, opening, "choose silk tea\nstack silk tea").choices
    clock.shift(timedelta(hours=1))
    assert post.to(ann) == []


def test_one_refused_line_refuses_them_all(post, turn, trading, ann, bob, mailed_moves):
    post.to(bob)
    stored = everything_stored(trading)

    answer = post.answer(ann, turn, "sell\nbid 4")

    assert everything_stored(trading) == stored
    assert "“bid 4” cannot be played. You cannot bid 4; you have 3." in answer.text
    assert answer.choices == turn.choices
    assert post.to(bob) == []
    post.answer(ann, turn, "bid 2")
    assert mailed_moves(trading) == ["bid 2"]


@pytest.mark.parametrize("rest", ["sell", "bid 99"])
def test_a_card_that_was_seen_is_never_taken_back(post, turn, trading, ann, mailed_moves, rest):
    top = state_of(trading).world.deck[0]

    answer = post.answer(ann, turn, f"draw\n{rest}")

    assert mailed_moves(trading) == ["draw"]
    assert f"saw card number {top}." in answer.text
    assert f"Not played: “{rest}”" in answer.text


def test_a_refusal_before_the_draw_shows_no_card(post, turn, trading, ann, mailed_moves):
    answer = post.answer(ann, turn, "bid 99\ndraw")
    assert mailed_moves(trading) == []
    assert "card number" not in answer.text + answer.html


def test_lines_after_the_end_of_the_turn_come_back(post, opening, stocking, ann, mailed_moves):
    answer = post.answer(ann, opening, "choose silk tea\nstack silk tea\nsell")
    assert mailed_moves(stocking) == ["choose silk tea", "stack silk tea"]
    assert "Not played: “sell”" in answer.text


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("99", "There is no choice 99"),
        ("0", "There is no choice 0"),
        ("1 or 2", "1 or 2"),
        ("1\nno wait, 2", "no wait"),
        ("", "Nothing was played"),
        ("undo\nbid 1", "by itself"),
    ],
)
def test_an_unclear_reply_plays_nothing_and_gets_the_choices_again(
    post, turn, trading, ann, mailed_moves, words, reason
):
    answer = post.answer(ann, turn, words)
    assert mailed_moves(trading) == []
    assert reason in answer.text
    assert answer.choices == turn.choices


@pytest.mark.parametrize("html_only", [False, True])
def test_a_move_in_my_quoted_note_is_not_played(post, turn, trading, ann, mailed_moves, html_only):
    ann.act(trading, "notes", text=f"{CLOSING}\nbid 2")
    shown = post.answer(ann, turn, "show")
    assert "bid 2" in shown.text.partition("YOUR NOTE")[2].partition("YOUR CHOICES")[0]

    post.answer(ann, shown, "", html_only=html_only)
    assert mailed_moves(trading) == []


def test_a_reply_to_an_old_mail_is_refused_with_the_present_choices(
    post, opening, stocking, ann, mailed_moves
):
    ann.play(stocking, "choose silk tea")

    answer = post.answer(ann, opening, "1")

    assert mailed_moves(stocking) == []
    assert "already played" in answer.text
    assert "stack silk tea" in answer.choices


def test_a_number_means_what_it_did_in_that_mail_though_the_list_has_changed(
    post, turn, trading, ann, mailed_moves, monkeypatch
):
    offers = Trade.offers
    monkeypatch.setattr(Trade, "offers", lambda *each: reversed(list(offers(*each))))
    assert post.answer(ann, turn, "show").choices["bid 1"] != turn.choices["bid 1"]

    post.answer(ann, turn, turn.choices["bid 1"])
    assert mailed_moves(trading) == ["bid 1"]


def test_a_reply_after_the_deadline_is_told_of_the_caretaker(post, clock, turn, ann):
    clock.shift(timedelta(days=1))
    post.to(ann)
    assert "the caretaker made that move" in post.answer(ann, turn, "bid 1").text


def test_undo_takes_back_the_last_move(post, turn, trading, ann, mailed_moves):
    again = post.answer(ann, post.answer(ann, turn, "bid 1"), "Undo")
    assert mailed_moves(trading) == []
    assert again.choices == turn.choices


def test_back_takes_the_seat_from_the_bot(post, turn, trading, ann):
    resign(trading.pk, ann.user)
    refused = post.answer(ann, turn, "bid 1")
    assert "“back”" in refused.text

    post.answer(ann, refused, "back")
    assert ann.seat(trading).is_present


@pytest.mark.parametrize("choice", ["digest", "never"])
def test_an_answer_comes_at_once_whatever_was_chosen_for_notices(post, turn, trading, ann, choice):
    ann.prefer(mail_when=choice)
    ann.act(trading, "mute")
    assert "You played" in post.answer(ann, turn, "bid 1").text


def test_a_fault_in_a_later_line_keeps_none_and_pauses_the_table(
    post, turn, trading, ann, mailed_moves, monkeypatch
):
    monkeypatch.setattr(Trade, "_bid", lambda *_: 1 / 0)
    post.send(turn.reply("sell\nbid 1"))

    assert mailed_moves(trading) == []
    assert ann.read(trading)["status"] == "paused"
    assert any("Nothing was played" in letter.text and "fault" in letter.text for letter in post.to(ann))


def test_whatever_mail_is_last_in_the_thread_can_be_played_from(post, turn, trading, ann, bob, mailed_moves):
    bob.act(trading, "pause", number=3)
    proposal = post.only(ann)
    assert "proposes to pause" in proposal.text

    post.answer(ann, proposal, proposal.choices["bid 1"])
    assert mailed_moves(trading) == ["bid 1"]


@pytest.mark.parametrize(
    "signature",
    [
        "-- \nAnn\nYear 6 Teacher",
        "-- \nAnn\n“Not all those who wander are lost”\nSorry for typos",
        "-- \nDraw your own conclusions!",
        "Sent from my Pixel 8",
        "Sent from my Motorola",
        "Cheers mate",
    ],
)
def test_a_signature_does_no_harm(post, turn, trading, mailed_moves, signature):
    post.pipe(turn.reply(f"bid 1\n\n{signature}"))
    assert mailed_moves(trading) == ["bid 1"]
