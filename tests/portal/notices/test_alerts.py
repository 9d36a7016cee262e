"""Headlines for a webhook and a browser."""

from datetime import timedelta

import pytest

from portal.push.subscribing import subscribe
from tests.portal.mail import recipients
from tests.portal.push.service import Device
from tests.web import WebServer


@pytest.fixture
def service(settings):
    with WebServer() as service:
        settings.PUSH_HOSTS = (service.origin,)
        yield service


@pytest.fixture
def alerts(hook, service, bob):
    """Gives all that bob's webhook and browser have been sent."""
    device = Device(service.origin)
    subscribe(bob.user, **device.fields)
    return lambda: [
        *(posted.body.decode() for posted in hook.posts),
        *(" ".join(device.read(posted).values()) for posted in service.posts),
    ]


@pytest.mark.parametrize("choice", ["digest", "never"])
def test_they_get_the_headline_alone_whatever_the_mail_choice(alerts, trading, ann, bob, new_mail, choice):
    bob.prefer(mail_when=choice, time_zone="Asia/Kolkata")
    bob.act(trading, "notes", text="save the coins")
    ann.play(trading, "draw")
    assert new_mail() == []

    assert len(alerts()) == 2
    for alert in alerts():
        assert all(fact in alert for fact in ("your turn", "9 January, 09:30", trading.get_absolute_url()))
        assert not any(secret in alert for secret in ("coins", "toll", "silk", "turn+", "unsubscribe"))


def test_a_greeting_is_no_part_of_a_headline(alerts, a_table, ann, new_mail):
    ann.act(a_table(ann, players=2), "seats", guests="bob", greeting="@everyone")
    new_mail()
    assert [("ann invites you" in alert, "everyone" in alert) for alert in alerts()] == [(True, False)] * 2


def test_a_muted_table_sends_nothing_anywhere_until_it_is_unmuted(alerts, stocking, ann, bob, new_mail):
    bob.act(stocking, "mute")
    ann.act(stocking, "pause", number=1)
    assert recipients(new_mail()) == ["ann"]
    assert alerts() == []

    bob.act(stocking, "unmute")
    ann.act(stocking, "resign")
    assert recipients(new_mail()) == ["bob"]
    assert len(alerts()) == 2


def test_a_turn_taken_cancels_the_next_attempt(clock, alerts, hook, service, trading, ann, bob, new_mail):
    hook.status = service.status = 503
    ann.play(trading, "draw")
    new_mail()
    bob.play(trading, "toll pay")
    clock.shift(timedelta(hours=1))
    new_mail()
    assert len(alerts()) == 2


@pytest.mark.parametrize(("choice", "mails"), [("digest", ["bob"]), ("never", [])])
def test_a_test_goes_at_once_to_all_that_is_turned_on(alerts, bob, new_mail, choice, mails):
    bob.prefer(mail_when=choice)
    bob.post("/accounts/notices/test/")
    assert recipients(new_mail()) == mails
    assert len(alerts()) == 2


def test_they_are_given_up_after_ten_attempts(clock, alerts, hook, service, bob, new_mail):
    hook.status = service.status = 503
    bob.post("/accounts/notices/test/")
    bob.user.notices.update(attempts=8)
    for _ in range(3):
        new_mail()
        clock.shift(timedelta(minutes=15))
    assert (len(hook.posts), len(service.posts)) == (2, 2)
