"""Times and spans, as players read them."""

from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.dateformat import format as format_date

from games.kit import counted

_UNITS = (("week", 7 * 86400), ("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))


def span(seconds: int) -> str:
    """Exactly, in the largest unit that divides it: "36 hours"."""
    unit, size = next((unit, size) for unit, size in _UNITS if seconds % size == 0)
    return counted(seconds // size, unit)


def time_left(remaining: timedelta) -> str:
    """Rounded down, so that nobody is told they have longer than they do."""
    seconds = int(remaining.total_seconds())
    if seconds >= 2 * 86400:
        return f"{seconds // 86400} days left"
    if seconds >= 2 * 3600:
        return f"{seconds // 3600} h left"
    if seconds >= 60:
        return f"{seconds // 60} min left"
    return "Under 1 min" if seconds > 0 else "Time is up"


def local_moment(moment: datetime, today: str = "") -> str:
    """In the active time zone, with no more of the date than is needed. `today` prefixes a time today."""
    zone = timezone.get_current_timezone()
    local, now = moment.astimezone(zone), timezone.now().astimezone(zone)
    days_away = abs(local.toordinal() - now.toordinal())
    time = f"{local.hour:02}:{local.minute:02}" + (f" {local.tzname()}" if _clocks_change(local, now) else "")
    if days_away == 0:
        return today + time
    return f"{local:%a} {time}" if days_away < 7 else f"{local.day} {local:%b} {time}"


def full_moment(moment: datetime) -> str:
    """For a mail, which may be read on another day or in another zone."""
    local = timezone.localtime(moment)
    return f"{format_date(local, 'l j F, H:i')} {local.tzname()}"


def rough_span(amount: timedelta) -> str:
    """In its two largest units, rounded down: "2 days 5 hours"."""
    seconds = int(amount.total_seconds())
    parts: list[str] = []
    for unit, size in _UNITS[1:]:
        whole, seconds = divmod(seconds, size)
        if whole or parts:
            parts.append(counted(whole, unit) if whole else "")
    return " ".join(filter(None, parts[:2])) or "nothing"


def _clocks_change(local: datetime, now: datetime) -> bool:
    """Before a deadline, or in an hour that the wall clock shows twice."""
    is_twice = local.utcoffset() != local.replace(fold=1 - local.fold).utcoffset()
    return is_twice or (local.utcoffset() != now.utcoffset() and local.timestamp() > now.timestamp())
