"""A vacation stops a player's own clocks at every table. They may still move."""

from datetime import date, timedelta

from django.utils import timezone

from portal.accounts.locks import lock_with_tables
from portal.accounts.models import User
from portal.play.changes import Cause, changing, writing
from portal.play.models import IN_PLAY, Seat
from portal.play.timekeeping import keep_time
from portal.play.timing.calendar import on_the_hour
from portal.site.durations import rough_span
from portal.site.limits import Limit
from portal.site.refusals import BadInput

ALLOWANCE = timedelta(days=30)
"""For each calendar year. A vacation counts in the year in which it is booked."""
_FURTHEST_AHEAD = timedelta(days=365)
# Thirty days fit, even if one of them has 25 hours.
_OVERDRAFT = timedelta(hours=1)


def allowance_left(user: User) -> timedelta:
    return max(ALLOWANCE - _booked(user), timedelta())


def has_vacation(user: User) -> bool:
    """Now, or still to come."""
    return user.away_until is not None and user.away_until > timezone.now()


def book(user: User, first_day: date, last_day: date) -> None:
    """Whole days in the user's zone, except that today's begins now."""
    today = timezone.localdate(timezone=user.zone)
    if first_day < today:
        raise BadInput("A vacation cannot begin in the past.")
    if last_day < first_day:
        raise BadInput("The last day comes before the first.")
    if last_day > today + _FURTHEST_AHEAD:
        raise BadInput("A vacation can be booked at most a year ahead.")
    with writing():
        user, now = _locked(user), timezone.now()
        if user.is_deleted:
            raise BadInput("That account has been deleted.")
        if has_vacation(user):
            raise BadInput("You have booked a vacation already. End that one first.")
        start = max(on_the_hour(first_day, 0, user.zone), now)
        end = on_the_hour(last_day + timedelta(days=1), 0, user.zone)
        # Not by the wall clock, or a change of zone could make the refund larger than the price.
        length, left = end - start, allowance_left(user)
        if _booked(user) + length > ALLOWANCE + _OVERDRAFT:
            raise BadInput(f"That is {rough_span(length)}, and you have {rough_span(left)} left this year.")
        Limit.VACATIONS.spend(user.pk)
        user.vacation_year, user.vacation_booked = now.year, _booked(user) + length
        user.away_from, user.away_until = start, end
        _keep(user)


def end(user: User) -> None:
    """What is unused goes back to the year that it was booked in."""
    with writing():
        user, now = _locked(user), timezone.now()
        if not (user.away_from and user.away_until and has_vacation(user)):
            return
        user.vacation_booked -= user.away_until - max(user.away_from, now)
        # The dates of what was taken stay, since silence during it is no consent.
        user.away_from, user.away_until = (user.away_from, now) if user.away_from < now else (None, None)
        _keep(user)


def _locked(user: User) -> User:
    return lock_with_tables(user)[user.pk]


def _booked(user: User) -> timedelta:
    return user.vacation_booked if user.vacation_year == timezone.now().year else timedelta()


def _keep(user: User) -> None:
    user.save(update_fields=["away_from", "away_until", "vacation_year", "vacation_booked"])
    seats = Seat.objects.filter(user=user, table__status__in=IN_PLAY, table__practice=False)
    for table_id, index in seats.order_by("table").values_list("table", "index"):
        with changing(table_id) as change:
            if change.table.status in IN_PLAY:
                keep_time(change, change.seats[index])
                change.seats[index].save()
                change.publish(Cause.VACATION)
