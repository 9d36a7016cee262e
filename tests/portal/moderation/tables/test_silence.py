"""Replacing a player by consent, for which their long silence may stand."""

import pytest

from portal.moderation.models import Entry
from tests.portal.clocks.waiting import (
    DAY,
    HOUR,
    SECOND,
    agree_on,
    book,
    end_vacation,
    proposal_seen_by,
    take_turn,
    wait,
)
from tests.portal.moderation.tables.ruling import agree, audited, is_asked, mailed, propose, rule


@pytest.fixture
def stalled(clock, a_table, ann, bob):
    """There is no clock, and ann is to trade."""
    table = a_table(ann, bob, move_seconds=None)
    take_turn(table, bob, ann)
    return table


@pytest.fixture
def proposed(stalled, ann, bob):
    propose(bob, stalled, "replacement", player=ann.user.pk)
    return stalled


def keeps_seat(person, table):
    return table.seats.filter(user=person.user, bot="").exists()


@pytest.mark.parametrize(("move_seconds", "days"), [(86400, 3), (7 * 86400, 7)])
def test_silence_carries_it_to_the_second(clock, a_table, ann, bob, move_seconds, days):
    table = a_table(ann, bob, move_seconds=move_seconds)
    propose(bob, table, "replacement", player=ann.user.pk)
    assert "unless you answer or move" in mailed()["ann"][-1]

    wait(clock, days * DAY - SECOND)
    assert keeps_seat(ann, table)
    wait(clock, SECOND)
    assert (keeps_seat(ann, table), audited()) == (False, [("bob", "replace", True)])


def test_everyone_else_must_still_agree(clock, a_table, ann, bob, cat):
    table = a_table(ann, bob, cat, move_seconds=None)
    propose(bob, table, "replacement", player=ann.user.pk)
    wait(clock, 4 * DAY)
    assert keeps_seat(ann, table)
    agree(table, cat)
    assert not keeps_seat(ann, table)


@pytest.mark.parametrize("sign", ["refusal", "undone move", "return"])
def test_any_sign_of_life_keeps_the_seat(clock, proposed, ann, sign):
    clock.shift(DAY)
    if sign == "refusal":
        ann.act(proposed, "refuse", number=proposal_seen_by(ann, proposed))
    elif sign == "return":
        for action in ("resign", "come-back"):
            ann.act(proposed, action)
    else:
        ann.play(proposed, "sell")
        ann.undo(proposed)

    wait(clock, 3 * DAY)
    assert keeps_seat(ann, proposed)


def test_a_vacation_is_no_silence(clock, proposed, ann):
    book(ann, "2030-01-08", "2030-01-08")
    wait(clock, 3 * DAY)
    assert keeps_seat(ann, proposed)


def test_nor_is_one_that_was_ended_early(clock, stalled, ann, bob):
    book(ann, "2030-01-07", "2030-01-20")
    propose(bob, stalled, "replacement", player=ann.user.pk)
    clock.shift(3 * DAY - HOUR)
    end_vacation(ann)
    wait(clock, HOUR)
    assert keeps_seat(ann, stalled)


def test_nor_is_a_pause_that_was_agreed(clock, stalled, ann, bob):
    agree_on(stalled, "pause", ann, bob, days=14)
    propose(bob, stalled, "replacement", player=ann.user.pk)
    wait(clock, 3 * DAY)
    assert keeps_seat(ann, stalled)


def test_nor_is_a_moderators_pause_in_which_nobody_could_answer(clock, proposed, mod, ann, bob):
    rule(mod, proposed, "pause")
    clock.shift(3 * DAY - HOUR)
    rule(mod, proposed, "resume")
    wait(clock, HOUR)
    assert (keeps_seat(ann, proposed), is_asked(bob, proposed)) == (True, False)


def test_a_named_substitute_is_invited_and_the_player_can_come_back_first(clock, stalled, ann, bob, cat):
    propose(bob, stalled, "replacement", player=ann.user.pk, substitute="cat")
    assert "cat" not in mailed()
    wait(clock, 3 * DAY)
    assert "cat" in mailed()

    ann.act(stalled, "come-back")
    cat.act(stalled, "join")
    assert keeps_seat(ann, stalled)


def test_once_the_substitute_accepts_it_is_too_late(stalled, ann, bob, cat):
    propose(bob, stalled, "replacement", player=ann.user.pk, substitute="cat")
    agree(stalled, ann)
    cat.act(stalled, "join")
    ann.act(stalled, "come-back")
    assert (keeps_seat(cat, stalled), keeps_seat(ann, stalled)) == (True, False)
    assert (audited(), Entry.objects.first().person) == ([("bob", "replace", True)], ann.user)


def test_a_substitute_who_has_looked_meanwhile_is_not_invited(stalled, mod, ann, bob):
    propose(bob, stalled, "replacement", player=ann.user.pk, substitute="mona")
    rule(mod, stalled, "look")
    agree(stalled, ann)
    assert (keeps_seat(ann, stalled), stalled.invitations.count()) == (False, 0)


def test_it_must_name_another_player_and_a_possible_substitute(three, ann, bob, cat, dan):
    for player, substitute in ((bob, ""), (dan, ""), (ann, "cat")):
        refusal = propose(bob, three, "replacement", player=player.user.pk, substitute=substitute)
        assert refusal.status_code == 422
    assert not is_asked(ann, three)


@pytest.mark.parametrize("moves_at_the_last_moment", [False, True])
def test_a_staller_cannot_throw_out_the_one_who_waits(clock, stalled, ann, bob, moves_at_the_last_moment):
    propose(ann, stalled, "replacement", player=bob.user.pk)
    wait(clock, 3 * DAY - SECOND)
    if moves_at_the_last_moment:
        take_turn(stalled, ann)
    wait(clock, DAY)
    assert keeps_seat(bob, stalled)


def test_an_old_miss_is_no_silence(clock, a_table, ann, bob):
    table = a_table(ann, bob, move_seconds=7 * 86400)
    take_turn(table, bob, ann)
    table.seats.filter(user=bob.user).update(misses=1)
    propose(ann, table, "replacement", player=bob.user.pk)
    assert "unless you answer or move" not in mailed()["bob"][-1]
