"""Reminders, the caretaker's moves, and seats that change hands."""

from datetime import timedelta

import pytest

from portal.clocks.reminders import remind
from tests.portal.mail import link_in, mail_to, recipients
from tests.portal.persons import Person

HOUR = timedelta(hours=1)
DAY = timedelta(days=1)


@pytest.fixture
def dan(db):
    return Person.named("dan")


def test_a_reminder_comes_once_and_holds_the_turn(clock, stocking, bob, new_mail):
    new_mail()
    bob.play(stocking, "choose silk tea", "stack silk tea")
    clock.shift(20 * HOUR)
    (message,) = new_mail()

    assert message.to == ["ann@example.org"]
    for fact in ("8 January, 12:00", "4 h left", "1. choose"):
        assert fact in message.body
    clock.shift(HOUR)
    assert new_mail() == []


def test_a_reminder_of_a_turn_that_was_taken_is_dropped(clock, stocking, ann, new_mail):
    new_mail()
    clock.shift(20 * HOUR)
    remind(stocking.pk, 0)
    ann.play(stocking, "choose silk tea", "stack silk tea")
    assert recipients(new_mail()) == ["bob"]


def test_the_caretakers_moves_and_my_next_turn_are_one_mail(clock, stocking, new_mail):
    new_mail()
    clock.shift(DAY)
    messages = new_mail()

    ann, bob = mail_to("ann", messages), mail_to("bob", messages)
    for fact in ("ran out of time", "ann chose", "1. bid"):
        assert fact in ann.body
    assert "bob chose" in bob.body
    assert "bob chose" not in ann.body
    assert "1. " not in bob.body
    clock.shift(HOUR)
    assert new_mail() == []


def test_a_turn_after_the_caretakers_is_announced_even_if_i_have_dabbled_since(
    clock, server, server_down, stocking, ann, bob, new_mail
):
    bob.play(stocking, "choose silk tea", "stack silk tea")
    with server_down():
        clock.shift(DAY)
        new_mail()
    ann.play(stocking, "sell")
    clock.shift(HOUR)
    new_mail()
    assert server.recipients == ["ann"]


def test_whoever_loses_their_seat_to_a_bot_is_told_how_to_come_back(clock, a_table, ann, bob, new_mail):
    table = a_table(ann, bob, move_seconds=None)
    ann.play(table, "choose silk tea", "stack silk tea")
    clock.shift(14 * DAY)
    ann.act(table, "relieve")

    message = mail_to("bob", new_mail())
    assert "“back”" in message.body
    assert message.reply_to
    assert "1. choose" not in message.body


def test_a_handover_is_announced_to_the_others_once_even_if_it_is_repeated(three, ann, new_mail):
    for action in ("resign", "come-back", "resign"):
        ann.act(three, action)
    messages = new_mail()
    assert recipients(messages) == ["bob", "cat"]
    assert all("ann has resigned" in message.body for message in messages)


def test_whoever_has_left_since_is_not_told_that_the_game_goes_on(stocking, ann, bob, new_mail):
    ann.act(stocking, "resign")
    bob.act(stocking, "resign")
    assert not any("goes on" in message.body for message in new_mail())


def test_a_substitute_is_invited_and_the_owner_hears_of_the_replacement(three, ann, bob, dan, new_mail):
    ann.act(three, "notes", text="save the coins")
    ann.play(three, "choose silk tea")
    ann.act(three, "resign")
    bob.act(three, "seats/0/substitute", guest="dan")

    invitation = mail_to("dan", new_mail())
    assert "seat of ann" in invitation.body
    assert not any(secret in invitation.body for secret in ("silk", "save the coins"))
    assert dan.get(link_in(invitation)).status_code == 200

    dan.act(three, "join")
    farewell = mail_to("ann", new_mail())
    assert "substitute" in farewell.body
    assert farewell.reply_to == []


def test_the_handover_and_the_invitation_are_dropped_if_the_owner_is_back(three, ann, bob, dan, new_mail):
    ann.act(three, "resign")
    bob.act(three, "seats/0/substitute", guest="dan")
    ann.act(three, "come-back")
    assert new_mail() == []
