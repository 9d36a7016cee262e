from datetime import UTC, datetime, timedelta

import pytest

from portal.clocks.tasks import sweep
from portal.site import background
from tests.portal.mail import html_of, recipients
from tests.portal.races import at_once

EIGHT = datetime(2030, 1, 8, 8, tzinfo=UTC)
SECOND = timedelta(seconds=1)
HOUR = timedelta(hours=1)
DAY = timedelta(days=1)


@pytest.fixture(autouse=True)
def _only_bob_gets_mail(clock, ann, bob):
    ann.prefer(mail_when="never")
    bob.prefer(mail_when="digest", digest_hour=8)


@pytest.fixture
def untimed(a_table, ann, bob):
    return lambda: a_table(ann, bob, move_seconds=None)


@pytest.mark.parametrize(
    ("zone", "hour", "began", "due"),
    [
        ("Asia/Kolkata", 20, "2030-01-07 12:00", "2030-01-07 14:30"),
        ("Europe/London", 8, "2030-03-30 12:00", "2030-03-31 07:00"),
        ("Europe/London", 8, "2030-10-26 12:00", "2030-10-27 08:00"),
        pytest.param("Europe/London", 1, "2030-03-30 12:00", "2030-03-31 01:00", id="a skipped hour"),
        pytest.param("Europe/London", 1, "2030-10-27 00:30", "2030-10-28 01:00", id="a repeated hour"),
    ],
)
def test_it_comes_at_my_local_hour(clock, untimed, bob, new_mail, zone, hour, began, due):
    bob.prefer(time_zone=zone, digest_hour=hour)
    clock.move_to(datetime.fromisoformat(f"{began}Z"))
    untimed()
    assert new_mail() == []
    clock.move_to(datetime.fromisoformat(f"{due}Z") - SECOND)
    assert new_mail() == []
    clock.shift(SECOND)
    assert recipients(new_mail()) == ["bob"]
    assert new_mail() == []


def test_it_lists_every_waiting_turn_and_the_news_that_is_still_true(
    clock, untimed, a_table, ann, bob, cat, new_mail
):
    old = untimed()
    new_mail()
    clock.move_to(EIGHT)
    new_mail()
    new, played, muted = untimed(), untimed(), untimed()
    open_room, cancelled = a_table(cat, players=2), a_table(cat, players=2)
    for room in (open_room, cancelled):
        cat.act(room, "seats", guests="bob")
    new_mail()
    bob.play(played, "choose silk tea", "stack silk tea")
    bob.act(muted, "mute")
    cat.act(cancelled, "cancel")

    clock.shift(DAY)
    (digest,) = new_mail()
    for part in (digest.body, html_of(digest)):
        tables = (old, new, played, muted, open_room, cancelled)
        assert [table for table in tables if table.get_absolute_url() in part] == [old, new, open_room]
        assert "cat invites you" in part


def test_nothing_comes_if_nothing_is_true(clock, stocking, bob, new_mail):
    new_mail()
    bob.play(stocking, "choose silk tea", "stack silk tea")
    clock.move_to(EIGHT)
    assert new_mail() == []


def test_two_sweeps_at_once_send_one(commits, clock, untimed, mailoutbox):
    untimed()
    untimed()
    background.wait_until_done()
    clock.move_to(EIGHT)
    at_once(sweep, sweep)
    assert recipients(mailoutbox) == ["bob"]


@pytest.mark.parametrize(("digest_hour", "at_once"), [(9, False), (11, True), (13, True)])
def test_a_reminder_goes_at_once_if_the_digest_would_be_too_late(
    clock, stocking, bob, new_mail, digest_hour, at_once
):
    bob.prefer(digest_hour=digest_hour)
    stocking.notices.all().delete()
    clock.shift(18 * HOUR)  # 06:00, with the deadline at noon.
    assert recipients(new_mail()) == (["bob"] if at_once else [])


@pytest.mark.parametrize(
    ("choice", "now", "at_three"), [("at_once", 1, 0), ("digest", 0, 1), ("never", 0, 0)]
)
def test_changing_my_choice_releases_what_is_held(clock, untimed, bob, new_mail, choice, now, at_three):
    untimed()
    new_mail()
    bob.post("/accounts/notices/", mail_when=choice, digest_hour=15)
    assert len(new_mail()) == now
    clock.shift(3 * HOUR)
    assert len(new_mail()) == at_three
    clock.move_to(EIGHT)
    assert new_mail() == []
