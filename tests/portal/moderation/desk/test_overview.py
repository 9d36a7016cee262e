import re
from datetime import date

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from portal.clocks.tasks import sweep
from portal.moderation.models import Report
from portal.moderation.tables import timing
from portal.notices.models import Notice
from portal.play.models import Move, Table
from tests.portal.clocks.waiting import DAY, HOUR, NOON, SECOND, agree_on, book, take_turn
from tests.portal.history.endings import ONE_ROUND, move, play_out
from tests.portal.lobby.rooms import ended
from tests.portal.moderation.desk.working import overview, search, tables_in
from tests.portal.pages import words


def broken(table):
    Table.objects.filter(pk=table.pk).update(status="paused", pause="fault")
    return table


def stalled(moderator):
    return tables_in(search(moderator, status="stalled"))


def failing(error, to="ann@example.org", **fields):
    terms = {"due_at": timezone.now(), "body": "/reset/secret-link", "attempts": 1, **fields}
    Notice.objects.create(to=to, route=to, last_error=error, **terms)


def test_the_top_bar_counts_only_what_the_moderator_may_handle(a_table, mod, ann, bob):
    own = broken(a_table(mod, ann))
    broken(a_table(ann, bob, private=True))
    for about in ({"person": bob.user}, {"person": mod.user}, {"table": own}):
        Report.objects.create(reporter=ann.user, ground="abuse", **about)
    Report.objects.create(reporter=ann.user, ground="abuse", resolved_at=timezone.now())

    assert 'aria-label="Moderation: 2 waiting"' in mod.get("/").text
    assert "1 open report 2 broken tables" in overview(mod)
    assert overview(mod).count("You have played here") == 1
    assert mod.get("/accounts/").text.count('href="/moderation/"') == 2


def test_a_member_sees_no_way_in_and_pays_no_query_for_it(ann):
    with CaptureQueriesContext(connection) as queries:
        assert "/moderation/" not in ann.get("/accounts/").text
    assert not [each for each in queries if "moderation_report" in each["sql"] or "'fault'" in each["sql"]]


def test_a_slow_turn_without_a_clock_stalls_a_table_if_somebody_is_waiting(
    clock, a_table, mod, ann, bob, cat
):
    slow, excused = a_table(ann, bob, move_seconds=None), a_table(cat, bob, move_seconds=None)
    against_a_bot = a_table(ann, bots=1, move_seconds=None)
    move(against_a_bot, 1, "choose silk tea", "stack silk tea")
    take_turn(slow, bob)
    take_turn(excused, bob)
    book(cat, date(2030, 1, 13), date(2030, 1, 20))
    clock.shift(7 * DAY)
    assert stalled(mod) == []
    clock.shift(SECOND)
    assert stalled(mod) == [slow.pk]
    assert "Waiting for ann · last change 7 Jan 2030 No clock, and a turn has taken over 7 days" in overview(
        mod
    )


def test_so_does_a_bot_or_a_caretaker_that_does_not_move(clock, a_table, trading, mod, ann):
    with_bot = a_table(ann, bots=1, move_seconds=None)
    clock.shift(300 * SECOND)
    assert stalled(mod) == []
    clock.move_to(NOON + DAY + 2 * HOUR)
    assert stalled(mod) == [with_bot.pk]
    clock.shift(SECOND)
    assert stalled(mod) == [with_bot.pk, trading.pk]


def test_so_does_a_pause_that_has_no_end(clock, a_table, mod, ann, bob):
    deserted, held, agreed = (a_table(ann, bob) for _ in range(3))
    agree_on(deserted, "resign", ann, bob)
    timing.pause(mod.user, held.pk, "A quarrel")
    agree_on(agreed, "pause", ann, bob, days=3)
    assert stalled(mod) == [held.pk, deserted.pk]


def test_a_long_list_is_cut_short_and_costs_no_more_queries(clock, a_table, mod, ann, bob):
    def queries_with_more(count):
        for _ in range(count):
            broken(a_table(ann, bob))
            Report.objects.create(reporter=ann.user, ground="abuse", person=bob.user)
        with CaptureQueriesContext(connection) as queries:
            mod.get("/moderation/")
            search(mod)
        return len(queries)

    mod.get("/")
    assert queries_with_more(1) == queries_with_more(5)
    assert len(tables_in(mod.get("/moderation/"))) == 5
    assert overview(mod).count("All 6") == 2
    assert len(tables_in(search(mod, status="broken"))) == 6


def test_failing_mail_is_summed_up_and_only_an_administrator_sees_addresses(clock, mod, admin):
    failing("SMTPRecipientsRefused({'ann@example.org': (450, b'Full')})")
    failing("OldError()", state="failed", due_at=NOON - 7 * DAY)
    failing("MendedError()", state="sent")
    clock.shift(HOUR)
    failing("UnicodeEncodeError('ascii', '/reset/secret-link', 0, 1, 'no')")
    failing("ConnectionRefusedError(111, 'No')", state="failed")
    failing("NotDelivered('hooks.example.org answered')", to="hooks.example.org", channel="webhook")

    seen = overview(mod)
    assert "Still trying 2, the oldest since 7 Jan, 12:00 Given up 1 in the last 7 days" in seen
    assert "refused the address: 1" in seen
    assert "Another error (UnicodeEncodeError): 1" in seen
    assert "Webhooks: some" in seen
    assert not re.search("example.org|secret-link|OldError|MendedError", seen)
    assert "ann@example.org: 3" in overview(admin)
    assert "secret-link" not in overview(admin)


@pytest.mark.parametrize(
    ("has_server", "said"), [(True, "No mail is failing."), (False, "has no mail server")]
)
def test_it_says_whether_there_is_a_mail_server(settings, mod, has_server, said):
    settings.HAS_MAIL_SERVER = has_server
    assert said in overview(mod)


def test_an_old_sweep_brings_a_warning(clock, mod):
    assert "The sweep has never run" in overview(mod)
    sweep()
    clock.outage(60 * SECOND)
    assert "last ran 1 minute ago" in overview(mod)
    assert "restart" not in overview(mod)
    clock.outage(HOUR)
    assert "has not run for 1 hour 1 minute" in overview(mod)
    assert "restart" in overview(mod)


def test_games_and_moves_are_counted_by_the_readers_days(clock, a_table, mod, ann, bob):
    mod.prefer(time_zone="Pacific/Auckland")
    old, waiting = a_table(ann, bob, options=ONE_ROUND), a_table(ann, players=2)
    take_turn(old, ann)
    clock.shift(DAY)
    take_turn(old, bob)
    ended(a_table(ann, bob))
    clock.shift(13 * DAY)
    bob.act(waiting, "join")
    play_out(old)
    imported = Table.objects.create(slug="bazaar", players=2, imported=True, status="finished")
    for version, at in enumerate((NOON - 99 * DAY, timezone.now())):
        Move.objects.create(table=imported, version=version, seat=0, revealed=0, independent=0, made_at=at)

    today = old.moves.count() - 4
    seen = words(mod.get("/moderation/"))
    assert f"Today 1 1 {today} Mon 21 Jan 0 0 0" in seen
    assert f"Wed 9 Jan 1 0 2 In all 2 1 {today + 2}" in seen
