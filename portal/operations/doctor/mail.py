"""The outbox, and the servers for mail out and in. Nothing is sent."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from smtplib import SMTPAuthenticationError

from django.conf import settings
from django.core.mail import get_connection
from django.db.models import Min
from django.utils import timezone

from games.kit import counted
from portal.notices.delivery import due
from portal.notices.models import Channel, Notice
from portal.operations.doctor.findings import Finding
from portal.operations.logs.secrecy import described
from portal.replies import mailbox
from portal.site.durations import rough_span

MEND_SMTP = "Check the host, the port and the start of EMAIL_URL, and that no firewall is in the way."
MEND_IMAP = "Correct IMAP_URL, or mend that server. Replies wait in the mailbox meanwhile."
_LATE = timedelta(minutes=5)
_RECENT = timedelta(days=1)
_SECONDS = 5


def outbox() -> Iterator[Finding]:
    now = timezone.now()
    oldest = due().aggregate(since=Min("due_at"))["since"]
    if oldest and now - oldest > _LATE:
        words = f"{counted(due().count(), 'notice')} due, the oldest for {rough_span(now - oldest)}."
        yield Finding("Outbox", words, "See that the sweep runs, and `serve` or `worker mail`.")
    else:
        yield Finding("Outbox", f"{counted(due().count(), 'notice')} due.")

    # A player's broken webhook, or an address that does not exist, is not the site's problem.
    mail = Notice.objects.filter(channel=Channel.MAIL, due_at__gt=now - _RECENT).exclude(last_error="")
    refused = mail.filter(last_error__startswith="SMTPRecipientsRefused")
    failing = mail.filter(state__in=(Notice.State.WAITING, Notice.State.FAILED))
    if count := failing.exclude(pk__in=refused).count():
        words = f"{counted(count, 'mail')} failed in the last day, and still unsent."
        yield Finding("Outbox", words, "Run `checkmail ADDRESS`, which shows the last error, and mend that.")
    elif count := failing.count():
        yield Finding("Outbox", f"The mail server refused the address of {counted(count, 'mail')}.")


def smtp() -> Iterator[Finding]:
    if not settings.HAS_MAIL_SERVER:
        yield Finding(
            "SMTP", f"EMAIL_URL is not set, so mail is written to {settings.DATA_DIRECTORY / 'mail'}"
        )
        return
    server = f"{settings.EMAIL_HOST}, port {settings.EMAIL_PORT},"
    connection = get_connection(timeout=_SECONDS)
    try:
        connection.open()
    except SMTPAuthenticationError:
        yield Finding("SMTP", f"{server} refused the login.", "Correct the user and password in EMAIL_URL.")
    except OSError as error:
        yield Finding("SMTP", f"{server} cannot be used ({described(error)}).", MEND_SMTP)
    else:
        yield Finding("SMTP", f"{server} answers. `checkmail ADDRESS` sends a test.")
    finally:
        with suppress(OSError):
            connection.close()


def imap() -> Iterator[Finding]:
    if not (settings.IMAP and settings.REPLY_ADDRESS):
        yield Finding("IMAP", "No mailbox is polled for replies.")
        return
    try:
        yield Finding("IMAP", mailbox.check())
    except mailbox.MailboxTrouble as trouble:
        yield Finding("IMAP", str(trouble), MEND_IMAP)
