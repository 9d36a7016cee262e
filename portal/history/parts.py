"""Who answers for each seat of a game that has ended, and how they rank."""

from collections import Counter

from portal.history.models import Part, Role
from portal.play.models import BY_BOTS, Seat, Substitution, Table
from portal.play.timekeeping import MOST_MISSES


def parts_of(table: Table, seats: list[Seat], first_seat: int) -> list[Part]:
    """Unsaved, and without their outcome."""
    first_replaced = {each.seat: each for each in table.substitutions.reverse()}
    left_at = _departures(table, seats, first_replaced)
    scores, places = (
        table.result[key] if table.result else [None] * len(seats) for key in ("scores", "places")
    )
    stayers = [places[seat.index] or 1 for seat in seats if seat.index not in left_at]
    caveats: dict[int | None, str] = dict(table.caveats.values_list("user", "effect"))

    def part(seat: Seat, user_id: int | None, role: Role) -> Part:
        # What a bot made of the seat is nothing to a substitute who has gone too.
        is_void = role is Role.SUBSTITUTE and not seat.is_present
        score, place = (None, None) if is_void else (scores[seat.index], places[seat.index])
        if role is Role.LEFT:
            rank = 1 + len(stayers) + sum(other > left_at[seat.index] for other in left_at.values())
        elif role is Role.SUBSTITUTE:
            rank = place or len(seats)
        else:
            rank = 1 + sum(other < (place or 1) for other in stayers)
        return Part(
            user_id=user_id,
            role=role,
            seat=seat.index,
            order=1 + (seat.index - first_seat) % len(seats),
            score=score,
            place=place,
            rank=rank,
            caveat=caveats.get(user_id, ""),
            won=rank == 1 and place is not None and len(seats) > 1 and role is not Role.LEFT,
        )

    parts = []
    for seat in seats:
        starter = first_replaced[seat.index].former_id if seat.index in first_replaced else seat.user_id
        present = Role.STAYED if starter or seat.guest else Role.BOT
        parts.append(part(seat, starter, Role.LEFT if seat.index in left_at else present))
        if seat.user_id != starter:
            parts.append(part(seat, seat.user_id, Role.SUBSTITUTE))
    return parts


def _departures(table: Table, seats: list[Seat], first_replaced: dict[int, Substitution]) -> dict[int, int]:
    """For each seat whose first player left it, the version at which they did, never to move again."""
    gone = {seat.index for seat in seats if seat.absence} | first_replaced.keys()
    gone |= _played_by_bots(table) & {seat.index for seat in seats if seat.user_id}
    left_at = {}
    for seat in gone:
        until = first_replaced[seat].version if seat in first_replaced else table.version
        own = (
            table.moves.filter(seat=seat, undone=False, version__lte=until).exclude(source__in=BY_BOTS).last()
        )
        since = table.log.filter(kind="handover", facts__seat=seat, version__gt=own.version if own else 0)
        handover = since.filter(version__lte=until).first()
        left_at[seat] = handover.version if handover else until
    return left_at


def _played_by_bots(table: Table) -> set[int]:
    """Otherwise one could let a bot play, and come back at the end to see whether it had won."""
    moves = table.moves.filter(undone=False, turn__isnull=False).values_list("seat", "turn", "source")
    ended_by = {(seat, turn): source for seat, turn, source in moves}
    turns = Counter(seat for seat, _ in ended_by)
    by_bots = Counter(seat for (seat, _), by in ended_by.items() if by in BY_BOTS)
    return {seat for seat, count in by_bots.items() if count > max(turns[seat] / 2, MOST_MISSES)}
