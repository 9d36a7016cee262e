from datetime import UTC, datetime, timedelta

import pytest

from tests.portal.history.figures.rows import NOON, Sat, ended, link, listed_tables, many_ended, users
from tests.portal.pages import words


def found(person, **filters):
    return listed_tables(person.get("/archive/", **filters))


def test_the_newest_game_comes_first(visitor, ann, bob):
    seats = Sat(ann.user, 9), Sat(bob.user, 5)
    later, earlier = ended(*seats), ended(*seats, at=NOON - timedelta(days=1))
    assert found(visitor) == [later.pk, earlier.pk]


def test_a_line_shows_places_scores_and_the_rating_of_the_player_in_question(visitor, ann, bob):
    ended(Sat(ann.user, -2, rating=(1500, 1480)), Sat(bob.user, 5, rating=(1600, 1612)))

    assert "Bazaar 7 Jan 2030 Place 1 bob 5 Place 2 ann -2" in words(visitor.get("/archive/"))
    assert "Rating" not in words(visitor.get("/archive/"))
    assert "Lost Rating 1480 -20" in words(ann.get("/archive/"))
    assert "Won Rating 1612 +12" in words(ann.get("/archive/", player=" @BOB "))


def test_a_line_names_bots_and_guests_as_text_and_says_what_kind_of_game_it_was(ann):
    ended(Sat(ann.user, 3), Sat(None, 2), private=True, practice=True)
    ended(Sat("<b>Zoë</b>", 3), Sat("Yan", 2), imported=True)

    page = ann.get("/archive/")

    assert "Quill bot 2 Won Private Practice Unrated" in words(page)
    assert "<b>Zoë</b> 3 Place 2 Yan 2 Imported Unrated" in words(page)
    assert "<b>Zoë" not in page.text


def test_a_substitutes_game_is_found_by_both_who_held_the_seat(visitor, ann, bob, cat):
    table = ended(Sat(ann.user, 9), Sat(bob.user, 5, substitute=cat.user))

    assert found(visitor, player="bob") == found(visitor, player="cat") == [table.pk]
    assert "cat (for bob) 5 Left" in words(visitor.get("/archive/", player="bob"))
    assert found(visitor, player="cat", result="lost") == []


def test_a_result_is_the_named_players_or_else_the_readers(ann, bob, cat):
    games = {
        "won": ended(Sat(ann.user, 9), Sat(bob.user, 5)),
        "lost": ended(Sat(ann.user, 1), Sat(bob.user, 5)),
        "left": ended(Sat(ann.user, 9, left=True), Sat(bob.user, 5)),
        "abandoned": ended(Sat(ann.user), Sat(bob.user)),
    }
    ended(Sat(ann.user, 30))

    for result, table in games.items():
        assert found(ann, result=result) == found(cat, player="ann", result=result) == [table.pk]
        assert found(cat, result=result) == []


def test_both_dates_are_included_in_the_readers_zone(ann, bob):
    ann.prefer(time_zone="Pacific/Auckland")
    # In January it is 13 hours ahead.
    midnight, second = datetime(2030, 1, 6, 11, tzinfo=UTC), timedelta(seconds=1)
    moments = [
        midnight - second,
        midnight,
        midnight + timedelta(days=1) - second,
        midnight + timedelta(days=1),
    ]
    tables = [ended(Sat(ann.user, 1), Sat(bob.user, 2), at=moment) for moment in moments]

    assert found(ann, since="2030-01-07", until="7 Jan 2030") == [tables[2].pk, tables[1].pk]


def test_paging_keeps_the_filters(visitor, ann, bob, cat):
    wanted = many_ended([(Sat(ann.user, 9), Sat(bob.user, 5))] * 30)
    ended(Sat(cat.user, 9), Sat(bob.user, 5))
    ended(Sat(ann.user, 9), Sat(bob.user, 5), slug="bargello")

    first = visitor.get("/archive/", player="ann", game="bazaar")
    second = visitor.browser.get("/archive/" + link(first, "Older"))

    assert listed_tables(first) + listed_tables(second) == [table.pk for table in reversed(wanted)]
    assert "Older" not in words(second)
    for page in ("0", "-1", "x", "9" * 5000, "\x00"):
        assert found(visitor, page=page)


@pytest.mark.parametrize(
    ("filters", "message"),
    [
        ({"game": "chess"}, "Choose Agricola, Bargello, Bazaar, Pig in a Poke or The Princes of Florence."),
        ({"result": "drawn"}, "Choose Won, Lost, Left or Abandoned."),
        ({"result": "won"}, "Name the player whose result you mean."),
        ({"player": "100%s"}, "Nobody here is called “100%s”."),
        ({"player": "Former player 1"}, "Nobody here is called"),
        ({"player": "a\x00"}, "Null characters are not allowed."),
        ({"player": "a" * 5000}, "at most 100 characters"),
        ({"since": "01/02/2030"}, "written like 2030-01-31"),
        ({"since": "2030-02-30"}, "Give a real date"),
        ({"since": "0001-01-01"}, "from 1970 to 2999"),
        ({"until": "9999-12-31"}, "from 1970 to 2999"),
        ({"since": "2030-01-02", "until": "2030-01-01"}, "This is before the first date."),
    ],
)
def test_a_bad_filter_is_explained(visitor, filters, message):
    (gone,) = users("Former player 1")
    gone.is_active = False
    gone.save()
    ended(Sat(gone, 9), Sat("Yan", 5))

    page = visitor.get("/archive/", **filters)

    assert message in words(page)
    assert listed_tables(page) == []


def test_a_withheld_game_stays_only_in_its_players_lists(settings, ann, bob, cat):
    table = ended(Sat(ann.user, 9), Sat(bob.user, 5), slug="bargello")
    settings.WITHHELD_GAMES = frozenset(["bargello"])

    assert found(ann) == [table.pk]
    for address in ("/archive/", "/players/ann/", "/leaderboards/", "/statistics/bazaar/"):
        assert "bargello" not in cat.get(address).text.lower()
    assert cat.get("/statistics/bargello/").status_code == 404
