"""Whose mail counts, and which gets an answer."""

from datetime import timedelta
from functools import partial

import pytest
from allauth.account.models import EmailAddress
from django.core.management import CommandError
from django.db import OperationalError

from portal.clocks.absence import resign
from portal.lobby.seating import join
from portal.lobby.substitutes import invite_substitute
from portal.notices.models import Notice
from portal.personal.deletion import delete_account
from portal.replies.models import Outcome
from portal.replies.reading import LARGEST_MAIL
from portal.replies.receiving import receive
from portal.site import background
from tests.letters import Letter
from tests.portal.commands import manage
from tests.portal.races import at_once, overlapping


def test_each_seat_and_decision_has_a_key_of_its_own(post, opening, ann, bob):
    letters = [opening, post.only(bob), post.answer(ann, opening, "choose silk tea")]
    assert len({letter.headers["Reply-To"] for letter in letters}) == 3


def test_case_and_a_display_name_do_not_matter(post, turn, trading, mailed_moves):
    post.pipe(turn.reply("bid 1", From="Ann <ANN@Example.org>", To=turn.headers["Reply-To"].upper()))
    assert mailed_moves(trading) == ["bid 1"]


@pytest.mark.parametrize(
    "sender", ["bob@example.org", "someone@example.net", '"ann@example.org" <x@example.net>']
)
def test_the_key_alone_is_not_enough_and_only_its_owner_hears(
    post, turn, trading, ann, bob, mailed_moves, sender
):
    post.to(bob)
    post.send(turn.reply("bid 1", From=sender, Reply_To=sender))

    assert mailed_moves(trading) == []
    assert "only from ann@example.org" in post.only(ann).text
    assert post.server.handler.unread == []


@pytest.mark.parametrize("address", [f"turnpost+{'a' * 26}@localhost", "turnpost@localhost"])
def test_the_sender_alone_is_not_enough(post, turn, trading, ann, mailed_moves, address):
    post.pipe(turn.reply("bid 1", To=address))
    assert mailed_moves(trading) == []
    assert "Nothing was played" in post.only(ann).text


def test_a_strangers_mail_gets_no_answer(post, turn):
    assert "ignored" in post.pipe(turn.reply("bid 1", From="x@example.net", To="turnpost@localhost"))
    assert not Notice.objects.filter(state="waiting").exists()


@pytest.mark.parametrize(
    "change",
    [
        lambda ann: ann.prefer(is_active=False),
        lambda ann: ann.prefer(email="new@example.org"),
        lambda ann: EmailAddress.objects.update(verified=False),
    ],
    ids=["closed", "moved", "unconfirmed"],
)
def test_the_address_must_still_be_the_seats_confirmed_one(post, turn, trading, ann, mailed_moves, change):
    change(ann)
    post.send(turn.reply("bid 1"))
    assert mailed_moves(trading) == []


def test_a_former_owner_can_neither_move_nor_see_the_hand(post, turn, trading, ann, bob, cat, mailed_moves):
    resign(trading.pk, ann.user)
    invite_substitute(trading.pk, bob.user, 0, cat.user)
    join(trading.pk, cat.user)
    post.to(ann)

    for words in ("bid 1", "show", "back"):
        answer = post.answer(ann, turn, words)
        assert "substitute" in answer.text
        assert "wares" not in answer.text
        assert answer.headers["Reply-To"] is None
    assert mailed_moves(trading) == []


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "auto-replied"},
        {"Precedence": "bulk"},
        {"X_Autoreply": "yes"},
        {"From": "MAILER-DAEMON@example.org", "Return_Path": "<>"},
    ],
    ids=str,
)
def test_an_automatic_reply_plays_nothing_and_gets_no_answer(post, turn, trading, ann, mailed_moves, headers):
    post.send(turn.reply("1", **headers))
    assert mailed_moves(trading) == []
    assert post.to(ann) == []


def test_our_own_mail_coming_back_is_ignored(post, turn, ann):
    post.pipe(turn.raw)
    assert post.to(ann) == []


def test_an_automatic_reply_that_does_not_say_so_is_answered_thirty_times_an_hour(
    post, clock, turn, trading, ann
):
    for _ in range(32):
        receive(turn.reply("I am away until Monday."))
    assert len(post.to(ann)) == 30

    assert "You played" in post.answer(ann, turn, "sell").text
    clock.shift(timedelta(hours=1))
    assert "Nothing was played" in post.answer(ann, turn, "I am still away.").text


@pytest.mark.parametrize("words", ["sell", "bid 99"])
def test_a_second_delivery_does_nothing(post, turn, trading, ann, mailed_moves, words):
    raw = turn.reply(words)
    post.pipe(raw)
    assert "received before" in post.pipe(b"Received: by another.example.org\n" + raw)

    assert mailed_moves(trading) == ["sell"] * (words == "sell")
    assert len(post.to(ann)) == 1


def test_without_a_message_id_it_still_plays_once(post, turn, trading, mailed_moves):
    raw = turn.reply("sell", Message_ID="")
    for received in (b"", b"", b"Received: by another.example.org\n"):
        post.pipe(received + raw)
    assert mailed_moves(trading) == ["sell"]


def test_two_deliveries_at_once_play_once(commits, post, stocking, ann, mailed_moves):
    background.wait_until_done()
    deliver = partial(receive, post.only(ann).reply("sell"))
    assert set(at_once(deliver, deliver)) == {Outcome.DONE, Outcome.DUPLICATE}
    background.wait_until_done()
    assert mailed_moves(stocking) == ["sell"]


def test_an_oversized_mail_is_refused_without_being_read_to_its_end(post, turn, trading, ann, mailed_moves):
    post.pipe(turn.reply("bid 1") + b"x" * 5 * LARGEST_MAIL)

    assert post.stdin.tell() == LARGEST_MAIL + 1
    assert mailed_moves(trading) == []
    assert "over 1 MB" in post.only(ann).text


@pytest.mark.parametrize("raw", [b"", b"\x00\xff" * 100, b"From: ann@example.org\xff\nTo: \n\n1"])
def test_what_is_no_mail_is_ignored(post, ann, raw):
    assert "ignored" in post.pipe(raw)


def test_if_the_database_fails_nothing_is_kept_and_a_second_delivery_plays(
    post, turn, trading, mailed_moves, monkeypatch
):
    def fail(*_):
        raise OperationalError("disk I/O error")

    raw = turn.reply("bid 1")
    with monkeypatch.context() as patch:
        patch.setattr("portal.replies.receiving.post_answer", fail)
        with pytest.raises(OperationalError):
            post.pipe(raw)
    assert mailed_moves(trading) == []

    post.pipe(raw)
    assert mailed_moves(trading) == ["bid 1"]


@pytest.mark.only_on("postgresql")
@pytest.mark.parametrize("sender", ["ann@example.org", "other@example.org"])
def test_a_reply_leaves_nothing_of_someone_who_is_deleting_their_account(
    commits, post, stocking, ann, sender
):
    raw = post.only(ann).reply("choose silk salt", sender=sender)
    _, outcome = overlapping(partial(delete_account, ann.user.pk), partial(receive, raw))
    assert outcome is Outcome.IGNORED
    assert not Notice.objects.filter(user=ann.user).exists()


@pytest.mark.parametrize("words", ["bid \0", "bid 1\0", "plant a\0b"])
def test_a_reply_with_a_nul_is_answered(post, turn, ann, words):
    assert receive(turn.reply(words)) in (Outcome.DONE, Outcome.REFUSED)
    assert len(post.to(ann)) == 1


def test_with_replies_off_no_mail_asks_for_one(settings, post, stocking, ann):
    settings.REPLY_ADDRESS = ""
    letter = post.only(ann)
    assert letter.headers["Reply-To"] is None
    assert "eply" not in letter.text + letter.html


def test_checkmail_sends_a_mail_whose_reply_is_answered(post, ann):
    assert "receivemail" in manage("checkmail", "Ann@example.org")[-1]
    (raw,) = post.server.handler.take("Ann@")

    post.send(Letter(raw).reply("Does it work?"))
    assert "Replies work" in post.only(ann).headers["Subject"]


def test_checkmail_fails_with_the_servers_words(post, monkeypatch):
    async def refuse(*_):
        return "554 Not from you"

    monkeypatch.setattr(post.server.handler, "handle_DATA", refuse)
    with pytest.raises(CommandError, match="Not from you"):
        manage("checkmail", "ann@example.org")
