"""The sweep finds what is due in the database and hands out tasks that are safe to repeat."""

from datetime import datetime, timedelta

from celery import shared_task
from django.utils import timezone

from portal.clocks.caretaker import take_overdue_turn
from portal.clocks.crediting import credit_outage
from portal.clocks.expiry import end_wait
from portal.clocks.mailbox_wait import heard_until
from portal.clocks.open_proposal import past_their_silence
from portal.clocks.proposals import count_silence
from portal.clocks.reminders import remind
from portal.notices.delivery import due
from portal.notices.digests import gather_due
from portal.notices.tasks import deliver
from portal.play.models import Seat, Table
from portal.play.outages import is_stopped
from portal.play.tasks import play_bot
from portal.queues import Queue

# A bot that has been waiting for less has its task on the way already.
_STALLED_SECONDS = 5
_MOST_OF_A_KIND = 500


@shared_task
def sweep(patience: float = _STALLED_SECONDS) -> None:
    credit_outage()
    now = timezone.now()
    is_counting = not is_stopped(now)
    if is_counting and _has_room(Queue.CLOCKS):
        _hand_out_waits_and_reminders(now)
    if _has_room(Queue.BOTS):
        if is_counting:
            _call_caretakers(now)
        _wake_bots(waiting_since=now - timedelta(seconds=patience))

    gather_due()
    if _has_room(Queue.MAIL):
        for channel in list(due().values_list("channel", flat=True).distinct()):
            deliver.delay(channel)


def _has_room(queue: Queue) -> bool:
    """Every sweep finds the same rows again, and would fill Redis while a queue's workers are away."""
    return sweep.app.conf.task_always_eager or queue.waiting() < _MOST_OF_A_KIND


def _hand_out_waits_and_reminders(now: datetime) -> None:
    for table_id in Table.objects.filter(waits_until__lte=now).values_list("pk", flat=True)[:_MOST_OF_A_KIND]:
        stop_waiting.delay(table_id)
    for seat in Seat.objects.owing().filter(remind_at__lte=now)[:_MOST_OF_A_KIND]:
        send_reminder.delay(seat.table_id, seat.index)
    for table_id in past_their_silence(now).values_list("table", flat=True)[:_MOST_OF_A_KIND]:
        count_votes.delay(table_id)


def _call_caretakers(now: datetime) -> None:
    for seat in Seat.objects.owing().filter(deadline__lte=heard_until(now))[:_MOST_OF_A_KIND]:
        call_caretaker.delay(seat.table_id, seat.index)


def _wake_bots(waiting_since: datetime) -> None:
    for seat in Seat.objects.owing().exclude(bot="").filter(owed_since__lte=waiting_since)[:_MOST_OF_A_KIND]:
        play_bot.delay(seat.table_id, seat.index, seat.token)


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
