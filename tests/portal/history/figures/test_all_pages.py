"""On every page of figures, private tables leave no trace and more games cost no more queries."""

from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext

from portal.history.models import Outcome, Rating
from tests.portal.history.figures.rows import Sat, ended, listed_tables, many_ended, rows, users
from tests.portal.pages import without_csrf, words

PAGES = [
    "/archive/",
    "/archive/?player=ann&game=bazaar&result=won&since=2030-01-01&until=2030-12-31",
    "/archive/?player=bob&page=2",
    "/players/ann/",
    "/players/bob/",
    "/leaderboards/?game=bazaar",
    "/statistics/bazaar/",
    "/statistics/bazaar/?option_rounds=1&sort=won",
]
CARDS = {("ware", "Silk"): True}


def everything_seen_by(reader):
    cache.clear()
    pages = {address: reader.browser.get(address) for address in PAGES}
    assert {page.status_code for page in pages.values()} == {200}
    return {address: without_csrf(page) for address, page in pages.items()}


def played(a_table, winner, loser, **terms):
    """It ends 6 to 4."""
    table = a_table(winner, loser, options={"rounds": "1"}, **terms)
    winner.play(table, "choose silk salt", "stack silk salt")
    loser.play(table, "choose silk tea", "stack tea silk")
    winner.play(table, "bid 2")
    loser.play(table, "bid 0")
    return table


def test_a_game_really_played_reaches_every_page(clock, a_table, visitor, ann, bob):
    table = played(a_table, ann, bob)

    assert listed_tables(visitor.get("/archive/", player="ann", result="won")) == [table.pk]
    assert "Games 1 Won 100% 1 of 1 Mean score 6.0" in words(visitor.get("/players/ann/"))
    assert [row.split()[1] for row in rows(visitor.get("/leaderboards/", game="bazaar"))[2:]] == [
        "ann",
        "bob",
    ]
    assert rows(visitor.get("/statistics/bazaar/", option_rounds="1"))[1] == "2 1 5.0 6.0 6"


def test_a_real_substitution_is_told_as_it_happened(clock, a_table, visitor, ann, bob, cat):
    table = a_table(ann, bob, options={"rounds": "1"})
    ann.play(table, "choose silk salt", "stack silk salt")
    bob.play(table, "choose silk tea", "stack tea silk")
    bob.act(table, "resign")
    ann.act(table, "seats/1/substitute", guest="cat")
    cat.act(table, "join")
    ann.play(table, "bid 0")
    cat.play(table, "bid 2")

    assert "cat (for bob) 6 Place 2 ann 4 Left" in words(visitor.get("/archive/", player="bob"))
    assert "Won 0% 0 of 1 Mean score –" in words(visitor.get("/players/bob/"))
    assert rows(visitor.get("/players/ann/"))[1:] == ["bob 1 0 0", "cat 0 0 1"]


def test_a_private_table_changes_nothing_for_an_outsider(clock, a_table, visitor, ann, bob, cat):
    played(a_table, ann, bob)
    played(a_table, cat, ann)
    ended(Sat(ann.user, 9, cards=CARDS), Sat(bob.user, 5))
    cat.prefer(is_superuser=True, is_staff=True, is_moderator=True)
    readers = visitor, cat, ann
    before, results = [everything_seen_by(each) for each in readers], cat.get("/archive/mine.csv").getvalue()

    played(a_table, ann, bob, private=True)
    played(a_table, bob, ann, private=True)
    many_ended([(Sat(ann.user, 99, cards=CARDS), Sat(bob.user, 1))] * 30, private=True)
    ended(Sat(ann.user, 1), Sat(*users("dan"), 2), slug="bargello", private=True)
    ended(Sat(ann.user), Sat(bob.user, left=True), private=True)

    assert [everything_seen_by(each) for each in (visitor, cat)] == before[:2]
    assert cat.get("/archive/mine.csv").getvalue() == results
    changed = [address for address, page in everything_seen_by(ann).items() if page != before[2][address]]
    assert changed == [address for address in PAGES if address.startswith(("/archive/", "/players/"))]


def test_a_page_makes_as_many_queries_with_1000_games_as_with_10(ann, bob, cat):
    def add(games, people):
        others = users(*(f"player{games}.{number}" for number in range(people)))
        Rating.objects.bulk_create(Rating(user=user, slug="bazaar", games=9) for user in others)
        own = Sat(ann.user, 9, rating=(1500, 1510), cards=CARDS)
        lineups = [(own, Sat(bob.user, 5, substitute=others[number % people])) for number in range(games)]
        many_ended(lineups, options={"rounds": "1"})

    def queries(address):
        cache.clear()
        with CaptureQueriesContext(connection) as made:
            assert cat.browser.get(address).status_code == 200
        return len(made)

    add(10, people=2)
    everything_seen_by(cat)
    with_ten = {address: queries(address) for address in PAGES}
    add(990, people=60)

    assert Outcome.objects.count() == 1000
    assert {address: queries(address) for address in PAGES} == with_ten
