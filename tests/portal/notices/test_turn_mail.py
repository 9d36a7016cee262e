"""When a turn is mailed, and to whom."""

from datetime import timedelta

from allauth.account.models import EmailAddress

from portal.lobby.seating import open_practice
from portal.site import background
from tests.portal.mail import mail_to, recipients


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


def test_an_open_tab_suppresses_nothing(trading, ann, bob, new_mail):
    bob.page(trading)
    ann.play(trading, "bid 1")
    bob.page(trading)
    assert recipients(new_mail()) == ["bob"]


def test_a_turn_that_is_begun_and_left_before_its_mail_goes_is_still_announced(stocking, ann, new_mail):
    ann.play(stocking, "choose silk tea")
    assert "Stack your two wares" in mail_to("ann", new_mail()).body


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


def test_on_a_short_clock_a_turn_one_gave_oneself_is_mailed_in_time(clock, a_table, ann, bob, new_mail):
    table = a_table(ann, bob, move_seconds=60)
    bob.play(table, "choose silk tea", "stack tea silk")
    ann.play(table, "choose silk salt", "stack silk salt")
    clock.shift(timedelta(seconds=15))
    assert recipients(new_mail()) == ["ann"]
