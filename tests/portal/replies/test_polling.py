"""The caretaker and a reply that is waiting in the mailbox."""

from datetime import timedelta

import pytest

from portal.clocks.tasks import sweep
from portal.hosting.mail_environment import imap_account
from portal.replies.tasks import poll_mailbox
from tests.imap import Dovecot


@pytest.fixture(scope="module")
def server():
    with Dovecot() as dovecot:
        yield dovecot


@pytest.fixture
def mailbox(server, settings):
    server.new_mailbox()
    settings.IMAP = imap_account(server.url)
    return server


def sources(table):
    sweep()
    return set(table.moves.exclude(source="page").values_list("source", flat=True))


def test_a_reply_that_came_in_time_is_played_though_it_is_collected_late(clock, mailbox, turn, trading):
    poll_mailbox()
    mailbox.deliver(turn.reply("bid 1"))
    clock.shift(timedelta(days=1))
    assert sources(trading) == set()
    poll_mailbox()
    assert sources(trading) == {"mail"}


def test_the_caretaker_moves_once_the_mailbox_is_found_empty(clock, mailbox, turn, trading):
    clock.shift(timedelta(days=1))
    poll_mailbox()
    assert sources(trading) == {"caretaker"}


def test_it_waits_an_hour_for_a_mailbox_that_does_not_answer(clock, settings, mailbox, turn, trading, ann):
    settings.IMAP = imap_account(mailbox.url_for("imap", folder="Missing"))
    clock.move_to(ann.seat(trading).deadline + timedelta(minutes=59))
    poll_mailbox()
    assert sources(trading) == set()
    clock.shift(60)
    assert sources(trading) == {"caretaker"}
