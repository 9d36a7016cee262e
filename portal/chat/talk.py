"""Table chat. It never changes the table's version."""

from collections import Counter
from collections.abc import Sequence

from django.db.models import F, Q

from portal.chat.models import LONGEST_MESSAGE, Message, Pad
from portal.play.models import Seat
from portal.site.limits import Limit
from portal.site.refusals import BadInput
from portal.site.typed import tidy
from portal.sockets.nudges import nudge_users


def say(seat: Seat, others: Sequence[Seat], text: str) -> None:
    assert seat.user is not None
    text = tidy(text, LONGEST_MESSAGE, "A message")
    if not text:
        raise BadInput("Write a message first.")
    Limit.MESSAGES.spend(seat.user.pk)
    Message.objects.create(table_id=seat.table_id, author=seat.user, text=text)
    nudge_users((each.user_id for each in others), about="chat")


def mark_read(seat: Seat) -> None:
    if last := Message.objects.filter(table_id=seat.table_id).last():
        Pad.objects.update_or_create(seat=seat, defaults={"last_read": last.pk})


def unread(seats: Sequence[Seat]) -> Counter[int]:
    """For each of these seats' tables, the messages by others that its player has not seen."""
    read_up_to = Q(table__seats__pad__isnull=True) | Q(pk__gt=F("table__seats__pad__last_read"))
    others = ~Q(author__in={seat.user_id for seat in seats})
    fresh = Message.objects.filter(others, Q(table__seats__in=seats) & read_up_to)
    return Counter(fresh.values_list("table_id", flat=True))
