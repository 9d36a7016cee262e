"""Putting mail in the outbox, in the same transaction as whatever it is about."""

from datetime import datetime, timedelta

from django.utils import timezone

from portal.accounts.models import User
from portal.notices.addresses import address_of
from portal.notices.models import Notice
from portal.notices.tasks import send_mail
from portal.play.models import Seat
from portal.site.background import after_commit


def post_letter(to: str, subject: str, body: str) -> None:
    _post(Notice(to=to, subject=" ".join(subject.split()), body=body, due_at=timezone.now()))


def write_to(user: User, subject: str, body: str) -> None:
    if address := address_of(user):
        post_letter(address, subject, body)


def post_turn(seat: Seat, now: datetime, delay: timedelta) -> None:
    _post(Notice(turn_of=seat, due_at=now + delay))


def cancel_turns(seats: list[Seat]) -> None:
    Notice.objects.filter(turn_of__in=seats, state=Notice.State.WAITING).update(state=Notice.State.CANCELLED)


def _post(notice: Notice) -> None:
    notice.save()
    if notice.due_at <= timezone.now():
        after_commit(send_mail.delay)
