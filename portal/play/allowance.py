"""An account's allowance of unfinished tables. Callers hold its lock, against two requests at once."""

from django.conf import settings

from portal.accounts.models import User
from portal.play.models import UNFINISHED, Table
from portal.site.refusals import Refusal

MOST_SEATS = 500
MOST_ORGANISED = 2000


class TooManyTables(Refusal):
    code = "too_many_tables"


def check_may_sit(user: User) -> None:
    """A seat that is only held does not count, or strangers could use up somebody's allowance."""
    if settings.RATE_LIMITS and user.seats.filter(over_at=None).count() >= MOST_SEATS:
        raise TooManyTables(
            f"{user.username} is at {MOST_SEATS} tables that are open or in play, which is the limit. "
            "One must end, or be left before it starts, to make room."
        )


def check_may_organise(user: User) -> None:
    organised = Table.objects.filter(host=user, organised=True, status__in=UNFINISHED)
    if settings.RATE_LIMITS and organised.count() >= MOST_ORGANISED:
        raise TooManyTables(
            f"You organise {MOST_ORGANISED:,} tables that are open or in play, which is the limit. "
            "One must end, or be cancelled, to make room."
        )
