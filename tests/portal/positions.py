"""Bringing a stored game to where a test needs it."""

from contextlib import contextmanager

from games.kit import Dice
from portal.play.changes import Cause, changing
from portal.play.models import Seat, Source, Table
from portal.play.moves import submit
from portal.play.positions import keep_checkpoint, store
from portal.play.sights import sitting_at
from portal.play.turns import follow_decisions


def play_on(table, moves):
    """The standard bot makes up to this many moves, for whoever is to move."""
    dice = Dice("tests")
    for _ in range(moves):
        seat = Seat.objects.filter(table=table).owing().first()
        if seat is None:
            break
        move = sitting_at(table.pk, seat.index).sight().bot_move("standard", dice)
        submit(table.pk, seat.index, seat.token, move, Source.API)
    table.refresh_from_db()


def go_on_from(position, table):
    """Puts a position of a game's own tests in the place of the table's."""
    with changing(table.pk) as change:
        follow_decisions(change, store(change.table, position.match))
        change.publish(Cause.RESUME)
        keep_checkpoint(change.table)
    table.refresh_from_db()
    return table


def state_of(table):
    table.refresh_from_db()
    return table.game.snapshots.load(bytes(table.snapshot))


@contextmanager
def editing(table):
    """Changes the stored state behind the portal's back."""
    state = state_of(table)
    yield state
    Table.objects.filter(pk=table.pk).update(snapshot=table.game.snapshots.dump(state))


def everything_stored(table):
    rows = (Table.objects.filter(pk=table.pk), table.seats, table.moves, table.log, table.checkpoints)
    return [list(each.values()) for each in rows]
