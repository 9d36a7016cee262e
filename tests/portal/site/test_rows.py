"""Compiled statements and rows must do just what Django's own would."""

from datetime import timedelta

import pytest
from django.db import transaction
from django.db.models import CharField, DateTimeField, JSONField
from django.utils import timezone

from portal.notices.models import Notice
from portal.play.models import LogLine, Seat, Table
from portal.site import rows
from portal.site.statements import Blank, Statement, Update
from tests.portal.races import at_once

AWKWARD = "%s ' \" \\ %(x)s ? é 😀"


def line(table, **fields):
    return LogLine(table=table, version=900, kind="test", at=timezone.now(), **fields)


def stored(model, **where):
    return [{**row, "id": None} for row in model.objects.filter(**where).order_by("pk").values()]


def test_inserted_rows_are_those_that_django_would_store_and_keep_their_order(stocking):
    lines = [
        line(stocking, text=f"{n} {AWKWARD}", facts={"n": [n, None]}, audience=n or None) for n in range(70)
    ]
    rows.insert(lines)
    LogLine.objects.bulk_create(lines)

    both = stored(LogLine, kind="test")
    assert len(both) == 140
    assert both[:70] == both[70:]


def test_an_update_stores_what_was_assigned_or_changed_in_place(stocking, clock):
    table = Table.objects.get()
    clock.shift(timedelta(microseconds=7))
    table.stage, table.snapshot, table.move_seconds = AWKWARD, b"\x00\xff", None
    table.options["added"] = "in place"

    rows.update(table)

    again = Table.objects.get()
    assert (again.stage, bytes(again.snapshot), again.move_seconds) == (AWKWARD, b"\x00\xff", None)
    assert (again.options["added"], again.changed_at) == ("in place", timezone.now())


def test_a_value_that_is_put_back_is_stored_however_the_other_was(stocking):
    for store in (
        rows.update,
        Seat.save,
        lambda seat: (stocking.seats.update(misses=2), seat.refresh_from_db()),
    ):
        seat = stocking.seats.first()
        seat.misses = 2
        store(seat)
        seat.misses = 0

        rows.update(seat)

        assert stocking.seats.first().misses == 0


def test_blanks_take_text_times_and_json(stocking, ann):
    now = timezone.now()
    Notice.objects.all().delete()
    for facts in ({}, {"a": AWKWARD}):
        Notice.objects.create(user=ann.user, subject=AWKWARD, facts=facts, due_at=now)

    def matching():
        some = Notice.objects.filter(subject=Blank("subject", CharField()), facts=Blank("facts", JSONField()))
        return some.filter(due_at__lte=Blank("by", DateTimeField()))

    found, cancel = Statement(matching), Update(matching, state="cancelled")
    blanks = {"subject": AWKWARD, "facts": {"a": AWKWARD}}
    assert found(**blanks, by=now - timedelta(microseconds=1)) == []
    assert [(each.facts, each.due_at) for each in found(**blanks, by=now)] == [({"a": AWKWARD}, now)]
    assert cancel(**blanks, by=now) == 1
    assert list(Notice.objects.order_by("pk").values_list("state", flat=True)) == ["waiting", "cancelled"]


def test_threads_that_share_a_statement_get_their_own_rows(commits, stocking):
    seats = Statement(lambda: Seat.objects.filter(index=Blank("index")).select_related("table", "user"))

    def names(index):
        return lambda: {seat.name for _ in range(50) for seat in seats(index=index)}

    assert at_once(names(0), names(1)) == [{"ann"}, {"bob"}]


def test_a_lock_outside_a_transaction_is_refused_even_once_it_is_compiled(commits):
    locking = Statement(lambda: Table.objects.select_for_update())
    with transaction.atomic():
        assert locking() == []

    with pytest.raises(transaction.TransactionManagementError):
        locking()
