from datetime import timedelta

import pytest
from allauth.account.models import EmailAddress
from django.core import mail

from portal.clocks.tasks import sweep
from portal.lobby.seating import open_practice
from portal.site import background
from tests.portal.mail import link_in


@pytest.fixture
def new_mail(mailoutbox):
    """Sweeps, and gives what was sent since the last call."""

    def collect():
        sweep()
        sent = mailoutbox[:]
        mailoutbox.clear()
        return sent

    return collect


def recipients(messages):
    return sorted(message.to[0].removesuffix("@example.org") for message in messages)


def test_each_turn_sends_one_mail(clock, stocking, new_mail):
    assert recipients(new_mail()) == ["ann", "bob"]
    clock.shift(timedelta(hours=12))
    assert new_mail() == []


def test_follow_ups_and_any_time_moves_send_none(clock, stocking, ann, bob, new_mail):
    new_mail()
    ann.play(stocking, "choose silk tea", "sell")
    bob.play(stocking, "choose silk tea", "stack silk tea", "sell")
    clock.shift(timedelta(hours=1))
    assert new_mail() == []


def test_a_turn_that_is_taken_or_withdrawn_first_sends_none(clock, trading, ann, new_mail):
    ann.play(trading, "bid 1")
    ann.undo(trading)
    ann.play(trading, "bid 2")
    clock.shift(timedelta(hours=1))
    assert recipients(new_mail()) == ["bob"]


def test_a_player_who_gave_themselves_the_turn_is_mailed_only_if_they_leave_it(clock, trading, new_mail):
    assert new_mail() == []
    clock.shift(timedelta(minutes=5))
    assert recipients(new_mail()) == ["ann"]


def test_an_interruption_calls_each_player_in_turn(trading, ann, bob, new_mail):
    ann.play(trading, "draw")
    assert recipients(new_mail()) == ["bob"]
    bob.play(trading, "toll pay")
    assert recipients(new_mail()) == ["ann"]


def test_the_mail_says_what_to_do_what_happened_and_where(trading, ann, new_mail):
    ann.play(trading, "draw")
    (message,) = new_mail()
    assert "Bazaar" in message.subject
    assert "Pay a toll" in message.body
    assert "ann drew a card." in message.body
    assert "card number" not in message.body
    assert link_in(message) == trading.get_absolute_url()


@pytest.mark.parametrize(
    ("zone", "deadline"),
    [
        ("", "8 January, 12:00"),
        ("Asia/Kolkata", "8 January, 17:30"),
        ("Pacific/Auckland", "9 January, 01:00"),
    ],
)
def test_the_deadline_is_in_the_players_zone(trading, ann, bob, new_mail, zone, deadline):
    bob.prefer(time_zone=zone)
    ann.play(trading, "bid 1")
    assert deadline in new_mail()[0].body


def test_a_practice_game_sends_none(ann, new_mail):
    open_practice(ann.user, "bazaar")
    assert new_mail() == []


def test_a_closed_account_gets_none(stocking, bob, new_mail):
    bob.prefer(is_active=False)
    assert recipients(new_mail()) == ["ann"]


def test_a_real_server_writes_only_to_confirmed_addresses(settings, stocking, bob, new_mail):
    settings.HAS_MAIL_SERVER = True
    EmailAddress.objects.filter(user=bob.user).update(verified=False)
    assert recipients(new_mail()) == ["ann"]


def test_mail_goes_after_the_commit_without_a_sweep(commits, a_table, ann, bob, mailoutbox):
    a_table(ann, bob)
    background.wait_until_done()
    assert recipients(mailoutbox) == ["ann", "bob"]


def test_undoing_and_redoing_does_not_flood_the_next_player(clock, trading, ann, new_mail):
    ann.play(trading, "bid 1")
    assert recipients(new_mail()) == ["bob"]
    for _ in range(3):
        ann.undo(trading)
        ann.play(trading, "sell")
        ann.undo(trading)
        ann.play(trading, "bid 2")
        assert new_mail() == []
    clock.shift(timedelta(minutes=5))
    assert recipients(new_mail()) == ["bob"]


def test_on_a_short_clock_a_turn_one_gave_oneself_is_mailed_in_time(a_table, ann, bob, clock):
    table = a_table(ann, bob, move_seconds=60)
    bob.play(table, "choose silk tea", "stack tea silk")
    ann.play(table, "choose silk salt", "stack silk salt")
    mail.outbox.clear()

    clock.shift(timedelta(seconds=15))
    sweep()

    assert [message.to for message in mail.outbox] == [[ann.user.email]]
