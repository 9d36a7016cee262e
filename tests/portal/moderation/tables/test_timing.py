"""Pausing, extending a deadline, and calling the caretaker."""

import pytest
from django.utils import timezone

from portal.clocks.models import Proposal
from portal.clocks.tasks import sweep
from portal.moderation.tables import timing
from tests.bazaar.rules import Trade
from tests.portal.clocks.waiting import (
    DAY,
    HOUR,
    NOON,
    SECOND,
    agree_on,
    answer_to,
    book,
    deadlines,
    status,
    take_turn,
    wait,
)
from tests.portal.moderation.desk.working import switch
from tests.portal.moderation.tables.ruling import (
    audited,
    propose,
    propose_rewind,
    rule,
    send,
    standing,
    turn_of,
)
from tests.portal.play.test_faults import crash


def by_the_caretaker(table):
    return list(table.moves.filter(source="caretaker").values_list("seat", flat=True))


class TestPausing:
    def test_nothing_moves_and_every_clock_keeps_what_it_had(self, clock, a_table, mod, ann, bob):
        table = a_table(ann, bob, bots=1)
        rule(mod, table, "extend", seconds=3600, **turn_of(bob, table))
        clock.shift(20 * HOUR)
        rule(mod, table, "pause")

        wait(clock, 29 * DAY)
        assert ann.press(table, send="choose silk tea").status_code == 409
        assert (standing(table), status(table)) == ([], "paused")

        rule(mod, table, "resume")
        left = [person.seat(table).deadline - timezone.now() for person in (ann, bob)]
        assert left == [4 * HOUR, 5 * HOUR]
        sweep(patience=0)
        assert standing(table)

    def test_players_cannot_get_round_it(self, clock, trading, mod, ann, bob):
        rule(mod, trading, "pause")
        assert "Only a moderator" in answer_to(ann, trading, "resume")
        assert propose_rewind(ann, trading, 2).status_code == 409
        assert propose(ann, trading, "replacement", player=bob.user.pk).status_code == 409
        assert send(mod, trading, "retry").status_code == 409

        for action in ("resign", "come-back"):
            for person in (ann, bob):
                person.act(trading, action)
        wait(clock, 29 * DAY)
        assert (status(trading), len(audited())) == ("paused", 1)

    def test_it_outlasts_an_agreed_pause(self, clock, trading, mod, ann, bob):
        agree_on(trading, "pause", ann, bob, days=1)
        rule(mod, trading, "pause")
        wait(clock, 2 * DAY)
        assert status(trading) == "paused"

    def test_a_table_that_everyone_left_meanwhile_is_not_played_by_bots(self, trading, mod, ann, bob):
        rule(mod, trading, "pause")
        for person in (ann, bob):
            person.act(trading, "resign")
        rule(mod, trading, "resume")
        sweep(patience=0)
        assert (trading.pause, len(standing(trading))) == ("deserted", 4)

    def test_it_cannot_hide_or_end_a_fault(self, broken, mod):
        assert [send(mod, broken, deed).status_code for deed in ("pause", "resume")] == [409, 409]
        assert broken.pause == "fault"


class TestExtending:
    def test_it_is_for_one_turn_and_once_if_sent_twice(self, clock, stocking, mod, ann, bob):
        fields = turn_of(ann, stocking)
        answers = [send(mod, stocking, "extend", seconds=3 * 86400, **fields) for _ in range(2)]
        assert [answer.status_code for answer in answers] == [302, 409]
        assert deadlines(stocking) == [NOON + 4 * DAY, NOON + DAY]

        take_turn(stocking, bob, ann)
        assert deadlines(stocking) == [NOON + DAY, None]

    def test_out_of_the_bank_it_spares_the_bank(self, clock, banked, mod, ann, bob):
        clock.shift(30 * HOUR)
        rule(mod, banked, "extend", seconds=12 * 3600, **turn_of(ann, banked))
        assert ann.seat(banked).deadline == timezone.now() + (12 + 42) * HOUR

        clock.shift(12 * HOUR)
        take_turn(banked, ann, bob)
        assert ann.seat(banked).deadline == timezone.now() + (24 + 42) * HOUR

    def test_while_paused(self, clock, trading, mod, ann):
        rule(mod, trading, "pause")
        rule(mod, trading, "extend", seconds=3600, **turn_of(ann, trading))
        assert deadlines(trading) == [None, None]
        clock.shift(DAY)
        rule(mod, trading, "resume")
        assert ann.seat(trading).deadline == timezone.now() + 25 * HOUR

    def test_just_before_the_sweep_it_keeps_the_caretaker_off(self, clock, trading, mod, ann):
        clock.shift(DAY)
        rule(mod, trading, "extend", seconds=300, **turn_of(ann, trading))
        sweep()
        assert by_the_caretaker(trading) == []

    def test_it_does_not_make_a_slow_reply_look_quick(self, clock, trading, mod, ann):
        rule(mod, trading, "extend", seconds=3 * 86400, **turn_of(ann, trading))
        clock.shift(2 * DAY)
        ann.play(trading, "bid 0")
        assert ann.user.turns.latest("pk").seconds == 2 * 86400

    def test_only_for_someone_whose_clock_runs(self, a_table, trading, mod, ann, bob):
        untimed = a_table(ann, bob, move_seconds=None)
        for table in (trading, untimed):
            assert send(mod, table, "extend", seconds=3600, **turn_of(bob, table)).status_code in (409, 422)
        assert audited() == []


class TestCaretaker:
    @pytest.mark.parametrize("circumstance", ["no clock", "vacation", "maintenance"])
    def test_it_takes_one_whole_turn_and_no_more(self, clock, a_table, mod, ann, bob, circumstance):
        table = a_table(ann, bob, move_seconds=None if circumstance == "no clock" else 86400)
        take_turn(table, bob)
        if circumstance == "vacation":
            book(ann, "2030-01-07", "2030-01-12")
        if circumstance == "maintenance":
            switch(mod, "stop")

        rule(mod, table, "caretaker", **turn_of(ann, table))
        wait(clock, HOUR)

        seat = ann.seat(table)
        assert (by_the_caretaker(table), seat.prompt) == ([0, 0], "Bid, plant or draw.")
        assert (seat.misses, seat.is_present, ann.user.turns.count()) == (0, True, 0)
        assert not [line for line in bob.log(table) if "ran out of time" in line]

    def test_it_spends_no_bank_and_never_costs_the_seat(self, clock, a_table, mod, ann, bob):
        table = a_table(ann, bob, bank_seconds=48 * 3600)
        table.seats.filter(user=ann.user).update(misses=2)
        take_turn(table, bob)
        clock.shift(30 * HOUR)

        fields = turn_of(ann, table)
        assert [send(mod, table, "caretaker", **fields).status_code for _ in range(2)] == [302, 409]

        seat = ann.seat(table)
        assert (seat.is_present, seat.misses, seat.deadline) == (True, 2, timezone.now() + (24 + 42) * HOUR)

    def test_a_turn_that_another_player_interrupts_is_finished(self, trading, mod, ann, bob, change_bazaar):
        change_bazaar(bots={"standard": lambda view, *_: {"trade": "draw"}.get(view.traders[0].task, "done")})
        rule(mod, trading, "caretaker", **turn_of(ann, trading))
        bob.play(trading, "toll refuse")
        sweep()
        assert (standing(trading)[4:], ann.seat(trading).misses) == (["draw", "toll refuse", "done"], 0)

    def test_the_sweep_finishes_what_a_request_left(self, clock, a_table, mod, ann, bob, monkeypatch):
        monkeypatch.setattr(timing, "take_overdue_turn", lambda *_: None)
        table = a_table(ann, bob, move_seconds=None)
        rule(mod, table, "caretaker", **turn_of(ann, table))
        assert standing(table) == []
        sweep()
        assert (by_the_caretaker(table), ann.seat(table).misses) == ([0, 0], 0)

    def test_not_at_a_paused_table(self, trading, mod, ann):
        rule(mod, trading, "pause")
        assert send(mod, trading, "caretaker", **turn_of(ann, trading)).status_code == 409
        rule(mod, trading, "resume")
        sweep()
        assert by_the_caretaker(trading) == []

    def test_if_it_meets_a_fault_the_turn_is_the_players_again(self, trading, mod, ann, monkeypatch):
        with monkeypatch.context() as patch:
            patch.setattr(Trade, "play", crash)
            page = send(mod, trading, "caretaker", follow=True, **turn_of(ann, trading))
        assert trading.pause == "fault"
        assert "The caretaker has moved" not in page.text

        rule(mod, trading, "retry")
        sweep()
        assert (by_the_caretaker(trading), ann.seat(trading).deadline) == ([], NOON + DAY)


def test_a_pause_that_no_moderator_ends_is_over_after_30_days(clock, trading, mod, ann):
    rule(mod, trading, "pause")
    ann.act(trading, "abandon")
    wait(clock, 30 * DAY - SECOND)
    assert ann.read(trading)["status"] == "paused"
    assert not Proposal.objects.exists()
    wait(clock, SECOND)
    assert ann.read(trading)["status"] == "running"
