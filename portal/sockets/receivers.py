from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver

from portal.accounts.logins import sessions_ended
from portal.accounts.models import User
from portal.accounts.naming import renamed
from portal.play.changes import Cause, Change, table_changed
from portal.play.models import IN_PLAY, Table
from portal.sockets import nudges


@receiver(table_changed)
def nudge_pages(change: Change, **_: object) -> None:
    seating = change.cause in (Cause.SEATING, Cause.START, Cause.ABANDON)
    nudges.nudge_table(change.table, seats_changed=seating or change.cause is Cause.HANDOVER)
    nudges.nudge_users(seat.user_id for seat in change.seats)
    if seating and _was_or_is_listed(change):
        nudges.nudge_lobby()


@receiver([sessions_ended, user_logged_out])
def hang_up(user: User | None, **_: object) -> None:
    if user:
        nudges.hang_up_on(user.pk)


@receiver(renamed)
def show_name(user: User, **_: object) -> None:
    """The pages of finished games catch up when they next poll."""
    for table in Table.objects.played_by(user).filter(status__in=IN_PLAY).only("version"):
        nudges.nudge_table(table, seats_changed=False)
        nudges.nudge_users(table.seats.values_list("user", flat=True), about="chat")


def _was_or_is_listed(change: Change) -> bool:
    """Among the open tables. One that starts as its first version was full when it was made."""
    table = change.table
    has_left_the_list = change.cause is Cause.START and table.version > 1
    return not table.private and (has_left_the_list or not table.started)
