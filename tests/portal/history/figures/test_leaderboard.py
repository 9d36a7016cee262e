from portal.accounts.models import User
from portal.history.models import Rating
from tests.portal.history.figures.rows import link, rows, users
from tests.portal.pages import words


def rate(user, points, games, slug="bazaar"):
    Rating.objects.create(user=user, slug=slug, mu=25 + (points - 1500) / 30, games=games)


def test_equal_points_share_a_rank_and_the_provisional_follow_unranked(visitor):
    ada, ben, col, dot, eve, gone = users("ada", "ben", "col", "dot", "eve", "Former player 1")
    rate(ada, 1600.2, 5)
    rate(ben, 1599.8, 9)
    rate(col, 1400, 20)
    rate(dot, 1900, 4)
    rate(eve, 2000, 9, slug="bargello")
    rate(gone, 2000, 9)
    User.objects.filter(pk=gone.pk).update(is_active=False)

    assert rows(visitor.get("/leaderboards/", game="bazaar"))[1:] == [
        "1 ben 1600 9",
        "1 ada 1600 5",
        "3 col 1400 20",
        "Provisional Ranked after 5 rated games",
        "– dot 1900 4",
    ]


def test_the_reader_finds_their_line_on_a_later_page_where_a_shared_rank_carries_on(ann):
    for user in users(*(f"player{number}" for number in range(50))):
        rate(user, 1600, 9)
    rate(ann.user, 1600, 5)

    first = ann.get("/leaderboards/", game="bazaar")
    second = ann.browser.get("/leaderboards/" + link(first, "Find my line"))

    assert "You are number 1" in words(first)
    assert len(rows(first)[1:]) == 50
    assert rows(second)[1:] == ["1 ann You 1600 5"]
    assert 'id="you"' in second.text


def test_the_tabs_lead_to_a_game_and_an_unknown_game_has_no_page(visitor):
    archive = visitor.get(link(visitor.get("/"), "History"))

    assert "Nobody has a rating in Agricola yet." in words(visitor.get(link(archive, "Leaderboards")))
    assert "Agricola statistics" in words(visitor.get(link(archive, "Statistics"), follow=True))
    assert visitor.get("/leaderboards/", game="chess\x00").status_code == 404
    assert visitor.get("/statistics/chess/").status_code == 404
