"""Sending what is in the outbox. No transaction is open while the mail server is at work."""

import logging
import threading
from datetime import timedelta
from email.utils import parseaddr
from smtplib import SMTPServerDisconnected

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import QuerySet
from django.utils import timezone

from portal.notices.models import Notice
from portal.notices.turn_mail import turn_mail

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 30
_LONGEST_WAIT = timedelta(hours=1)
_MOST_IN_A_GO = 50

# A mail server that hangs may hold this many of a worker's threads, and never those that bots need.
_senders = threading.BoundedSemaphore(2)


def due() -> QuerySet[Notice]:
    return Notice.objects.filter(state=Notice.State.WAITING, due_at__lte=timezone.now())


def deliver_due() -> None:
    """Sends what is due, oldest first. The sweep calls again for whatever is left."""
    if not _senders.acquire(blocking=False):
        return
    try:
        for _ in range(_MOST_IN_A_GO):
            notice = due().order_by("due_at", "pk").first()
            if notice is None or (_claim(notice) and not _send(notice)):
                return
    finally:
        _senders.release()


def _send(notice: Notice) -> bool:
    """False if the mail server is in trouble, so that the next mail would only wait as long."""
    try:
        message = _message(notice)
        if message:
            message.send()
    except Exception as error:
        logger.warning("Mail %s could not be sent: %r", notice.pk, error)
        Notice.objects.filter(pk=notice.pk).update(last_error=repr(error))
        if notice.attempts >= MOST_ATTEMPTS:
            _close(notice, Notice.State.FAILED)
        return not isinstance(error, TimeoutError | SMTPServerDisconnected)
    _close(notice, Notice.State.SENT if message else Notice.State.CANCELLED)
    return True


def _claim(notice: Notice) -> bool:
    """Booking the next attempt first keeps other workers off, and covers a crash in mid-send."""
    retry_at = timezone.now() + min(timedelta(minutes=2**notice.attempts), _LONGEST_WAIT)
    unclaimed = due().filter(pk=notice.pk, attempts=notice.attempts)
    notice.attempts += 1
    return bool(unclaimed.update(attempts=notice.attempts, due_at=retry_at))


def _message(notice: Notice) -> EmailMessage | None:
    message = turn_mail(notice.turn_of) if notice.turn_of else _letter(notice)
    if message:
        domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2]
        message.extra_headers |= {
            "Message-ID": f"<{notice.key}@{domain}>",
            "Auto-Submitted": "auto-generated",
        }
    return message


def _letter(notice: Notice) -> EmailMessage:
    return EmailMessage(notice.subject, notice.body, to=[notice.to])


def _close(notice: Notice, state: Notice.State) -> None:
    # The body may hold a link that resets a password.
    Notice.objects.filter(pk=notice.pk).update(state=state, body="")
