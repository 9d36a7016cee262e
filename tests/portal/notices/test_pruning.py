from datetime import timedelta

import pytest
from django.utils import timezone

from portal.notices.models import Notice, Slip
from portal.notices.outbox import post_letter
from portal.notices.tasks import prune_notices
from portal.replies.receiving import receive
from tests.portal.mail import mail_to

DAY = timedelta(days=1)


@pytest.fixture
def table(clock, a_table, ann, bob):
    return a_table(ann, bob, move_seconds=None)


@pytest.fixture
def reply_much_later(clock, new_mail):
    """To the mail that bob is about to get."""

    def reply(text):
        (address,) = mail_to("bob", new_mail()).reply_to
        clock.shift(100 * DAY)
        new_mail()
        prune_notices()
        receive(f"From: bob@example.org\nTo: {address}\n\n{text}\n".encode())

    return reply


def test_what_is_done_with_goes_after_ninety_days(clock, table, ann, bob, new_mail):
    new_mail()
    ann.play(table, "choose silk tea", "stack silk tea")
    post_letter("cat@example.org", "Hello", "Still to be sent.")

    clock.shift(89 * DAY)
    prune_notices()
    assert (Notice.objects.count(), Slip.objects.count()) == (3, 2)
    clock.shift(2 * DAY)
    prune_notices()
    assert (Notice.objects.get().to, Slip.objects.get().user) == ("cat@example.org", bob.user)


def test_a_turn_can_still_be_played(table, reply_much_later):
    reply_much_later("choose silk tea")
    assert table.moves.get().source == "mail"


def test_a_move_can_still_be_taken_back(table, bob, new_mail, reply_much_later):
    (address,) = mail_to("bob", new_mail()).reply_to
    receive(f"From: bob@example.org\nTo: {address}\n\nchoose silk tea\nstack silk tea\n".encode())
    reply_much_later("undo")
    assert table.moves.last().undone


def test_a_seat_can_still_be_taken_back_from_its_bot(clock, table, ann, bob, reply_much_later):
    clock.shift(14 * DAY)
    ann.act(table, "relieve")
    reply_much_later("back")
    assert bob.seat(table).is_present


def test_a_game_that_is_over_keeps_no_keys(clock, table, ann, bob, new_mail):
    new_mail()
    for person in (ann, bob):
        person.act(table, "abandon")
    clock.shift(91 * DAY)
    prune_notices()
    assert not Slip.objects.exists()


@pytest.mark.only_on("postgresql")
def test_more_rows_are_stored_at_once_than_one_statement_has_room_for(db):
    rows = 65_535 // len(Notice._meta.fields) + 500

    Notice.objects.bulk_create(Notice(to="dee@example.org", due_at=timezone.now()) for _ in range(rows))

    assert Notice.objects.count() == rows
