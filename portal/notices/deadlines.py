"""A seat's deadline in words, in the active time zone."""

from django.utils import timezone

from portal.play.bulletin import bulletin
from portal.play.models import Seat
from portal.site.durations import full_moment, time_left


def move_by(seat: Seat) -> str:
    if seat.move_by is None:
        return ""
    if bulletin().halted:
        return "Your clock is stopped while the site is under maintenance."
    return f"Move by {full_moment(seat.move_by)} ({time_left(seat.move_by - timezone.now()).lower()})."


def what_follows(seat: Seat) -> str:
    if seat.deadline is None or bulletin().halted:
        return ""
    if seat.is_in_bank:
        return "You are spending your time bank. When it is empty, a bot moves for you."
    if seat.bank_from:
        return f"After that you spend your time bank, which lasts until {full_moment(seat.deadline)}."
    return "After that, a bot moves for you."
