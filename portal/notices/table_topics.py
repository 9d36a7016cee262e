"""Notices that a game has stopped, for a while or for good."""

from games.kit.notation import counted, listed
from portal.notices.models import Notice
from portal.notices.topics import Wording, topic
from portal.play.history import why_abandoned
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

    rows = sorted(zip(result.places, result.scores, sitting.names, strict=True), key=lambda row: row[0])
    if table.players == 1:
        outcome = f"you scored {counted(rows[0][1], 'point')}"
    else:
        winners = ["you" if name == seat.name else name for place, _, name in rows if place == 1]
        outcome = f"{listed(winners)} won with {counted(rows[0][1], 'point')}"
    standings = [f"Place {place}: {name}, {counted(score, 'point')}" for place, score, name in rows]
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
