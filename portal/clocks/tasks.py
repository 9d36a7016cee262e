"""The sweep finds what is due in the database and hands out tasks that are safe to repeat."""

from datetime import datetime, timedelta

from celery import shared_task
from django.utils import timezone

from portal.clocks.caretaker import take_overdue_turn
from portal.clocks.collection import heard_until
from portal.clocks.crediting import credit_outage
from portal.clocks.proposals import count_silence
from portal.clocks.reminders import remind
from portal.clocks.standing import past_their_silence
from portal.clocks.waits import end_wait
from portal.notices.delivery import due
from portal.notices.digests import gather_due
from portal.notices.tasks import deliver
from portal.play.models import Seat, Table
from portal.play.outages import is_stopped
from portal.play.tasks import play_bot

# A bot that has been waiting for less has its task on the way already.
_STALLED_SECONDS = 5
_MOST_OF_A_KIND = 500


@shared_task
def sweep(patience: float = _STALLED_SECONDS) -> None:
    credit_outage()
    now = timezone.now()
    if not is_stopped(timezone.now()):
        _hand_out_what_is_due(now)

    stalled = Seat.objects.owing().exclude(bot="").filter(owed_since__lte=now - timedelta(seconds=patience))
    for seat in stalled[:_MOST_OF_A_KIND]:
        play_bot.delay(seat.table_id, seat.index, seat.token)

    gather_due()
    for channel in list(due().values_list("channel", flat=True).distinct()):
        deliver.delay(channel)


def _hand_out_what_is_due(now: datetime) -> None:
    for table_id in Table.objects.filter(waits_until__lte=now).values_list("pk", flat=True)[:_MOST_OF_A_KIND]:
        stop_waiting.delay(table_id)
    for seat in Seat.objects.owing().filter(deadline__lte=heard_until(now))[:_MOST_OF_A_KIND]:
        call_caretaker.delay(seat.table_id, seat.index)
    for seat in Seat.objects.owing().filter(remind_at__lte=now)[:_MOST_OF_A_KIND]:
        send_reminder.delay(seat.table_id, seat.index)
    for table_id in past_their_silence(now).values_list("table", flat=True)[:_MOST_OF_A_KIND]:
        count_votes.delay(table_id)


@shared_task
def call_caretaker(table_id: int, seat_index: int) -> None:
    if not is_stopped(timezone.now()):
        take_overdue_turn(table_id, seat_index)


@shared_task
def send_reminder(table_id: int, seat_index: int) -> None:
    if not is_stopped(timezone.now()):
        remind(table_id, seat_index)


@shared_task
def stop_waiting(table_id: int) -> None:
    end_wait(table_id)


@shared_task
def count_votes(table_id: int) -> None:
    count_silence(table_id)
