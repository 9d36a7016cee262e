from datetime import timedelta
from email import message_from_bytes, policy

import pytest
from django.db import transaction

from portal.clocks.tasks import sweep
from portal.notices.delivery import MOST_ATTEMPTS
from portal.notices.models import Notice
from portal.notices.outbox import post_letter
from portal.site import background
from tests.portal.races import at_once
from tests.smtp import MailServer


class Postmaster:
    def __init__(self):
        self.offered = []
        self.answer = "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.offered.append(message_from_bytes(envelope.content, policy=policy.default))
        return self.answer


@pytest.fixture
def server(settings, db):
    controller = MailServer(Postmaster())
    controller.start()
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", controller.port
    yield controller.handler
    controller.stop()


def test_a_refused_mail_is_tried_again_later_under_the_same_message_id(clock, server):
    server.answer = "451 Try later"
    post_letter("ann@example.org", "Hello", "A letter.")
    sweep()
    sweep()
    assert len(server.offered) == 1

    server.answer = "250 OK"
    for _ in range(2):
        clock.shift(timedelta(hours=1))
        sweep()

    first, second = server.offered
    assert first["Message-ID"] == second["Message-ID"]


def test_a_turn_taken_while_the_server_was_down_is_not_announced(clock, server, a_table, ann):
    server.answer = "451 Try later"
    table = a_table(ann, bots=1)
    sweep()
    ann.play(table, "choose silk tea", "stack silk tea")
    Notice.objects.update(due_at="2030-01-01T00:00Z")
    sweep()
    assert len(server.offered) == 1


def test_it_gives_up_in_the_end(clock, server):
    server.answer = "550 No such user"
    post_letter("ann@example.org", "Hello", "A letter.")
    for _ in range(MOST_ATTEMPTS + 2):
        sweep()
        clock.shift(timedelta(hours=1))
    assert len(server.offered) == MOST_ATTEMPTS
    assert Notice.objects.get().state == "failed"


def test_a_sent_letter_leaves_no_text_in_the_database(server):
    post_letter("ann@example.org", "Reset", "A secret link.")
    sweep()
    assert "secret link" in server.offered[0].get_content()
    assert "secret link" not in str(list(Notice.objects.values()))


def test_sweeps_at_once_send_a_letter_once(commits, mailoutbox):
    Notice.objects.create(to="ann@example.org", subject="Hello", due_at="2020-01-01T00:00Z")
    at_once(sweep, sweep, sweep)
    assert len(mailoutbox) == 1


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
