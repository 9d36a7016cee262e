"""Invitations, the start and the end."""

from datetime import timedelta

import pytest

from tests.portal.mail import html_of, link_in, mail_to, recipients


@pytest.fixture
def room(clock, a_table, ann, bob):
    return a_table(ann, bob, players=3, private=True)


def test_an_invitation_keeps_its_greeting_as_text(room, ann, cat, new_mail):
    ann.act(room, "seats", guests="cat", greeting="<b>Tea</b>?\r\nBcc: dan@example.org")
    (message,) = new_mail()

    assert message.recipients() == ["cat@example.org"]
    assert "ann" in message.subject
    assert "<b>Tea</b>?" in message.body
    assert "&lt;b&gt;Tea" in html_of(message)
    assert "dan@" not in str(message.message().items())
    assert cat.get(link_in(message)).status_code == 200


@pytest.mark.parametrize(("who", "action"), [("cat", "decline"), ("ann", "cancel"), ("ann", "add-bot")])
def test_a_stale_invitation_is_dropped(request, room, ann, cat, new_mail, who, action):
    ann.act(room, "seats", guests="cat")
    request.getfixturevalue(who).act(room, action)
    assert not any("invites" in message.body for message in new_mail())


def test_the_start_is_one_mail_that_holds_the_turn(room, ann, new_mail):
    ann.act(room, "add-bot")
    messages = new_mail()
    assert recipients(messages) == ["ann", "bob"]
    for message in messages:
        assert "started" in message.body
        assert "1. choose" in message.body


def test_the_end_gives_everyone_the_scores(clock, a_table, ann, bob, new_mail):
    table = a_table(ann, bob, options={"rounds": "1"})
    for person in (bob, ann):
        person.play(table, "choose silk tea", "stack silk tea")
    ann.play(table, "bid 2")
    bob.play(table, "bid 1")

    messages = new_mail()
    assert recipients(messages) == ["ann", "bob"]
    assert "you won" in mail_to("ann", messages).body
    assert "ann won" in mail_to("bob", messages).body
    for message in messages:
        assert "ann, 5 points" in message.body
        assert "bob, 4 points" in message.body
        assert message.reply_to == []


def test_an_abandoned_game_is_announced_to_all_but_the_last_to_agree(three, ann, bob, cat, new_mail):
    for person in (ann, bob, cat):
        person.act(three, "abandon")
    messages = new_mail()
    assert recipients(messages) == ["ann", "bob"]
    assert all("end the game early" in message.body for message in messages)


def test_a_cancelled_table_is_announced_to_the_others(room, ann, new_mail):
    ann.act(room, "cancel")
    (message,) = new_mail()
    assert message.to == ["bob@example.org"]
    assert "cancelled" in message.body


def test_an_expired_table_is_announced_to_all(clock, room, new_mail):
    clock.shift(timedelta(days=14))
    messages = new_mail()
    assert recipients(messages) == ["ann", "bob"]
    assert all("expired" in message.body for message in messages)
