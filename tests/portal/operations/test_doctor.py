import socket
import threading
from datetime import timedelta
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from portal.notices.models import Notice
from portal.operations import broker, keys
from portal.operations.doctor import mail, processes, storage
from portal.operations.doctor.findings import Check, Finding, examine
from portal.play.models import Heartbeat
from tests.portal.commands import manage
from tests.smtp import MailServer


@pytest.fixture
def running(clock, settings):
    keys.adopt(settings.SECRET_KEY)
    now = timezone.now()
    Heartbeat.objects.update_or_create(pk=1, defaults={"at": now, "swept_at": now, "served_at": now})


@pytest.fixture
def silent_port():
    """It takes a connection and never answers, like a frozen server."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def problems(findings):
    return {each.subject: f"{each.words} {each.remedy}" for each in findings if each.remedy}


def a_mail(**fields):
    return Notice.objects.create(**{"route": "ann@example.org", "due_at": timezone.now(), **fields})


@pytest.mark.only_on("sqlite")
def test_an_embedded_site_is_well_until_it_stops(commits, running, clock, monkeypatch):
    monkeypatch.setattr(storage, "LEAST_FREE_BYTES", 0)
    assert manage("doctor")[-1] == "All is well."

    clock.outage(timedelta(minutes=3))
    printed = StringIO()
    with pytest.raises(CommandError, match="Found 2 problems"):
        call_command("doctor", stdout=printed)
    assert "PROBLEM  Sweep: Last heard from 3 minutes ago" in printed.getvalue()
    assert "To mend it: Start or restart `serve`." in printed.getvalue()


def test_another_machines_key_is_found_and_a_new_one_can_be_adopted(running, settings):
    assert problems(storage.stored()) == {}
    settings.SECRET_KEY = "the key of another machine"
    assert "Copy the site's secret-key" in problems(storage.stored())["Secret key"]
    manage("doctor", "--adopt-key")
    assert problems(storage.stored()) == {}


def test_migrations_are_reported_and_not_applied(running):
    records = MigrationRecorder.Migration.objects
    records.filter(app="sessions").delete()
    assert "lacks 1 migration" in problems(storage.stored())["Database"]
    assert not records.filter(app="sessions")

    records.create(app="play", name="0099_next")
    assert "A later release has migrated it" in problems(storage.stored())["Database"]


def test_a_disk_that_is_nearly_full(monkeypatch):
    monkeypatch.setattr(storage, "LEAST_FREE_BYTES", 10**18)
    assert "Free some space" in problems(storage.disk())["Disk"]


def test_only_the_sites_own_failures_in_the_outbox_are_problems(clock):
    a_mail(state="failed", last_error="SMTPRecipientsRefused({})")
    a_mail(state="failed", last_error="NotDelivered()", channel="webhook")
    a_mail(state="sent", last_error="TimeoutError()")
    assert problems(mail.outbox()) == {}

    a_mail(last_error="SMTPAuthenticationError(535, 'hush')")
    assert problems(mail.outbox())["Outbox"].startswith("1 mail failed in the last day")
    assert "hush" not in str(list(mail.outbox()))
    clock.shift(timedelta(days=2))
    assert problems(mail.outbox())["Outbox"].startswith("1 notice due, the oldest for 2 days")


def test_the_mail_server_is_greeted_and_sent_nothing(settings, silent_port, monkeypatch):
    class Inbox(list):
        async def handle_DATA(self, *details):  # noqa: N802
            self.append(details)

    server = MailServer(inbox := Inbox())
    server.start()
    settings.HAS_MAIL_SERVER, settings.EMAIL_BACKEND = True, "portal.notices.smtp.Backend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    try:
        [finding] = mail.smtp()
    finally:
        server.stop()
    assert ("answers" in finding.words, finding.remedy, inbox) == (True, "", [])

    monkeypatch.setattr(mail, "_SECONDS", 0.05)
    settings.EMAIL_PORT = silent_port
    assert "EMAIL_URL" in problems(mail.smtp())["SMTP"]


def test_a_frozen_redis_is_a_problem_and_its_password_is_not_told(settings, silent_port, monkeypatch):
    monkeypatch.setattr(processes, "_SECONDS", 0.05)
    settings.REDIS_URL = f"redis://:hush@127.0.0.1:{silent_port}"
    found = problems(processes.redis_and_workers())["Redis"]
    assert "Start or restart Redis" in found
    assert "hush" not in found


def test_a_queue_needs_a_worker_that_keeps_up():
    assert not processes.queue_finding("bots", workers=1, length=3).remedy
    assert "Start or restart `worker bots`" in processes.queue_finding("bots", workers=0, length=0).remedy
    assert "another `worker mail`" in processes.queue_finding("mail", workers=1, length=501).remedy


def test_a_check_that_hangs_holds_up_nothing():
    released = threading.Event()
    hanging = Check("Frozen", lambda: [released.wait()], "Thaw it.")
    assert list(examine([hanging], 0.05)) == [Finding("Frozen", "No answer within 0.05 seconds.", "Thaw it.")]
    released.set()


def test_a_check_that_fails_is_a_problem():
    failing = Check("Odd", lambda: {}["hush"], "Mend it.")
    assert list(examine([failing], 60)) == [Finding("Odd", "The check failed (KeyError).", "Mend it.")]


@pytest.mark.only_on("postgresql")
def test_a_real_redis_with_no_workers(monkeypatch):
    monkeypatch.setattr(broker, "_SECONDS_FOR_WORKERS_TO_ANSWER", 0.05)
    assert list(problems(processes.redis_and_workers())) == ["Queue bots", "Queue mail", "Queue clocks"]
