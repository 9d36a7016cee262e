"""Notices that a game has stopped, for a while or for good, or that a moderator has acted on it."""

from games.kit import counted
from games.kit.events import plain_text
from portal.notices.models import Notice
from portal.notices.topics import Wording, topic
from portal.play.logbook import readable, why_abandoned
from portal.play.models import Absence
from portal.play.pauses import why_paused
from portal.play.sights import Sitting
from portal.site.durations import full_moment


@topic("end")
def ended(notice: Notice, sitting: Sitting) -> Wording | None:
    table, seat, result = sitting.table, sitting.seat, sitting.result
    if seat is None:
        return None
    if result is None:
        return Wording(why_abandoned(table, sitting.names))

    best = counted(sitting.standings[0].score, "point")
    outcome = f"you scored {best}" if table.players == 1 else f"{sitting.winners_in_words} won with {best}"
    standings = [
        f"Place {each.place}: {each.seat.finisher}, {counted(each.score, 'point')}"
        for each in sitting.standings
    ]
    return Wording(
        f"The game is over: {outcome}.",
        [result.reason, *(standings if table.players > 1 else [])],
        button="See the final scores",
        news_after=seat.moved_at_version,
    )


@topic("pause")
def paused(notice: Notice, sitting: Sitting) -> Wording | None:
    table = sitting.table
    if sitting.seat is None or table.pause != notice.facts["pause"]:
        return None
    if table.waits_until is None:
        return Wording("The game is paused.", [why_paused(table)])
    return Wording(f"The game is paused until {full_moment(table.waits_until)}.", [why_paused(table)])


@topic("ruling")
def ruled(notice: Notice, sitting: Sitting) -> Wording | None:
    if sitting.seat is None:
        return None
    version, own = notice.facts["version"], sitting.seat
    names = ["you" if name == own.name else name for name in sitting.names_at(version)]
    lines = readable(sitting).filter(version=version)
    headline, *paragraphs = (plain_text(line.text, names) for line in lines)
    if headline.startswith("you "):
        headline = f"Y{headline[1:]}"
    if own.absence == Absence.REMOVED and not sitting.table.is_over:
        paragraphs.append("Only a moderator can give you the seat back.")
    calls = notice.facts["calls"] and sitting.has_turn
    return Wording(f"{headline} It is your turn." if calls else headline, paragraphs, tells_turn=calls)
