"""Proposals, and the pauses that come of them."""

from datetime import timedelta

import pytest

from tests.portal.mail import mail_to, recipients
from tests.portal.pages import field_value


@pytest.fixture
def all_agree(three, ann, bob, cat):
    def act(action, **fields):
        for person in (ann, bob, cat):
            person.act(three, action, **fields)

    return act


def test_a_proposal_goes_to_those_who_have_yet_to_agree(three, ann, bob, new_mail):
    ann.act(three, "pause", number=3)
    bob.act(three, "pause", number=3)
    (message,) = new_mail()
    assert message.to == ["cat@example.org"]
    assert "ann proposes" in message.body
    assert "3 days" in message.body


def test_only_the_proposal_that_stands_is_announced(three, ann, bob, new_mail):
    ann.act(three, "pause", number=3)
    bob.act(three, "refuse", number=field_value(bob.page(three), "number"))
    bob.act(three, "abandon")
    messages = new_mail()
    assert recipients(messages) == ["ann", "cat"]
    assert all("abandon" in message.body for message in messages)


def test_a_pause_says_when_it_ends_and_its_end_calls_the_players(clock, all_agree, bob, new_mail):
    bob.prefer(time_zone="Asia/Kolkata")
    all_agree("pause", number=3)
    messages = new_mail()
    assert recipients(messages) == ["ann", "bob"]
    assert "10 January, 17:30" in mail_to("bob", messages).body

    clock.shift(timedelta(days=3))
    messages = new_mail()
    assert recipients(messages) == ["ann", "bob", "cat"]
    assert "11 January, 12:00" in mail_to("ann", messages).body


def test_a_pause_that_is_over_is_dropped(all_agree, new_mail):
    all_agree("pause", number=3)
    all_agree("resume")
    assert "your turn" in mail_to("ann", new_mail()).body


def test_a_second_pause_does_not_revive_the_first(all_agree, new_mail):
    all_agree("pause", number=3)
    all_agree("resume")
    all_agree("pause", number=1)
    assert "8 January, 12:00" in mail_to("ann", new_mail()).body
