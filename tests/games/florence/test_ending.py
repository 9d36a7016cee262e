import pytest

from tests.games.florence.positions import ANN, BEN, CAT, DAN, finished, in_auctions, last_turn


def close_finish(bens_florins):
    return finished(
        4,
        ann={"points": 44, "florins": 300, "prestige": "all_freedoms", "freedoms": "travel religion opinion"},
        ben={"points": 49, "florins": bens_florins, "works": 2, "best_work": 17},
        cat={"points": 48, "florins": 300, "prestige": "most_works", "works": 2},
        dan={"points": 51, "florins": 2600},
    )


def lines(game, seat=ANN):
    return [(line.label, line.detail, line.points) for line in game.result().lines[seat]]


def test_florins_break_a_tie_and_a_shared_place_uses_up_the_next():
    game = close_finish(bens_florins=400)
    assert (game.result().scores, game.result().places) == ([52, 52, 52, 51], [2, 1, 2, 4])
    game.refused(DAN, "sell 1", "The game is over")


def test_players_level_on_florins_too_share_the_win():
    assert close_finish(bens_florins=300).result().places == [1, 1, 1, 4]


def test_the_end_follows_the_last_action_with_no_pause():
    game = last_turn(ann={"recruiting": 1, "points": 2}, cat={"hand": "poet", "jesters": 6, "works": 4})
    assert game.script("Cat freedom opinion").result() is None
    game.play(CAT, "work poet 8")
    assert game.result().scores == [2, 0, 8 + 3]
    assert [game.decision(seat) for seat in (ANN, BEN, CAT)] == [None] * 3
    game.refused(ANN, "recruit poet", "The game is over")


def test_a_card_drawn_as_the_last_action_is_chosen_before_the_end():
    game = last_turn(top="lakes").script("Cat freedom travel, Cat bonus")
    assert game.result() is None
    assert game.script("Cat keep lakes").result()


def test_money_and_unplayed_cards_score_nothing():
    assert finished(ann={"florins": 9000, "hand": 6, "bonus": 4, "recruiting": 2}).result().scores == [0] * 3


def test_the_score_lines_trace_every_point():
    ann = {"hand": "poet", "tiles": "lake e1 f1 f2 g2", "builders": 1, "jesters": 4, "prestige": "most_lakes"}
    game = in_auctions(round=6, ann=ann).script("Ann open builder, Ben pass, Cat pass").finish_auctions()
    game.script("Ann build theater e7 f7 g7 f6 f5, Ann work poet 5, Ann sell 2").finish_round()
    game.script("Ben decline, Cat decline, Ann open lake, Ann place a3 b3 b4 c4").finish_round()
    assert lines(game) == [
        ("Works", "Taken as points from 1 work", 5),
        ("Best work", "1 round at 3", 3),
        ("Buildings", "1 at 3", 3),
        ("Repeated landscapes", "1 at 3", 3),
        ("Builders", "For having 2", 3),
        ("Points sold", "At 100 florins each", -2),
        ("Most lakes", "2 lakes, ahead of the next with 0", 6),
        ("Florins", f"{3500 - 200 - 300 + 600 + 200 - 200} left, which count only in a tie", 0),
    ]
    assert game.result().scores == [21, 0, 0]
    assert game.log()[-1] == "Ann scored 6 points for “Most lakes”."


@pytest.mark.parametrize(
    ("card", "detail"),
    [
        ("most_jesters", "1 jester, level with an opponent"),
        ("most_works", "1 work, behind an opponent with 2"),
        ("most_forests", "0 forests: it takes at least one"),
        ("fewest_empty_squares", "36 empty squares, ahead of the next with 43"),
        ("builder_jester_landscapes", "1 builder, 1 jester and 2 landscapes"),
        ("all_landscapes", "Not met: 2 of 3 types of landscape"),
        ("buildings_freedoms_works", "Not met: 0 of 4 buildings, 0 of 2 freedoms and 1 of 4 works"),
    ],
)
def test_a_prestige_card_says_why_it_scored_what_it_did(card, detail):
    ann = {"prestige": card, "jesters": 1, "builders": 1, "works": 1, "tiles": "lake, park"}
    assert lines(finished(ann=ann, ben={"jesters": 1, "works": 2}))[0][1] == detail
