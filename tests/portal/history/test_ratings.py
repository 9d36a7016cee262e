"""Between two newcomers, Bradley-Terry moves each mu by 2.635, which is 79 points. Pairs add up."""

import pytest

from portal.history.models import Outcome, Part, Rating
from portal.play.abandoning import abandon
from portal.play.changes import Cause, changing
from portal.play.refusals import AlreadyPlayed
from tests.portal.commands import manage
from tests.portal.history.endings import gains, play_out, points, substitute
from tests.portal.pages import words
from tests.portal.races import at_once, sending


def everything():
    ratings = Rating.objects.order_by("user", "slug").values_list("user", "slug", "mu", "sigma", "games")
    return list(ratings), list(Part.objects.order_by("pk").values_list("rating_before", "rating_after"))


def test_the_winner_gains_what_the_loser_loses_and_the_page_says_so(finished, visitor):
    assert points() == {"ann": 1579, "bob": 1421}
    assert "ann 1500 → 1579 +79 bob 1500 → 1421 -79" in words(visitor.page(finished))


@pytest.mark.parametrize(
    ("scores", "expected"),
    [
        ((3, 3), (0, 0)),
        ((3, 5, 4), (-158, 158, 0)),
        ((4, 4, 3), (79, 79, -158)),
        ((5, 4, 4, 3), (237, 0, 0, -237)),
    ],
)
def test_any_number_of_players_and_ties(short_table, ann, bob, cat, dan, scores, expected):
    table = play_out(short_table(*(ann, bob, cat, dan)[: len(scores)]), *scores)
    assert tuple(gains(table).values()) == expected


def test_a_tie_costs_the_stronger_player_and_pays_the_weaker(finished, short_table, ann, bob):
    tie = gains(play_out(short_table(ann, bob), 3, 3))
    assert tie["ann"] < 0 < tie["bob"]


def test_each_game_has_its_own_rating(short_table, ann, bob):
    Rating.objects.create(user=ann.user, slug="bargello", mu=40, games=9)
    assert gains(play_out(short_table(ann, bob), 5, 4)) == {"ann": 79, "bob": -79}
    assert Rating.objects.get(slug="bargello").mu == 40


@pytest.mark.parametrize(
    ("terms", "why"),
    [({"private": True}, "private"), ({"practice": True}, "practice"), ({"bots": 1}, "bots")],
)
def test_some_tables_are_not_rated(short_table, ann, bob, terms, why):
    table = play_out(short_table(ann, bob, **terms), 5, 4, 3)
    assert (table.outcome.rated, points(), gains(table)) == (False, {}, {})
    assert why in words(ann.page(table)).partition("Not rated, since")[2][:30]


def test_a_solo_game_is_not_rated_even_if_its_player_leaves(clock, a_table, ann):
    table = a_table(ann, game="agricola", options={"variant": "family"})
    ann.act(table, "resign")
    with changing(table.pk) as change:
        abandon(change, "Nobody came back.")
    assert (Outcome.objects.get().rated, points()) == (False, {})


class TestCountingOnce:
    def test_the_last_move_sent_twice(self, short_table, ann, bob):
        send = sending(bob.seat(play_out(short_table(ann, bob), turns=3)), "bid 1")
        send()
        with pytest.raises(AlreadyPlayed):
            send()
        assert points() == {"ann": 1421, "bob": 1579}

    def test_a_later_change_to_the_table(self, finished):
        before = everything()
        with changing(finished.pk) as change:
            change.publish(Cause.SEATING)
        assert everything() == before

    def test_two_games_that_end_at_once_each_in_two_threads(self, commits, short_table, ann, bob):
        tables = [play_out(short_table(ann, bob), turns=3) for _ in range(2)]
        at_once(*(sending(bob.seat(table), "bid 1") for table in tables * 2))

        first, second = Part.objects.filter(user=bob.user).order_by("outcome")
        assert (first.rating_before, first.rating_after, second.rating_before) == (1500, 1579, 1579)
        assert [rating.games for rating in Rating.objects.all()] == [2, 2]
        live = everything()
        manage("rebuildratings")
        assert everything() == live


class TestRebuilding:
    @pytest.fixture
    def season(self, finished, short_table, ann, bob, cat, dan):
        """The game that began first ends last."""
        long, given_up, taken_over = (short_table(ann, bob, cat) for _ in range(3))
        bob.act(taken_over, "resign")
        substitute(taken_over, 1, dan)
        play_out(taken_over, 3, 5, 3)
        play_out(short_table(cat, dan, private=True), 5, 3)
        for person, action in ((cat, "resign"), (ann, "abandon"), (bob, "abandon")):
            person.act(given_up, action)
        play_out(long, 3, 4, 4)
        return everything()

    def test_it_gives_the_same_figures_whatever_has_become_of_them(self, season, ann, dan):
        assert "Bazaar: 4 rated games." in manage("rebuildratings")
        assert everything() == season

        Rating.objects.filter(user=ann.user).delete()
        Rating.objects.update(mu=99, sigma=1, games=0)
        Rating.objects.create(user=dan.user, slug="florence", mu=40)
        Part.objects.update(rating_before=1, rating_after=2)
        manage("rebuildratings")
        assert everything() == season

    def test_an_annulled_game_stays_as_if_it_was_never_played(self, short_table, mod, ann, bob, cat):
        struck = play_out(short_table(ann, cat), 5, 3)
        kept = play_out(short_table(ann, bob), 5, 3)
        mod.post(f"/moderation/tables/{struck.pk}/annul/", reason="It was fixed")
        manage("rebuildratings")

        assert points() == {"ann": 1579, "bob": 1421}
        assert (gains(struck), gains(kept)) == ({}, {"ann": 79, "bob": -79})
        assert "Not rated, since a moderator annulled it" in words(ann.page(struck))
