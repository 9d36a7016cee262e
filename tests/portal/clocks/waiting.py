"""Letting time pass at a table of Bazaar, and seeing what came of it."""

from datetime import UTC, datetime, timedelta

from django.contrib.messages import get_messages
from django.utils import timezone

from portal.accounts.models import MailWhen, User
from portal.clocks.tasks import sweep
from portal.notices.models import Notice
from portal.play.models import Seat
from tests.portal.pages import field_value

SECOND = timedelta(seconds=1)
HOUR = timedelta(hours=1)
DAY = timedelta(days=1)
NOON = datetime(2030, 1, 7, 12, tzinfo=UTC)
"""Where the `clock` fixture starts."""

_PLAIN_MOVES = {
    "Choose": "choose silk tea",
    "Stack": "stack silk tea",
    "Bid,": "bid 0",
    "Pay": "toll refuse",
    "End": "done",
}


def wait(clock, delta):
    clock.shift(delta)
    sweep()


def take_turn(table, *people):
    """Each makes plain moves until the turn is over."""
    for person in people:
        turn = person.seat(table).clock.get("turn")
        while (seat := person.seat(table)).owed and seat.clock["turn"] == turn:
            person.play(table, _PLAIN_MOVES[seat.prompt.split()[0]])


def miss_turns(clock, table, absent, other, turns):
    """The other player is prompt. It stops when the absent one's next turn has begun."""
    for turn in range(turns + 1):
        while other.seat(table).owed or _is_left_to_a_bot(absent.seat(table)):
            take_turn(table, other)
            sweep(patience=0)
        if turn < turns:
            clock.move_to(absent.seat(table).deadline)
            sweep()


def _is_left_to_a_bot(seat):
    return seat.owed and not seat.absence and seat.deadline <= timezone.now()


def status(table):
    table.refresh_from_db()
    return table.status


def lines(table, kind):
    return table.log.filter(kind=kind).count()


def listen():
    """From now on everybody takes mail."""
    User.objects.update(mail_when=MailWhen.AT_ONCE)


def told(table, topic):
    """Who has been sent such a notice, once for each."""
    sent = table.notices.filter(topic=topic, state=Notice.State.SENT)
    return sorted(sent.values_list("user__username", flat=True))


def deadlines(table):
    return [seat.deadline for seat in Seat.objects.filter(table=table)]


def answer_to(person, table, action, **fields):
    """The message that the next page will show."""
    *_, message = get_messages(person.act(table, action, **fields).wsgi_request)
    return str(message)


def proposal_seen_by(person, table):
    return field_value(person.page(table), "number")


def agree_on(table, motion, *people, days=""):
    for person in people:
        person.act(table, motion, number=days)


def book(person, first_day, last_day):
    return person.post("/accounts/vacation/", first_day=first_day, last_day=last_day)


def end_vacation(person):
    person.post("/accounts/vacation/", end="now")
