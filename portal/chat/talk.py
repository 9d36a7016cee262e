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
from portal.site.statements import Blank, Statement
from portal.site.user_text import tidy
from portal.sockets.nudges import nudge_users

MESSAGES_SHOWN = 200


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
    return _readable(**_reader(seat))


def latest(seat: Seat) -> list[Message]:
    """Newest first."""
    return _latest(**_reader(seat))


def hidden_authors(seat: Seat) -> list[str]:
    return _hidden_authors(**_reader(seat))


def mark_read(seat: Seat) -> None:
    if last := Message.objects.filter(table_id=seat.table_id).last():
        Pad.objects.update_or_create(seat=seat, defaults={"last_read": last.pk})


def unread(user: User) -> Counter[int]:
    """For each of their unfinished tables, the messages by others not yet seen."""
    return Counter(_unseen_in_play(user=user.pk))


def unread_at(seat: Seat) -> int:
    return len(_unseen_at(**_reader(seat)))


def _reader(seat: Seat) -> dict[str, int]:
    assert seat.user_id is not None
    return {"table": seat.table_id, "user": seat.user_id}


def _readable(table: int | Blank, user: int | Blank) -> QuerySet[Message]:
    return Message.objects.filter(table=table).exclude(_by_the_blocked(user))


def _unseen(user: int | Blank) -> QuerySet[Message, int]:
    """The table of each."""
    read_up_to = Q(table__seats__pad__isnull=True) | Q(pk__gt=F("table__seats__pad__last_read"))
    fresh = Message.objects.filter(~Q(author=user), Q(table__seats__user=user) & read_up_to, hidden=False)
    return fresh.exclude(_by_the_blocked(user)).order_by().values_list("table_id", flat=True)


def _by_the_blocked(user: int | Blank) -> Q:
    return Q(author__in=Tie.objects.filter(owner=user, kind=Tie.Kind.BLOCK).values("other"))


@Statement
def _unseen_in_play() -> QuerySet[Message, int]:
    seats = Seat.objects.unfinished().filter(user=Blank("user"))
    return _unseen(Blank("user")).filter(table__in=seats.values("table"))


@Statement
def _latest() -> QuerySet[Message]:
    messages = _readable(Blank("table"), Blank("user")).select_related("author")
    return messages.only("table", "text", "at", "hidden", "author__username").reverse()[:MESSAGES_SHOWN]


@Statement
def _hidden_authors() -> QuerySet[Message, str]:
    hidden = Message.objects.filter(_by_the_blocked(Blank("user")), table=Blank("table"))
    return hidden.order_by("author__username").values_list("author__username", flat=True).distinct()


@Statement
def _unseen_at() -> QuerySet[Message, int]:
    return _unseen(Blank("user")).filter(table=Blank("table"))
