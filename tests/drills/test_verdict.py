"""The drills' verdict can fail."""

from dataclasses import replace

from drills import verdict
from drills.evidence import Timeout
from drills.ledger import Attempt, Move

BID, PASS = Move(7, 0, "a1", "bid 200"), Move(7, 1, "b2", "pass")


def attempt(seconds=0.1, by_form=False, acknowledged=True):
    return Attempt(0, seconds, by_form, acknowledged)


def test_moves_that_are_each_stored_once_pass():
    assert verdict.check_moves(acknowledged=[BID, PASS], stored=[PASS, BID], sent=[BID, PASS]) == []


def test_a_move_may_be_stored_in_another_spelling():
    assert verdict.check_moves([BID], stored=[replace(BID, text="bid 0200")], sent=[BID]) == []


def test_a_lost_move_fails():
    assert verdict.check_moves(acknowledged=[BID, PASS], stored=[PASS], sent=[BID, PASS]) == [
        "“bid 200” of seat 0 at table 7 was acknowledged and is lost"
    ]


def test_a_doubled_move_fails():
    assert verdict.check_moves(acknowledged=[BID], stored=[BID, BID], sent=[BID]) == [
        "“bid 200” of seat 0 at table 7 is stored 2 times"
    ]


def test_a_move_doubled_under_another_token_fails():
    assert verdict.check_moves(acknowledged=[BID], stored=[BID, replace(BID, token="c3")], sent=[BID]) == [
        "“bid 200” of seat 0 at table 7 is stored and was never sent"
    ]


def test_a_move_without_an_answer_may_be_stored_or_not():
    assert verdict.check_moves(acknowledged=[], stored=[BID], sent=[BID, PASS]) == []


def test_only_those_who_were_absent_may_be_timed_out():
    timeouts = [Timeout(7, 95), Timeout(8, 33)]

    assert verdict.check_present_players(timeouts, tables=[6, 7]) == ["somebody was timed out at table 7"]


def test_those_who_were_absent_must_be_timed_out_and_not_early():
    timeouts = [Timeout(1, 33), Timeout(2, 12)]

    assert verdict.check_absent_players(timeouts, tables=[1, 2, 3], clock=30) == [
        "table 2 timed out after only 12 s",
        "the absent players at table 3 were never timed out",
    ]


def test_mail_that_is_marked_as_sent_must_have_come():
    assert verdict.check_mail(marked_as_sent=["a", "b"], received=["a", "a"]) == [
        "notice b is marked as sent and never came"
    ]


def test_without_redis_every_move_must_be_answered_within_a_second():
    by_form = attempt(by_form=True)

    assert verdict.check_answers_without_redis([attempt(0.99), by_form]) == []
    assert verdict.check_answers_without_redis([attempt(1.01), by_form]) == [
        "1 of 2 moves took over a second"
    ]
    assert verdict.check_answers_without_redis([attempt(acknowledged=False), by_form]) == [
        "1 of 2 moves failed"
    ]
    assert verdict.check_answers_without_redis([attempt()]) == ["no move was sent through the page's form"]


def test_without_a_disk_moves_must_be_tried_and_refused():
    assert verdict.check_answers_without_a_disk([attempt(acknowledged=False)]) == []
    assert verdict.check_answers_without_a_disk([attempt()])
    assert verdict.check_answers_without_a_disk([])
