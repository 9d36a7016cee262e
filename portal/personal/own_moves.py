"""The moves that one person made. A seat's other moves may hold a bot's or a substitute's secrets."""

from collections.abc import Iterator

from django.db.models import F, Max

from portal.accounts.models import User
from portal.personal.holdings import Row, Sheet
from portal.play.models import BY_BOTS, Move, Substitution

MOVES = Sheet(
    "moves",
    "The moves that you made yourself, in any game.",
    "table version seat text source undone made_at",
)


def own_moves(user: User) -> Iterator[Row]:
    by_people = Move.objects.exclude(source__in=BY_BOTS)
    for lost in Substitution.objects.filter(former=user).order_by("pk"):
        seat = {"table": lost.table_id, "seat": lost.seat}
        earlier = Substitution.objects.filter(**seat, version__lt=lost.version)
        taken = earlier.aggregate(version=Max("version", default=0))["version"]
        yield from MOVES.rows(by_people.filter(**seat, version__gt=taken, version__lte=lost.version))
    yield from MOVES.rows(
        by_people.filter(
            table__seats__user=user,
            seat=F("table__seats__index"),
            version__gt=F("table__seats__taken_at_version"),
        )
    )
