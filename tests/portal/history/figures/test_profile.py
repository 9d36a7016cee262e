import re

from portal.history.models import Rating, Turn
from tests.portal.history.figures.rows import Sat, ended, link, listed_tables, many_ended, rows, users
from tests.portal.pages import field_value, words


def profile(reader, name="ann"):
    return reader.get(f"/players/{name}/")


def test_a_name_is_matched_in_any_case_and_nothing_personal_is_shown(visitor, ann):
    ann.prefer(time_zone="Pacific/Auckland")

    page = profile(visitor, "ANN")

    assert "<h1>ann</h1>" in page.text
    assert "example.org" not in page.text
    assert "Auckland" not in page.text


def test_a_deleted_account_has_no_profile_and_is_nobodys_rival(visitor, ann):
    (gone,) = users("Former player 7")
    gone.is_active = False
    gone.save()
    ended(Sat(ann.user, 9), Sat(gone, 5))

    for name in ("Former player 7", "nobody", "%00", "a" * 500, "%25"):
        assert profile(visitor, name).status_code == 404
    assert "Won 100% 1 of 1" in words(profile(visitor))
    assert rows(profile(visitor)) == []


def test_the_figures_come_from_counted_games(visitor, ann, bob):
    for own in (10, 20, 3):
        ended(Sat(ann.user, own), Sat(bob.user, 10))
    ended(Sat(ann.user, 99), Sat(None, 1))
    ended(Sat(ann.user, 99), Sat(bob.user, 1), imported=True)
    ended(Sat(ann.user), Sat(bob.user))
    Rating.objects.create(user=ann.user, slug="bazaar", mu=27, games=3)

    page = profile(visitor)

    assert "1560 provisional, 3 rated games Games 3 Won 67% 2 of 3 Mean score 11.0 from 3" in words(page)
    assert rows(page)[1:] == ["bob 1 1 1"]
    assert len(listed_tables(page)) == 5


def test_a_game_left_is_not_won_and_its_score_is_not_the_players(visitor, ann, bob):
    ended(Sat(ann.user, 10), Sat(bob.user, 5))
    ended(Sat(ann.user, 50, left=True), Sat(bob.user, 5))

    assert "Games 2 Won 50% 1 of 2 Mean score 10.0 from 1 game" in words(profile(visitor))
    assert rows(profile(visitor))[1:] == ["bob 1 0 1"]


def test_substituting_lowers_no_figure(visitor, ann, bob, cat):
    ended(Sat(ann.user, 10), Sat(bob.user, 20))
    ended(Sat(cat.user, 1, substitute=ann.user), Sat(bob.user, 5))
    assert "Games 2 Won 0% 0 of 1 Mean score 10.0" in words(profile(visitor))

    ended(Sat(cat.user, 6, substitute=ann.user), Sat(bob.user, 5))
    assert "Games 3 Won 50% 1 of 2 Mean score 10.0" in words(profile(visitor))
    assert rows(profile(visitor))[1:] == ["bob 1 0 1"]
    assert rows(profile(visitor, "bob"))[1:] == ["ann 1 0 1", "cat 2 0 0"]


def test_a_solo_game_is_neither_won_nor_lost(visitor, ann):
    ended(Sat(ann.user, 0), slug="agricola")
    assert "Games 1 Won – Mean score 0.0 from 1 game" in words(profile(visitor))


def test_private_games_count_for_those_who_were_there_and_the_page_says_so(ann, bob, cat):
    ended(Sat(ann.user, 10), Sat(bob.user, 5), private=True)

    for reader in (ann, bob):
        assert "include 1 private game" in words(profile(reader))
        assert "Won 100% 1 of 1" in words(profile(reader))
    assert "No figures yet" in words(profile(cat))


def test_the_reader_heads_the_rivals_and_the_most_frequent_follow(ann, cat):
    others = users(*(f"rival{number}" for number in range(2, 10)))
    many_ended([(Sat(ann.user, 9), Sat(other, 5)) for other in [*others, *others, others[-1]]])
    ended(Sat(ann.user, 1), Sat(cat.user, 5))

    rivals = rows(profile(cat))[1:]

    assert rivals[:3] == ["cat You 0 0 1", "rival9 3 0 0", "rival2 2 0 0"]
    assert len(rivals) == 8


def test_reply_time_and_punctuality_come_with_their_samples(visitor, ann, bob):
    table = ended(Sat(ann.user, 9), Sat(bob.user, 5))
    Turn.objects.bulk_create(
        Turn(table=table, user=ann.user, number=number, seconds=seconds, timed=True)
        for number, seconds in enumerate([60, 7200, 90000, None])
    )

    assert "2 hours from the last 3 turns On time 75% 3 of 4 turns" in words(profile(visitor))


def test_a_long_chart_is_thinned_and_keeps_its_peak(visitor, ann, bob):
    after = [1500 + number % 7 for number in range(300)]
    after[123] = 1700
    many_ended([(Sat(ann.user, 9, rating=(1500, each)), Sat(bob.user, 5)) for each in after])

    page = profile(visitor)

    points = re.search(r'points="([^"]*)"', page.text)[1].split()
    assert len(points) <= 122
    assert any(point.endswith(",0.0") for point in points)
    assert "from 1500 to 1505. Highest 1700, lowest 1500." in words(page)


def test_another_player_can_be_invited_befriended_and_blocked(ann, bob):
    page = profile(bob)

    assert "Add friend Block" in words(page)
    form = bob.browser.get(link(page, "<svg.*Invite to a game"))
    other_game = bob.browser.get("/tables/new/" + link(form, "<img[^>]*><b>Bazaar"))
    assert field_value(form, "guests") == field_value(other_game, "guests") == "ann"
    assert "Invite" not in words(profile(ann))
