"""Table chat. It never changes the table's version."""

from collections import Counter
from collections.abc import Sequence

from django.db.models import F, Q, QuerySet

from portal.accounts.models import User
from portal.accounts.restraints import Muted, check_may_speak
from portal.chat.models import LONGEST_MESSAGE, Message, Pad
from portal.people.models import Tie
from portal.play.changes import changing
from portal.play.models import Absence, Seat, seat_of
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
    # The table first, since on PostgreSQL the new row would lock it after its author.
    with changing(seat.table_id) as change:
        check_may_speak(seat.user)
        current = seat_of(seat.user, change.seats)
        if current is None or current.absence == Absence.REMOVED:
            raise Muted("You have been taken off this table, so you cannot write in its chat.")
        Message.objects.create(table_id=seat.table_id, author=seat.user, text=text)
    nudge_users((each.user_id for each in others), about="chat")


def nudge_readers_of(author: User) -> None:
    """Before their messages are erased, so that open pages drop them afterwards."""
    seats = Seat.objects.filter(table__in=Message.objects.filter(author=author).values("table"))
    nudge_users(set(seats.values_list("user", flat=True)), about="chat")


def readable(seat: Seat) -> QuerySet[Message]:
    return Message.objects.filter(table_id=seat.table_id).exclude(_by_the_blocked([seat]))


def hidden_authors(seat: Seat) -> list[str]:
    hidden = Message.objects.filter(_by_the_blocked([seat]), table_id=seat.table_id)
    return list(hidden.order_by("author__username").values_list("author__username", flat=True).distinct())


def mark_read(seat: Seat) -> None:
    if last := Message.objects.filter(table_id=seat.table_id).last():
        Pad.objects.update_or_create(seat=seat, defaults={"last_read": last.pk})


def unread(seats: Sequence[Seat]) -> Counter[int]:
    """The seats are one player's. For each of their tables, the messages by others not yet seen."""
    read_up_to = Q(table__seats__pad__isnull=True) | Q(pk__gt=F("table__seats__pad__last_read"))
    others = ~Q(author__in={seat.user_id for seat in seats})
    fresh = Message.objects.filter(others, Q(table__seats__in=seats) & read_up_to, hidden=False)
    return Counter(fresh.exclude(_by_the_blocked(seats)).values_list("table_id", flat=True))


def _by_the_blocked(seats: Sequence[Seat]) -> Q:
    blocks = Tie.objects.filter(owner__in={seat.user_id for seat in seats}, kind=Tie.Kind.BLOCK)
    return Q(author__in=blocks.values("other"))
