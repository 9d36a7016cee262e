"""Telling a player that a standing order has stopped."""

from django.dispatch import receiver

from games.kit.running.order_book import Fate
from portal.notices import outbox
from portal.notices.models import Notice
from portal.notices.topics import Wording, topic
from portal.play.changes import Change
from portal.play.models import IN_PLAY, Seat
from portal.play.orders.books import order_stopped
from portal.play.orders.undoing import SECOND_THOUGHTS
from portal.play.sights import Sitting


@receiver(order_stopped)
def announce_stop(change: Change, seat: Seat, **_: object) -> None:
    outbox.tell_seats([seat], change.table, stopped, SECOND_THOUGHTS, version=change.table.version)


@topic("order_stopped", is_secret=True)
def stopped(notice: Notice, sitting: Sitting) -> Wording | None:
    seat, version = sitting.seat, notice.facts["version"]
    if not (seat and seat.is_present and sitting.table.status in IN_PLAY):
        return None
    stop = seat.order_reports.filter(version=version, fate=Fate.STOPPED).first()
    if stop is None or seat.moved_at_version > version:
        return None
    # Any mail to a player who has a turn says what their orders did.
    since = sitting.table.notices.filter(user=notice.user, channel=notice.channel, due_at__gte=stop.at)
    others = since.exclude(pk=notice.pk).exclude(state=Notice.State.CANCELLED)
    if sitting.has_turn and others.exists():
        return None
    return Wording(
        "A standing order of yours has stopped.",
        ["You can give another. If you do not, you will be asked when your turn comes."],
        news_after=seat.moved_at_version,
    )
