import pytest

from portal.clocks.models import Proposal
from portal.clocks.tasks import sweep
from tests.portal.clocks.waiting import DAY, SECOND, agree_on, answer_to, proposal_seen_by, status
from tests.portal.commands import manage
from tests.portal.pages import words


@pytest.fixture
def table(clock, a_table, ann, bob, cat):
    return a_table(ann, bob, cat, bots=1)


def test_it_takes_every_person_and_no_bot(table, ann, bob, cat):
    agree_on(table, "abandon", ann, ann)
    number = proposal_seen_by(bob, table)
    for _ in range(2):
        bob.act(table, "agree", number=number)
    assert status(table) == "running"

    cat.act(table, "agree", number=number)
    assert (status(table), table.result) == ("abandoned", None)
    assert not table.seats.filter(deadline__isnull=False).exists()
    manage("checkgames")


def test_one_refusal_settles_it_and_no_vote_carries_over(table, ann, bob, cat):
    agree_on(table, "abandon", ann, bob)
    number = proposal_seen_by(cat, table)
    cat.act(table, "refuse", number=number)

    cat.act(table, "abandon")
    assert "settled already" in answer_to(ann, table, "agree", number=number)
    bob.act(table, "abandon")
    assert status(table) == "running"


def test_there_is_one_at_a_time(stocking, ann, bob):
    ann.act(stocking, "pause", number=3)
    assert "First settle" in answer_to(bob, stocking, "abandon")
    assert "First settle" in answer_to(bob, stocking, "pause", number=30)
    assert status(stocking) == "running"


@pytest.mark.parametrize(("delay", "outcome"), [(7 * DAY - SECOND, "abandoned"), (7 * DAY, "running")])
def test_it_lapses_after_seven_days(clock, stocking, ann, bob, delay, outcome):
    ann.act(stocking, "abandon")
    number = proposal_seen_by(bob, stocking)
    clock.shift(delay)
    bob.act(stocking, "agree", number=number)
    assert status(stocking) == outcome


def test_an_absent_owner_has_no_vote(table, ann, bob, cat):
    ann.act(table, "abandon")
    number = proposal_seen_by(cat, table)
    cat.act(table, "resign")
    assert "Come back to it first" in answer_to(cat, table, "refuse", number=number)
    bob.act(table, "agree", number=number)
    assert status(table) == "abandoned"


def test_it_is_carried_when_the_last_undecided_player_leaves(table, ann, bob, cat):
    agree_on(table, "pause", ann, bob, days=2)
    cat.act(table, "resign")
    assert status(table) == "paused"


def test_an_owner_who_comes_back_has_a_vote_again(table, ann, bob, cat):
    cat.act(table, "resign")
    ann.act(table, "abandon")
    cat.act(table, "come-back")
    bob.act(table, "abandon")
    assert status(table) == "running"


def test_none_outlasts_everyones_leaving(stocking, ann, bob):
    ann.act(stocking, "abandon")
    agree_on(stocking, "resign", ann, bob)
    ann.act(stocking, "come-back")
    assert status(stocking) == "running"
    assert "ann proposes" not in words(ann.page(stocking))

    ann.act(stocking, "abandon")
    assert status(stocking) == "abandoned"


def test_a_game_that_is_not_in_play_takes_none(a_table, ann):
    table = a_table(ann, players=2)
    for action in ("abandon", "pause", "resign", "come-back", "relieve"):
        assert "not in play" in answer_to(ann, table, action, number=1)
    assert status(table) == "open"


def test_whoever_asked_for_a_pause_is_told_of_a_refusal(trading, ann, bob, mailoutbox):
    ann.prefer(mail_when="at_once")
    ann.act(trading, "pause", number=3)
    bob.act(trading, "refuse", number=Proposal.objects.get().pk)
    sweep()
    assert [each.to for each in mailoutbox if "has not been agreed" in each.body] == [[ann.user.email]]
