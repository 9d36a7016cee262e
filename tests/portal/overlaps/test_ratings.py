from functools import partial

import pytest

from portal.clocks.absence import resign
from portal.history import ratings
from portal.history.models import Outcome, Rating
from portal.moderation.tables.endings import annul
from portal.personal.deletion import delete_account
from portal.play.changes import changing
from tests.portal.history.endings import play_out, points
from tests.portal.races import overlapping, sending

pytestmark = pytest.mark.only_on("postgresql")


def test_a_first_rating_outlasts_an_annulment(short_table, ann, bob, cat, dan, mod):
    annulled, ending = play_out(short_table(ann, bob), 5, 4), play_out(short_table(cat, dan), turns=3)
    overlapping(
        partial(annul, mod.user, annulled.pk, "Collusion"),
        sending(dan.seat(ending), "bid 1"),
        before='DELETE FROM "history_rating"',
    )
    assert sorted(points()) == ["cat", "dan"]


def test_two_annulments(short_table, ann, bob, mod):
    earlier, later = (play_out(short_table(ann, bob), 5, 4) for _ in range(2))
    answers = overlapping(
        partial(annul, mod.user, earlier.pk, "Collusion"),
        partial(annul, mod.user, later.pk, "Collusion"),
        before='UPDATE "history_part" SET "rating_before"',
    )
    assert answers == [None, None]
    assert points() == {}


def test_two_games_of_one_pair_end_by_mail(short_table, ann, bob):
    """A reply holds its sender's account while it is played."""

    def reply(person, table):
        with changing(table.pk):
            person.user.lock()
            sending(person.seat(table), "bid 1")()

    one, other = play_out(short_table(ann, bob), turns=3), play_out(short_table(bob, ann), turns=3)
    overlapping(partial(reply, bob, one), partial(reply, ann, other), before='INSERT INTO "play_move"')
    assert [rating.games for rating in Rating.objects.all()] == [2, 2]


def test_a_deletion_ends_a_game_while_the_ratings_are_rebuilt(short_table, ann, bob, cat):
    play_out(short_table(ann, bob), 5, 4)
    deserted = short_table(ann, cat)
    resign(deserted.pk, cat.user)
    delete_account(cat.user.pk)

    answers = overlapping(partial(ratings.rebuild, "bazaar"), partial(delete_account, ann.user.pk))
    assert answers == [1, None]
    assert Outcome.objects.get(table=deserted).rated
