"""A moderator's look at a table's secrets. It is on record before anything is shown."""

from datetime import timedelta

from django.utils import timezone

from portal.accounts.models import User
from portal.moderation.models import Action
from portal.moderation.powers import is_impartial
from portal.moderation.tables.rulings import announce, ruling
from portal.play.models import Glimpse, Table
from portal.play.refusals import NotRunning

LASTS = timedelta(minutes=30)


def look(moderator: User, table_id: int, reason: str) -> None:
    with ruling(moderator, table_id, Action.LOOK, reason) as act:
        change = act.change
        if not change.table.started:
            raise NotRunning("That game has not started, so it has no secrets.")
        Glimpse.objects.create(table=change.table, user=moderator, until=change.now + LASTS)
        change.table.invitations.filter(guest=moderator).delete()
        announce(change, "looked", "A moderator looked at this table’s secrets and chat.")


def glimpse_of(moderator: User, table: Table) -> Glimpse | None:
    """The look that is still open, if there is one."""
    if not is_impartial(moderator, table):
        return None
    return table.glimpses.filter(user=moderator, until__gt=timezone.now()).order_by("until").last()
