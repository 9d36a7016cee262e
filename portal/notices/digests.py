"""One mail a day, for those who want no more."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.core.mail import EmailMessage
from django.db import transaction
from django.utils import timezone

from games.kit import counted
from portal.accounts.models import User
from portal.notices.deadlines import move_by
from portal.notices.layout import laid_out
from portal.notices.models import Notice
from portal.notices.slips import reply_address
from portal.notices.topics import ANSWER, worded
from portal.notices.turn_topics import reminder, started, your_turn
from portal.play.models import Seat
from portal.play.timing.calendar import on_the_hour
from portal.site.address import absolute_url

DIGEST = "digest"
_TIME_TO_ACT = timedelta(hours=2)
_MOST_IN_A_GO = 500


class Item(NamedTuple):
    title: str
    lines: list[str]
    url: str
    reply_to: str = ""


def next_digest(user: User, now: datetime) -> datetime:
    today = now.astimezone(user.zone).date()
    days = (today + timedelta(days=ahead) for ahead in range(3))
    moments = (on_the_hour(day, user.digest_hour, user.zone) for day in days)
    return next(moment for moment in moments if moment > now)


def hold(notice: Notice, user: User) -> bool:
    """Whether it can wait. A reminder cannot, if the digest would come too late to save the turn."""
    due_at = next_digest(user, timezone.now())
    if notice.topic == ANSWER:
        return False
    if notice.topic == reminder.name:
        seat = Seat.objects.filter(user=user, table=notice.table_id).first()
        if seat and seat.move_by and seat.move_by < due_at + _TIME_TO_ACT:
            return False
    waiting = Notice.objects.filter(pk=notice.pk, state=Notice.State.WAITING)
    waiting.update(state=Notice.State.HELD, due_at=due_at, attempts=0)
    return True


def release(user: User) -> None:
    """After a change of mind. What is held is looked at again, as if it were new."""
    user.notices.filter(state=Notice.State.HELD).update(state=Notice.State.WAITING, due_at=timezone.now())


def gather_due() -> None:
    now = timezone.now()
    held = Notice.objects.filter(state=Notice.State.HELD, due_at__lte=now)
    for user in User.objects.filter(pk__in=held.values("user"))[:_MOST_IN_A_GO]:
        with transaction.atomic():
            user.read_locked()
            digest = Notice.objects.create(topic=DIGEST, user=user, route=user.email, due_at=now)
            if not held.filter(user=user).update(state=Notice.State.GATHERED, digest=digest):
                digest.delete()  # Another sweep was first.


def digest_mail(digest: Notice, user: User) -> EmailMessage | None:
    """It lists every turn that is waiting, new or not."""
    seats = Seat.objects.waiting_for(user).filter(muted=False, table__practice=False)
    turns = [_turn(seat) for seat in seats.select_related("table", "user").defer("table__snapshot")]
    news = []
    for notice in digest.gathered.exclude(topic__in=[your_turn.name, reminder.name]).order_by("pk"):
        if found := worded(notice):
            wording, sitting = found
            if notice.topic == started.name and sitting.has_turn:
                continue
            url = absolute_url(wording.path or sitting.table.get_absolute_url())
            news.append(Item(str(sitting.table), [wording.headline], url))
    if not (turns or news):
        return None
    headline = f"{counted(len(turns), 'table')} waiting for you" if turns else "News from your tables"
    return laid_out("digest", headline, {"headline": headline, "turns": turns, "news": news}, user)


def _turn(seat: Seat) -> Item:
    lines = [seat.table.stage, seat.prompt, move_by(seat)]
    url = absolute_url(seat.table.get_absolute_url())
    return Item(str(seat.table), list(filter(None, lines)), url, reply_address(seat, []))
