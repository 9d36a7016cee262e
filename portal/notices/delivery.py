"""Sending what is in the outbox. No transaction is open while the mail server is at work."""

import logging
from datetime import timedelta
from email.utils import parseaddr

from django.conf import settings
from django.core.mail import EmailMessage
from django.db.models import QuerySet
from django.utils import timezone

from portal.notices.models import Notice
from portal.notices.turn_mail import turn_mail

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 30
_LONGEST_WAIT = timedelta(hours=1)


def due() -> QuerySet[Notice]:
    return Notice.objects.filter(state=Notice.State.WAITING, due_at__lte=timezone.now())


def deliver(notice_id: int) -> None:
    notice = _claim(notice_id)
    if notice is None:
        return
    try:
        message = _message(notice)
        if message:
            message.send()
    except Exception as error:
        logger.warning("Mail %s could not be sent: %r", notice.pk, error)
        Notice.objects.filter(pk=notice.pk).update(last_error=repr(error))
        if notice.attempts >= MOST_ATTEMPTS:
            _close(notice, Notice.State.FAILED)
    else:
        _close(notice, Notice.State.SENT if message else Notice.State.CANCELLED)


def _claim(notice_id: int) -> Notice | None:
    """Booking the next attempt first keeps other workers off, and covers a crash in mid-send."""
    notice = due().filter(pk=notice_id).first()
    if notice is None:
        return None
    retry_at = timezone.now() + min(timedelta(minutes=2**notice.attempts), _LONGEST_WAIT)
    unclaimed = due().filter(pk=notice_id, attempts=notice.attempts)
    notice.attempts += 1
    return notice if unclaimed.update(attempts=notice.attempts, due_at=retry_at) else None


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
