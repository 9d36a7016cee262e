"""Taking back one's own last move, until something is revealed or another seat acts on it."""

from datetime import timedelta

from django.db.models import QuerySet, Subquery

from games.kit import Event, IllegalMove, who
from games.kit.running.match import Match
from portal.play import frames, positions
from portal.play.changes import Cause, changing
from portal.play.faults import pausing_on_fault, rules_at_work
from portal.play.models import BY_BOTS, Move, Seat, Source, Status, Table
from portal.play.orders.firing import follow_orders
from portal.play.orders.undoing import take_back
from portal.play.refusals import CannotUndo
from portal.play.timekeeping import clock_of
from portal.play.tokens import check_present, check_token
from portal.play.turns import follow_decisions
from portal.site.statements import Blank, Statement

_LOOK_BACK = 50
_ACTED_ON = "Another player has moved since."


def move_to_undo(table: Table, seat_index: int) -> Move:
    """Raises CannotUndo with the reason."""
    own, may_be_relied_on = _last_own_move(table, seat_index)
    if may_be_relied_on:
        _replay_without(table, own)
    return own


@Statement
def _back_to_own() -> QuerySet[Move]:
    """The moves that stand, from the latest back to the seat's own."""
    standing = Move.objects.filter(table=Blank("table"), undone=False).reverse()
    own = standing.filter(seat=Blank("seat")).values("version")[:1]
    return standing.filter(version__gte=Subquery(own))[:_LOOK_BACK]


def _last_own_move(table: Table, seat_index: int) -> tuple[Move, bool]:
    """The move, and whether a later one may rely on it. Only a replay without it can tell if one does."""
    if table.status != Status.RUNNING:
        raise CannotUndo("The game is not running.")
    since = _back_to_own(table=table.pk, seat=seat_index)
    if not since or since[-1].seat != seat_index:
        raise CannotUndo("You have no move to take back.")

    own = since[-1]
    # An any-time move out of turn answers no question that mine raised, though it may rely on mine.
    out_of_turn = [move for move in since[:-1] if move.turn is None and not move.independent]
    in_turn = [move for move in since if move not in out_of_turn]
    if len(in_turn) > 1 and not all(move.independent for move in in_turn):
        raise CannotUndo(_ACTED_ON)
    if own.revealed:
        raise CannotUndo("That move may have revealed something hidden, so it stands.")
    if any(move.revealed for move in since):
        raise CannotUndo("Something hidden has been revealed since.")
    if own.source in BY_BOTS:
        raise CannotUndo("The caretaker's moves stand.")
    if own.version < table.rewound_at:
        raise CannotUndo("The game has been rewound since that move.")
    if table.predates_a_fix or own.version <= (table.replay_from or 0):
        raise CannotUndo("The rules have been corrected since that move.")
    return own, bool(out_of_turn)


def undo(table_id: int, seat_index: int, token: str) -> None:
    with pausing_on_fault(table_id, f"Seat {seat_index} undid a move"), changing(table_id) as change:
        table, seat = change.table, change.seats[seat_index]
        check_token(table, seat, token)
        check_present(seat)
        move, _ = _last_own_move(table, seat_index)
        match, later = _replay_without(table, move)

        table.moves.filter(pk=move.pk).update(undone=True)
        table.log.filter(version=move.version).update(undone=True)
        table.checkpoints.filter(version__gte=move.version).delete()
        for each, snapshot in later:
            frames.replace(each, snapshot)
        decisions = positions.store(table, match)

        change.actor = seat
        earlier = table.moves.filter(seat=seat_index, undone=False).exclude(source=Source.ORDER).last()
        seat.moved_at_version = earlier.version if earlier else 0
        follow_decisions(change, decisions, mover=seat)
        if seat in change.called and seat.deadline and seat.deadline - change.now < _least_time(table):
            raise CannotUndo("That turn had almost no time left, so the caretaker would take it from you.")
        for other in change.released:
            if other is not seat and _would_be_rushed(table, other, waited=change.now - move.made_at):
                raise CannotUndo(f"{other.name} has spent most of their time on that move, so it stands.")
        change.publish(Cause.UNDO, [Event("undone", f"{who(seat_index)} took back a move.")])
        take_back(change, seat, move.version, match)
        follow_orders(change, seat_index)


def _least_time(table: Table) -> timedelta:
    return min(timedelta(minutes=1), timedelta(seconds=table.move_seconds or 0) / 5)


def _would_be_rushed(table: Table, other: Seat, waited: timedelta) -> bool:
    """A withdrawn turn comes back with only what it had left, and at a moment of the undoer's choosing."""
    is_timed = bool(table.move_seconds) and other.is_present
    return is_timed and waited > _least_time(table) and clock_of(other, table).is_low


def _replay_without(table: Table, left_out: Move) -> tuple[Match, list[tuple[Move, bytes]]]:
    """The match, and each later move with the position that it now leads to."""
    later = []
    checkpoint = table.checkpoints.filter(version__lt=left_out.version).latest("version")
    moves = list(table.moves.filter(undone=False, version__gt=checkpoint.version).exclude(pk=left_out.pk))
    try:
        with rules_at_work(may_refuse=True):
            match = positions.restore(checkpoint, table)
            for move in moves:
                events = match.play(move.seat, move.text).events
                if move.version < left_out.version:
                    continue
                later.append((move, match.snapshot()))
                if move.turn is None:
                    _check_same_outcome(table, move, events)
    except IllegalMove:
        raise CannotUndo(_ACTED_ON) from None
    return match, later


def _check_same_outcome(table: Table, move: Move, events: list[Event]) -> None:
    """A move out of turn may still be legal and yet cost its player something else."""
    logged = table.log.filter(version=move.version).values_list("text", flat=True)
    if list(logged) != [event.text for event in events]:
        raise IllegalMove(_ACTED_ON)
