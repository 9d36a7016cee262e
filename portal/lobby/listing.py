"""Which tables each of the lobby's lists holds."""

from django.db.models import Exists, Func, IntegerField, Model, OuterRef, Q, QuerySet, Subquery

from portal.accounts.models import User
from portal.lobby.eligibility import involving
from portal.lobby.models import Hold
from portal.people.ties import kept_from
from portal.play.models import Seat, Status, Table
from portal.play.models.tables import TableQuerySet
from portal.site.statements import Blank

CALLED_OFF = Q(status=Status.ABANDONED, seed="")
"""Cancelled or expired before it started."""
_WATCHABLE_SHOWN = 20
# Up to six players may owe a move at each table.
_TURNS_SEARCHED = 6 * _WATCHABLE_SHOWN


def joinable(user: User | Blank | None) -> QuerySet[Table]:
    tables = with_a_free_seat().advertised().order_by("-pk")
    if user is None:
        return tables
    itself = User.objects.filter(pk=user.pk if isinstance(user, User) else user)
    return tables.exclude(involving(itself, past_seats=False)).exclude(closed_to(user))


def watchable() -> QuerySet[Table]:
    """The public games that have moved last, found by their latest turns since those have an index."""
    is_advertised = Exists(Table.objects.advertised().filter(pk=OuterRef("table")))
    turns = Seat.objects.owing().filter(is_advertised).order_by("-owed_since")[:_TURNS_SEARCHED]
    return Table.objects.filter(pk__in=turns.values("table")).order_by("-changed_at")[:_WATCHABLE_SHOWN]


def unfinished_of(user: User | Blank) -> QuerySet[Table]:
    seats = Seat.objects.unfinished().filter(user=user)
    return Table.objects.filter(pk__in=seats.values("table")).order_by("-changed_at", "-pk")


def organised_by(user: User | Blank) -> QuerySet[Table]:
    """Ordered by id alone, SQLite would read every table that they have ever hosted."""
    return Table.objects.filter(organised=True, host=user).exclude(CALLED_OFF).order_by("-created_at", "-pk")


def with_a_free_seat() -> TableQuerySet:
    spoken_for = _count_at_table(Seat.objects.all()) + _count_at_table(Hold.objects.all())
    return Table.objects.filter(status=Status.OPEN, players__gt=spoken_for)


def _count_at_table(rows: QuerySet[Model]) -> Subquery:
    """Unlike a grouped count, it lets a short list stop at its first few tables."""
    counted = rows.filter(table=OuterRef("pk")).order_by().values(count=Func("pk", function="COUNT"))
    return Subquery(counted, output_field=IntegerField())


def closed_to(user: User | Blank) -> Q:
    return involving(kept_from(user), past_seats=False)
