"""Which chat messages a moderator may read, and taking one out of sight or putting it back."""

from django.db.models import Q, QuerySet

from games.kit import who
from portal.accounts.models import User
from portal.chat.models import Message
from portal.moderation.models import Exhibit, Report, Sanction
from portal.moderation.tables.rulings import announce
from portal.play.changes import Change
from portal.play.models import Glimpse, seat_of
from portal.sockets.nudges import nudge_users


def reports_quoting(moderator: User, message: Message) -> QuerySet[Report]:
    quoting = Q(message=message) | Q(pk__in=Exhibit.objects.filter(message=message).values("report"))
    return Report.objects.for_moderator(moderator).filter(quoting, table=message.table_id)


def has_come_before(moderator: User, message: Message) -> bool:
    """In a report, a sanction or a logged look. Otherwise counting through the ids would read every chat."""
    return (
        reports_quoting(moderator, message).exists()
        or Sanction.objects.filter(message=message).exists()
        or Glimpse.objects.filter(user=moderator, table=message.table_id, until__gte=message.at).exists()
    )


def set_hidden(change: Change, message: Message, hidden: bool) -> None:
    Message.objects.filter(pk=message.pk).update(hidden=hidden)
    seat = seat_of(message.author, change.seats)
    author = who(seat.index) if seat else "a former player"
    if hidden:
        announce(change, "message_hidden", f"A moderator hid a chat message by {author}.")
    else:
        announce(change, "message_shown", f"A moderator put back a chat message by {author}.")
    nudge_users((each.user_id for each in change.seats), about="chat")
