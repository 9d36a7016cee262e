from django.utils import timezone

from portal.lobby import arranging, seating
from tests.portal.clocks.waiting import DAY, HOUR, SECOND, agree_on, deadlines, lines, status, wait
from tests.portal.commands import manage


def test_an_open_table_expires_14_days_after_the_last_person_sat_down(clock, a_table, ann, bob, cat):
    table = a_table(ann, players=4)
    wait(clock, 10 * DAY)
    seating.join(table.pk, bob.user)
    wait(clock, 10 * DAY)
    arranging.add_bot(table.pk, ann.user)

    wait(clock, 4 * DAY - SECOND)
    assert status(table) == "open"
    wait(clock, SECOND)
    assert status(table) == "abandoned"
    assert "expired" in cat.api("POST", f"/tables/{table.pk}/join").json()["message"]
    manage("checkgames")


def test_a_deserted_table_stops_and_is_abandoned_after_30_days(clock, stocking, ann, bob):
    agree_on(stocking, "resign", ann, bob)
    wait(clock, 30 * DAY - SECOND)
    assert (status(stocking), stocking.moves.count()) == ("paused", 0)

    wait(clock, SECOND)
    assert ann.api("POST", f"/tables/{stocking.pk}/join").status_code == 409
    assert status(stocking) == "abandoned"
    manage("checkgames")


def test_it_goes_on_when_one_comes_back(clock, stocking, ann, bob):
    clock.shift(10 * HOUR)
    agree_on(stocking, "resign", ann, bob)
    wait(clock, 30 * DAY - HOUR)

    bob.api("POST", f"/tables/{stocking.pk}/join")
    assert deadlines(stocking) == [None, timezone.now() + 14 * HOUR]
    wait(clock, 2 * HOUR)
    assert status(stocking) == "running"
    assert stocking.moves.filter(source="bot").exists()


def test_the_only_person_at_a_table_has_a_full_clock_on_each_return(clock, a_table, ann):
    table = a_table(ann, bots=1)
    while status(table) == "running":
        wait(clock, DAY)
    assert lines(table, "caretaker") == 2
    for _ in range(2):
        ann.api("POST", f"/tables/{table.pk}/join")
        assert ann.seat(table).deadline == timezone.now() + DAY
        wait(clock, DAY)
        assert status(table) == "paused"
