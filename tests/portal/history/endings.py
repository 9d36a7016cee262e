"""Bringing a table of Bazaar to the end that a test needs, and reading what was written down."""

from portal.clocks.absence import take_over
from portal.clocks.tasks import call_caretaker
from portal.history.models import Part, Rating
from portal.play.changes import changing
from portal.play.models import Source
from portal.play.moves import submit

ONE_ROUND = {"rounds": "1"}
PLAIN_SCORE = 3

_PLAIN_MOVES = {"Choose": "choose silk tea", "Stack": "stack silk tea", "Pay": "toll refuse", "End": "done"}


def move(table, index, *texts):
    """By the seat's person, or by its bot."""
    for text in texts:
        seat = table.seats.get(index=index)
        submit(table.pk, index, seat.token, text, Source.BOT if seat.bot else Source.PAGE)
    table.refresh_from_db()


def play_out(table, *scores, turns=None):
    """To the end or for so many turns. A seat's last bid brings it to its score, from 0 to 5."""
    while turns != 0 and (seat := table.seats.owing().order_by("index").first()):
        if text := _PLAIN_MOVES.get(seat.prompt.split()[0]):
            move(table, seat.index, text)
        else:
            is_last = scores and table.stage.startswith(f"Round {table.options['rounds']}")
            gain = scores[seat.index] - PLAIN_SCORE if is_last else 0
            move(table, seat.index, *["sell"] * -gain, f"bid {max(gain, 0)}")
        if turns and not seat.prompt.startswith("Choose"):
            turns -= 1
    return table


def miss_turn(clock, table, person):
    seat = person.seat(table)
    clock.move_to(seat.deadline)
    call_caretaker(table.pk, seat.index)
    table.refresh_from_db()


def substitute(table, index, person):
    with changing(table.pk) as change:
        take_over(change, change.seats[index], person.user)


def gains(table):
    """By name, of those whose rating the game touched."""
    parts = Part.objects.filter(outcome__table=table, rating_after__isnull=False)
    return {part.user.username: part.rating_after - part.rating_before for part in parts}


def roles(table):
    return {part.user.username: part.role for part in Part.objects.filter(outcome__table=table)}


def points():
    return {rating.user.username: rating.points for rating in Rating.objects.all()}
