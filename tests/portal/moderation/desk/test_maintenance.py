import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal.accounts.models import MailWhen, User
from portal.clocks import crediting
from portal.clocks.tasks import call_caretaker, send_reminder, stop_waiting, sweep
from portal.moderation.desk import switches
from portal.site.refusals import NotAllowed
from tests.portal.clocks.waiting import (
    DAY,
    HOUR,
    NOON,
    SECOND,
    agree_on,
    answer_to,
    deadlines,
    lines,
    listen,
    proposal_seen_by,
    status,
    take_turn,
    told,
    wait,
)
from tests.portal.moderation.desk.working import logged, overview, switch
from tests.portal.pages import field_value, words

STOPPED = "All clocks are stopped for maintenance."


@pytest.fixture(autouse=True)
def _no_mail(ann, bob):
    User.objects.update(mail_when=MailWhen.NEVER)


@pytest.mark.parametrize("length", [5 * SECOND, 3 * DAY], ids=str)
def test_every_clock_has_afterwards_what_it_had(clock, stocking, mod, length):
    wait(clock, 10 * HOUR)
    switch(mod, "stop")
    wait(clock, length)
    switch(mod, "start")
    sweep()
    assert deadlines(stocking) == [NOON + DAY + length] * 2

    wait(clock, 14 * HOUR - SECOND)
    assert lines(stocking, "caretaker") == 0
    wait(clock, SECOND)
    assert lines(stocking, "caretaker") == 2


def test_moves_go_on_and_a_turn_that_began_meanwhile_has_all_its_time(clock, a_table, ann, bob, mod):
    table = a_table(ann, bob, bank_seconds=2 * 86400)
    take_turn(table, bob, ann)
    switch(mod, "stop")
    wait(clock, 4 * DAY)
    take_turn(table, ann)
    wait(clock, 4 * DAY)
    switch(mod, "start")
    assert deadlines(table) == [None, NOON + 11 * DAY]
    take_turn(table, bob)
    assert deadlines(table) == [NOON + 11 * DAY] * 2


def test_it_lasts_through_a_restart_and_takes_in_an_outage_before_it(clock, trading, a_table, ann, mod):
    unfilled = a_table(ann, players=2)
    clock.outage(HOUR)
    switch(mod, "stop")
    clock.outage(2 * DAY)
    cache.clear()
    sweep()
    wait(clock, DAY)
    assert STOPPED in words(ann.get("/"))
    switch(mod, "start")
    sweep()
    unfilled.refresh_from_db()
    assert deadlines(trading) == [NOON + 4 * DAY + HOUR, None]
    assert unfilled.waits_until == NOON + 17 * DAY + HOUR


def test_nobody_is_reminded_or_timed_out_even_by_a_task_that_was_due(clock, a_table, trading, ann, mod):
    unfilled, late = a_table(ann, players=2), a_table(ann, bots=1, move_seconds=3600)
    listen()
    clock.shift(20 * HOUR)
    switch(mod, "stop")
    wait(clock, 20 * DAY)
    call_caretaker(late.pk, 0)
    send_reminder(trading.pk, 0)
    stop_waiting(unfilled.pk)
    assert (lines(late, "caretaker"), told(trading, "reminder"), status(unfilled)) == (0, [], "open")

    switch(mod, "start")
    sweep()
    assert (lines(late, "caretaker"), told(trading, "reminder"), status(unfilled)) == (1, ["ann"], "open")


def test_nobody_is_handed_to_a_bot_at_a_table_without_a_clock(clock, a_table, ann, bob, mod):
    table = a_table(ann, bob, move_seconds=None)
    clock.shift(15 * DAY)
    switch(mod, "stop")
    assert "stopped for maintenance" in answer_to(bob, table, "relieve")
    assert ann.seat(table).is_present


def test_no_deserted_table_and_no_proposal_expires(clock, a_table, stocking, ann, bob, mod):
    deserted = a_table(ann, bob)
    agree_on(deserted, "resign", ann, bob)
    ann.act(stocking, "abandon")
    switch(mod, "stop")
    wait(clock, 40 * DAY)
    bob.act(stocking, "agree", number=proposal_seen_by(bob, stocking))
    assert status(stocking) == "abandoned"

    switch(mod, "start")
    wait(clock, 30 * DAY - SECOND)
    assert status(deserted) == "paused"
    wait(clock, SECOND)
    assert status(deserted) == "abandoned"


def test_bots_and_mail_go_on_and_mail_names_no_deadline(clock, a_table, ann, mod, mailoutbox):
    listen()
    switch(mod, "stop")
    table = a_table(ann, bots=1)
    wait(clock, HOUR)
    assert table.moves.filter(source="bot").exists()
    assert "Your clock is stopped" in mailoutbox[0].body
    assert "Move by" not in mailoutbox[0].body


def test_the_sweep_does_no_work_for_each_table_and_is_not_taken_for_dead(clock, a_table, ann, bob, mod):
    def queries_with_another_table():
        a_table(ann, bob)
        wait(clock, 2 * DAY)
        with CaptureQueriesContext(connection) as queries:
            sweep()
        return len(queries)

    switch(mod, "stop")
    assert queries_with_another_table() == queries_with_another_table()
    assert "has not run" not in overview(mod)
    assert "0 stalled tables" in overview(mod)


def test_pages_say_so_and_open_ones_follow(clock, trading, ann, mod, visitor):
    stamp = field_value(ann.page(trading), "stamp")
    switch(mod, "stop")
    update = ann.page(trading, htmx=True, stamp=stamp)
    assert STOPPED in words(update)

    wait(clock, 3 * DAY)
    for page in (ann.page(trading), ann.get("/"), ann.get("/", htmx=True), visitor.page(trading)):
        assert STOPPED in words(page)
        assert "Clock stopped" in words(page)
        assert "Time is up" not in words(page)

    stamp = field_value(ann.page(trading), "stamp")
    switch(mod, "start")
    update = words(ann.page(trading, htmx=True, stamp=stamp))
    assert "24 h left" in update
    assert "stopped" not in update


def test_each_switch_needs_a_reason_and_is_logged_once(clock, trading, mod):
    assert "Give a reason first." in words(switch(mod, "stop", reason=" "))
    switch(mod, "stop", reason="New disk")
    clock.shift(2 * HOUR)
    assert "stopped already" in words(switch(mod, "stop"))
    assert "Give a reason first." in words(switch(mod, "start", reason=""))
    switch(mod, "start", reason="Done")
    clock.shift(HOUR)
    assert "running already" in words(switch(mod, "start"))

    assert deadlines(trading) == [NOON + DAY + 2 * HOUR, None]
    assert logged() == [
        ("maintenance", "Stopped all clocks.", "New disk"),
        ("maintenance", "Started the clocks again after 2 hours.", "Done"),
    ]


def test_a_crash_while_starting_leaves_the_clocks_stopped(clock, trading, mod, monkeypatch):
    switch(mod, "stop")
    clock.shift(DAY)
    with monkeypatch.context() as patch:
        patch.setattr(crediting, "put_off_expiries", lambda outage: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            switch(mod, "start")
    wait(clock, 2 * DAY)
    switch(mod, "start")
    assert deadlines(trading) == [NOON + 4 * DAY, None]


def test_a_player_cannot_work_it(ann):
    assert switch(ann, "stop").status_code == 404
    with pytest.raises(NotAllowed):
        switches.stop_clocks(ann.user, "For fun")


def test_the_api_gives_no_deadline_while_the_clocks_are_stopped(clock, a_table, ann, bob, mod):
    def times():
        (turn,) = ann.api("GET", "/turns").json()["items"]
        return turn["bank_from"], turn["deadline"], turn["clock_stopped"]

    a_table(ann, bob, bank_seconds=86400)
    switch(mod, "stop")
    wait(clock, 3 * DAY)
    assert times() == (None, None, True)
    switch(mod, "start")
    assert times() == ("2030-01-11T12:00:00Z", "2030-01-12T12:00:00Z", False)
