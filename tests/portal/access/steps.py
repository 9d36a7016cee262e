"""The steps from which the club is built."""

from contextlib import contextmanager, suppress

from django.db import transaction

from portal.play.faults import pausing_on_fault, rules_at_work
from portal.play.refusals import TableBroken


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def send(person, address, **fields):
    """A form that must be accepted."""
    answer = person.post(address, **fields)
    assert answer.status_code == 302, answer.text
    person.browser.cookies.pop("messages", None)
    return answer


def break_rules(table, details):
    with suppress(TableBroken), pausing_on_fault(table.pk, "Playing"), rules_at_work():
        raise RuntimeError(details)
