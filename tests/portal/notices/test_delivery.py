from datetime import timedelta
from email import message_from_bytes, policy

import pytest
from django.core.mail.backends.smtp import EmailBackend
from django.db import transaction

from portal.clocks.tasks import sweep
from portal.notices.models import Notice
from portal.notices.outbox import post_letter
from portal.site import background
from tests.portal.mail import recipients
from tests.portal.races import at_once

MINUTE = timedelta(minutes=1)


def text_of(message):
    return message.get_body(["plain"]).get_content()


def test_after_an_hour_without_a_server_what_is_still_wanted_arrives_once(
    clock, server, server_down, a_table, ann, bob, cat
):
    with server_down():
        game, room = a_table(ann, bob), a_table(ann, players=2)
        ann.act(room, "seats", guests="cat")
        post_letter("dan@example.org", "Hello", "A letter.")
        for _ in range(4):
            sweep()
            clock.shift(15 * MINUTE)
        bob.play(game, "choose silk tea", "stack silk tea")
        cat.act(room, "decline")
    assert server.offered == []

    for _ in range(3):
        sweep()
        clock.shift(15 * MINUTE)
    assert sorted(server.recipients) == ["ann", "dan"]


def test_a_start_that_a_turn_overtakes_is_not_announced_after_it(
    clock, server, server_down, a_table, ann, bob
):
    with server_down():
        table = a_table(ann, bob)
        sweep()
    ann.act(table, "pause", number=1)
    bob.act(table, "pause", number=1)
    ann.act(table, "resume")
    bob.act(table, "resume")

    for _ in range(2):
        sweep()
        clock.shift(15 * MINUTE)
    assert sorted(server.recipients) == ["ann", "bob"]


def test_a_late_mail_shows_the_present_position_and_time_left(clock, server, server_down, trading, ann):
    with server_down():
        ann.play(trading, "bid 1")
        sweep()
    clock.shift(timedelta(hours=5))
    ann.play(trading, "sell")
    sweep()

    (message,) = server.offered
    assert "ann sold a point" in text_of(message)
    assert "8 January, 12:00" in text_of(message)
    assert "19 h left" in text_of(message)


def test_a_crash_in_mid_send_repeats_only_that_mail_under_its_message_id(clock, server, monkeypatch):
    def die(backend):
        backend.connection.close()
        raise SystemExit

    post_letter("ann@example.org", "Hello", "A letter.")
    sweep()
    post_letter("bob@example.org", "Hello", "A letter.")
    post_letter("cat@example.org", "Hello", "A letter.")
    with monkeypatch.context() as patch:
        patch.setattr(EmailBackend, "close", die)
        with pytest.raises(SystemExit):
            sweep()

    for _ in range(3):
        sweep()
        clock.shift(15 * MINUTE)
    assert sorted(server.recipients) == ["ann", "bob", "bob", "cat"]
    assert len({message["Message-ID"] for message in server.offered}) == 3


def test_a_server_that_takes_the_mail_and_drops_the_line_gets_it_once(clock, server):
    server.drops_the_line = True
    post_letter("ann@example.org", "Hello", "A letter.")
    for _ in range(2):
        sweep()
        clock.shift(15 * MINUTE)
    assert server.recipients == ["ann"]


def test_a_sent_letter_leaves_no_text_in_the_database(server):
    post_letter("ann@example.org", "Reset", "A secret link.")
    sweep()
    assert "secret link" in server.offered[0].get_content()
    assert "secret link" not in str(list(Notice.objects.values()))


def test_sweeps_at_once_send_each_letter_once(commits, mailoutbox):
    for to in ("ann@example.org", "bob@example.org"):
        Notice.objects.create(to=to, route=to, subject="Hello", due_at="2020-01-01T00:00Z")
    at_once(sweep, sweep, sweep)
    assert recipients(mailoutbox) == ["ann", "bob"]


def test_a_letter_is_rolled_back_with_what_it_was_about(commits, mailoutbox):
    with transaction.atomic():
        post_letter("ann@example.org", "Hello", "A letter.")
        transaction.set_rollback(True)
    background.wait_until_done()
    sweep()
    assert mailoutbox == []


def test_without_a_server_mail_becomes_a_file(settings, tmp_path, db):
    settings.EMAIL_BACKEND, settings.DATA_DIRECTORY = "portal.notices.mail_folder.Backend", tmp_path
    post_letter("ann@example.org", "Grüße\nBcc: bob@example.org", "Schön.")
    sweep()

    (file,) = (tmp_path / "mail").iterdir()
    message = message_from_bytes(file.read_bytes(), policy=policy.default)
    assert (file.suffix, message["To"], message["Bcc"]) == (".eml", "ann@example.org", None)
    assert message.get_content().strip() == "Schön."
