"""Two people who act on one table at the same instant."""

from functools import partial

from tests.portal.clocks.waiting import DAY, HOUR, NOON, proposal_seen_by
from tests.portal.commands import manage
from tests.portal.history.endings import play_out, points
from tests.portal.moderation.tables.ruling import (
    WHY,
    audited,
    cut,
    desk,
    preview,
    propose_rewind,
    standing,
    turn_of,
)
from tests.portal.races import at_once, sending


def posting(moderator, table, deed, **fields):
    return partial(moderator.browser.post, desk(table, f"{deed}/"), {"reason": WHY, **fields})


def test_two_moderators_extend_once_and_seat_one_person(commits, trading, mod, other_mod, ann, cat, dan):
    fields = turn_of(ann, trading)
    at_once(*(posting(each, trading, "extend", seconds=3600, **fields) for each in (mod, other_mod)))
    assert ann.seat(trading).deadline == NOON + DAY + HOUR

    at_once(
        posting(mod, trading, "replace", player=ann.user.pk, substitute="cat"),
        posting(other_mod, trading, "replace", player=ann.user.pk, substitute="dan"),
    )
    assert (trading.substitutions.count(), len(audited())) == (1, 2)


def test_a_rewind_and_a_move_never_both_happen(commits, trading, mod, ann):
    rewinding = posting(mod, trading, "rewind", **cut(preview(mod, trading, 3)))
    at_once(rewinding, sending(ann.seat(trading), "draw"))
    assert (len(standing(trading)), len(audited())) in ((3, 1), (5, 0))
    manage("checkgames")


def test_the_last_two_to_agree_rewind_once(commits, three, ann, bob, cat):
    propose_rewind(ann, three, 5)
    at_once(*(partial(each.act, three, "agree", number=proposal_seen_by(each, three)) for each in (bob, cat)))
    assert (len(standing(three)), audited()) == (5, [("ann", "rewind", True)])


def test_annulling_as_the_last_move_is_made_leaves_no_rating(commits, short_table, mod, ann, bob):
    table = play_out(short_table(ann, bob), turns=3)
    answer, _ = at_once(posting(mod, table, "annul", end="on"), sending(bob.seat(table), "bid 1"))
    assert (answer.status_code, points()) == (302, {})
