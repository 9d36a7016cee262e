import pytest

from portal.accounts.models import User
from portal.clubs.standings import standings_of
from tests.portal.history.figures.rows import Sat, ended


def user(name):
    return User.objects.get_or_create(username=name)[0] if name not in ("", "bot") else None


def sat(seat):
    """As in "ann 10". "ann>bob 10" is a seat that ann left to bob, and "ann> 10" one left to a bot."""
    names, _, score = seat.partition(" ")
    first, left, substitute = names.partition(">")
    return Sat(user(first), int(score) if score else None, bool(left), user(substitute))


@pytest.fixture
def played(league):
    return lambda *seats: league.entries.create(table=ended(*map(sat, seats)))


@pytest.fixture
def standings(league):
    return lambda: [(e.place, e.name, e.points, e.games, e.wins, e.tie_break) for e in standings_of(league)]


@pytest.mark.parametrize(
    ("scores", "points"),
    [
        ([9, 8], "12 0"),
        ([9, 8, 7, 6], "12 8 4 0"),
        ([9, 8, 7, 6, 5, 4], "12 9.6 7.2 4.8 2.4 0"),
        ([9, 9, 7], "9 9 0"),
        ([9, 8, 8, 6], "12 6 6 0"),
        ([0, 0, 0], "6 6 6"),
    ],
)
def test_a_game_gives_six_points_a_player_at_any_size_and_with_any_ties(played, standings, scores, points):
    played(*(f"p{seat} {score}" for seat, score in enumerate(scores)))
    assert [row[2] for row in standings()] == points.split()


def test_points_come_first_then_wins_then_the_share_of_the_best_score(played, standings):
    played("ann 10", "bob 9", "bot 1")
    played("cat 10", "bob 9", "ann -3")
    played("dan 20", "eve 20", "fay 5")
    played("bot 10", "cat 1")

    assert standings() == [
        (1, "cat", "12", 2, 1, 110),
        (2, "ann", "12", 2, 1, 100),
        (3, "bob", "12", 2, 0, 180),
        (4, "dan", "9", 1, 1, 100),
        (4, "eve", "9", 1, 1, 100),
        (6, "fay", "0", 1, 0, 25),
    ]


def test_leaving_gives_nothing_and_a_substitute_gets_the_seats_place(played, standings):
    played("ann>dan 10", "bob 8", "cat> 20")
    assert standings() == [
        (1, "bob", "12", 1, 1, 40),
        (2, "dan", "6", 1, 0, 50),
        (3, "ann", "0", 1, 0, 0),
        (3, "cat", "0", 1, 0, 0),
    ]


def test_an_abandoned_game_does_not_count(played, standings):
    played("ann", "bob")
    assert standings() == []


def test_standing_in_gives_a_player_of_the_event_no_extra_game(played, standings):
    played("ann 10", "bob 5")
    played("cat>bob 10", "dan 5")
    assert (3, "bob", "0", 1, 0, 50) in standings()
