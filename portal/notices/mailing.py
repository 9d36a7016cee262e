"""Sending one notice by mail, unless its reader wants it in a digest or not at all."""

from contextlib import suppress
from smtplib import SMTPDataError, SMTPRecipientsRefused

from django.core.mail import EmailMessage, get_connection
from django.utils import timezone

from portal.accounts.models import MailWhen
from portal.notices import digests
from portal.notices.addresses import mail_address_of, message_id
from portal.notices.models import Channel, Notice
from portal.notices.table_mail import table_mail
from portal.notices.topics import ANSWER, worded
from portal.notices.turn_topics import started, your_turn


def send(notice: Notice) -> Notice.State:
    user = notice.user
    address = mail_address_of(user) if user else notice.to
    if not address:
        return Notice.State.CANCELLED
    if not (user and notice.topic):
        return _hand_over(notice, address, EmailMessage(notice.subject, notice.body))
    if user.mail_when == MailWhen.NEVER and notice.topic != ANSWER:
        return Notice.State.CANCELLED
    with timezone.override(user.zone):
        if notice.topic == digests.DIGEST:
            return _hand_over(notice, address, digests.digest_mail(notice, user))
        if user.mail_when == MailWhen.DIGEST and digests.hold(notice, user):
            return Notice.State.HELD
        return _send_about_a_table(notice, address)


def is_refusal(error: Exception) -> bool:
    """The server has said that it will never take this address, or this mail."""
    if isinstance(error, SMTPRecipientsRefused):
        return all(code >= 500 for code, _ in error.recipients.values())
    return isinstance(error, SMTPDataError) and error.smtp_code >= 500


def deliver_now(message: EmailMessage) -> None:
    connection = get_connection()
    try:
        connection.open()
        connection.send_messages([message])
    finally:
        # A server that has taken the mail and then stumbles over the goodbye must not get it again.
        with suppress(OSError):
            connection.close()


def _send_about_a_table(notice: Notice, address: str) -> Notice.State:
    """Any mail that tells of the turn does the job of the turn's own, and of the start's."""
    calls = [your_turn.name, started.name]
    waiting = Notice.objects.filter(channel=Channel.MAIL, state=Notice.State.WAITING, topic__in=calls)
    # Listed before the table is read, so that a later turn's notice is not among them.
    turns = list(waiting.filter(user=notice.user, table=notice.table_id).values_list("pk", flat=True))
    if (found := worded(notice)) is None:
        return Notice.State.CANCELLED
    wording, sitting = found
    state = _hand_over(notice, address, table_mail(notice, wording, sitting))
    if wording.tells_turn and sitting.has_turn:
        waiting.filter(pk__in=turns).exclude(pk=notice.pk).update(state=Notice.State.CANCELLED)
    return state


def _hand_over(notice: Notice, address: str, message: EmailMessage | None) -> Notice.State:
    if message is None:
        return Notice.State.CANCELLED
    message.to = [address]
    message.extra_headers |= {
        "Message-ID": message_id(str(notice.key)),
        "Auto-Submitted": "auto-replied" if notice.topic == ANSWER else "auto-generated",
        "X-Auto-Response-Suppress": "OOF, AutoReply",
    }
    deliver_now(message)
    return Notice.State.SENT
