"""The sweep finds what is due in the database and hands out tasks that are safe to repeat."""

from datetime import timedelta

from celery import shared_task
from django.utils import timezone

from portal.clocks.caretaker import take_overdue_turn
from portal.notices.delivery import due
from portal.notices.tasks import send_mail
from portal.play.models import Seat
from portal.play.tasks import play_bot

# A bot that has been waiting for less has its task on the way already.
_STALLED_SECONDS = 5
_MOST_OF_A_KIND = 500


@shared_task
def sweep(patience: float = _STALLED_SECONDS) -> None:
    now = timezone.now()
    for seat in Seat.objects.owing().filter(deadline__lte=now)[:_MOST_OF_A_KIND]:
        call_caretaker.delay(seat.table_id, seat.index)

    stalled = Seat.objects.owing().exclude(bot="").filter(owed_since__lte=now - timedelta(seconds=patience))
    for seat in stalled[:_MOST_OF_A_KIND]:
        play_bot.delay(seat.table_id, seat.index, seat.token)

    if due().exists():
        send_mail.delay()


@shared_task
def call_caretaker(table_id: int, seat_index: int) -> None:
    take_overdue_turn(table_id, seat_index)
