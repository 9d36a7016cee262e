from functools import partial

from celery import shared_task
from django.dispatch import receiver

from portal.play.bots import move_for
from portal.play.changes import Change, table_changed
from portal.play.models import Source, Status
from portal.play.sights import sitting_at
from portal.site.background import after_commit


@shared_task
def play_bot(table_id: int, seat_index: int, token: str) -> None:
    sitting = sitting_at(table_id, seat_index)
    seat = sitting.seats[seat_index]
    if seat.bot and seat.token == token:
        move_for(sitting, seat.bot, Source.BOT)


@receiver(table_changed)
def wake_bots(change: Change, **_: object) -> None:
    if change.table.status != Status.RUNNING:
        return
    for seat in change.seats:
        if seat.bot and seat.owed and (seat in change.called or seat is change.actor):
            after_commit(partial(play_bot.delay, change.table.pk, seat.index, seat.token))
