"""Notices that call a player to the board."""

from portal.notices.models import Notice
from portal.notices.topics import Wording, topic
from portal.play.models import IN_PLAY
from portal.play.sights import Sitting
from portal.play.timekeeping import MOST_MISSES


@topic("turn")
def your_turn(notice: Notice, sitting: Sitting) -> Wording | None:
    return Wording("It is your turn.", button="Play", tells_turn=True) if sitting.has_turn else None


@topic("reminder")
def reminder(notice: Notice, sitting: Sitting) -> Wording | None:
    if not (sitting.seat and sitting.has_turn):
        return None
    headline = "Your time for this move is up." if sitting.seat.is_in_bank else "It is still your turn."
    return Wording(headline, button="Play", tells_turn=True)


@topic("start")
def started(notice: Notice, sitting: Sitting) -> Wording | None:
    seat = sitting.seat
    if seat is None or not seat.is_present or sitting.table.status not in IN_PLAY:
        return None
    if seat.moved_at_version:
        return _just_the_turn(notice, sitting)
    if sitting.has_turn:
        return Wording("The game has started, and it is your turn.", button="Play", tells_turn=True)
    return Wording("The game has started.", ["You will hear when it is your turn."], tells_turn=True)


@topic("caretaker")
def caretaker_moved(notice: Notice, sitting: Sitting) -> Wording | None:
    seat = sitting.seat
    if seat is None or not seat.is_present:
        return None
    if seat.moved_at_version > notice.facts["version"]:
        return _just_the_turn(notice, sitting)
    again = " It is your turn again." if sitting.has_turn else ""
    is_last = seat.misses >= MOST_MISSES and sitting.table.status in IN_PLAY
    return Wording(
        f"You ran out of time, so the caretaker took that turn.{again}",
        ["If you miss the next one too, a bot keeps your seat until you come back."] if is_last else [],
        tells_turn=True,
        news_after=seat.moved_at_version,
    )


def _just_the_turn(notice: Notice, sitting: Sitting) -> Wording | None:
    """Its reader has moved and so knows the news, but the turn that came with it has no other notice."""
    later = sitting.table.notices.filter(user=notice.user, channel=notice.channel, pk__gt=notice.pk)
    if later.filter(topic__in=[your_turn.name, caretaker_moved.name]).exists():
        return None
    return your_turn.words(notice, sitting)
