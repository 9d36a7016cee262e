from tests.portal.history.figures.rows import Sat, ended, link, rows
from tests.portal.pages import words

BAKER, TUTOR, WELL = ("occupation", "Baker"), ("occupation", "Tutor"), ("improvement", "Well")


def figures(reader, slug="bazaar", **filters):
    return rows(reader.get(f"/statistics/{slug}/", **filters))[1:]


def test_scores_and_wins_go_by_player_count_and_a_shared_win_is_split(visitor, ann, bob, cat):
    ended(Sat(ann.user, 10), Sat(bob.user, 4))
    ended(Sat(ann.user, 2), Sat(bob.user, 16), start=1)
    ended(Sat(ann.user, 4), Sat(bob.user, 4))
    ended(Sat(ann.user, -3), Sat(bob.user, 0), Sat(cat.user, -6))

    assert figures(visitor) == [
        "2 3 6.7 10.0 16",
        "3 1 -3.0 0.0 0",
        "Start player 83% 2.5 of 3",
        "Seat 2 17% 0.5 of 3",
        "Start player 0% 0 of 1",
        "Seat 2 100% 1 of 1",
        "Seat 3 0% 0 of 1",
    ]


def test_only_counted_public_games_are_there_even_for_their_players(ann, bob):
    ended(Sat(ann.user, 10), Sat(bob.user, 4), private=True)
    ended(Sat(ann.user, 10), Sat(bob.user, 4), imported=True)
    ended(Sat(ann.user, 10), Sat(None, 4))
    ended(Sat(ann.user), Sat(bob.user))

    assert "No public game without bots has been finished yet." in words(ann.get("/statistics/bazaar/"))


def test_a_seat_that_changed_hands_distorts_nothing(visitor, ann, bob, cat):
    ended(Sat(ann.user, 10), Sat(bob.user, 4))
    ended(Sat(ann.user, 7), Sat(bob.user, 90, left=True))
    ended(Sat(ann.user, 7), Sat(bob.user, 80, substitute=cat.user))

    assert figures(visitor) == ["2 3 7.0 10.0 10", "Start player 100% 1 of 1", "Seat 2 0% 0 of 1"]


def test_options_filter_the_games_and_a_missing_one_is_the_default(visitor, ann, bob):
    ended(Sat(ann.user, 3), Sat(bob.user, 1), options={"rounds": "1"})
    ended(Sat(ann.user, 30), Sat(bob.user, 10), options={"rounds": "2"})
    ended(Sat(ann.user, 50), Sat(bob.user, 30))

    assert figures(visitor, option_rounds="1")[0] == "2 1 2.0 3.0 3"
    assert figures(visitor, option_rounds="2")[0] == "2 2 30.0 40.0 50"
    assert figures(visitor, players="3") == []
    assert "Choose Two rounds or One round." in words(visitor.get("/statistics/bazaar/", option_rounds="9"))
    assert "Choose 2, 3, 4 or 5." in words(visitor.get("/statistics/bazaar/", players="٢"))


def test_cards_have_a_play_rate_and_a_win_rate_without_solo_games(visitor, ann, bob):
    ended(Sat(ann.user, 9, cards={BAKER: True, WELL: False}), Sat(bob.user, 5, cards={TUTOR: True}))
    ended(Sat(ann.user, 9, cards={BAKER: False}), Sat(bob.user, 5, cards={TUTOR: True}))
    ended(Sat(ann.user, 9, cards={BAKER: True, WELL: True}))

    page = visitor.get("/statistics/bazaar/", option_rounds="2", sort="nonsense")
    by_wins = visitor.browser.get("/statistics/bazaar/" + link(page, "Won"))

    baker, tutor = "Baker 67% 2 of 3 100% 1 of 1", "Tutor 100% 2 of 2 0% 0 of 2"
    assert rows(page)[-4:] == ["Well 50% 1 of 2 No games", "Card Played Won", tutor, baker]
    assert rows(by_wins)[-2:] == [baker, tutor]
    assert "option_rounds=2" in link(page, "Won")


def test_a_new_game_counts_at_once(visitor, ann, bob):
    for games in (1, 2):
        ended(Sat(ann.user, 9, cards={BAKER: True}), Sat(bob.user, 5))
        assert figures(visitor)[-1] == f"Baker 100% {games} of {games} 100% {games} of {games}"
