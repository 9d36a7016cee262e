import pytest

from tests.games.florence.positions import ANN, BEN, CAT, in_auctions, in_turn

PRESTIGE = "most_works all_freedoms most_lakes most_parks most_jesters all_landscapes"


def choosing_prestige():
    return in_auctions(top=PRESTIGE).script("Ann open prestige, Ben pass, Cat pass")


def test_the_winner_pays_first_and_sees_the_top_five():
    game = choosing_prestige()
    assert game.player().florins == 3300
    assert game.decision().examples() == [f"keep {card}" for card in PRESTIGE.split()[:5]]
    assert game.waiting_for() == [ANN]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("keep", "expected a card that you drew"),
        ("pass", "you must keep one"),
        ("done", "you must keep one"),
        ("keep all_landscapes", "Expected a card that you drew"),
        ("keep most_works most_lakes", "Name the one card to keep"),
        ("keep most_works most_lakes most_parks most_jesters", "name all 5"),
        ("keep most_works most_lakes most_parks most_jesters most_works", "named twice"),
    ],
)
def test_exactly_one_of_the_five_is_kept(move, reason):
    choosing_prestige().refused(ANN, move, reason)


def test_the_rest_go_under_the_deck_in_the_order_drawn():
    game = choosing_prestige()
    game.play(ANN, "keep most_lakes")
    deck = game.deck("prestige")
    assert (game.player().prestige, len(deck), deck[0]) == (["most_lakes"], 13, "all_landscapes")
    assert deck[-4:] == ["most_works", "all_freedoms", "most_parks", "most_jesters"]
    seen = game.view(BEN).players[ANN]
    assert (seen.prestige_held, seen.prestige, game.log(BEN)) == (1, None, [])


def test_the_rest_may_be_put_in_another_order():
    game = choosing_prestige()
    move = "keep most_lakes most_jesters most_works most_parks all_freedoms"
    assert game.play(ANN, move) == move
    assert game.player().prestige == ["most_lakes"]
    assert game.deck("prestige")[-4:] == ["most_jesters", "most_works", "most_parks", "all_freedoms"]


def test_the_order_drawn_goes_unsaid():
    move = "keep most_lakes most_works all_freedoms most_parks most_jesters"
    assert choosing_prestige().play(ANN, move) == "keep most_lakes"


def test_returned_cards_come_round_again_unshuffled():
    game = in_turn(top="poet lawyer painter sculptor composer botanist", cat={"hand": 9})
    game.script("Ann profession, Ann keep lawyer composer poet sculptor painter, Ann done, Ben profession")
    assert game.player(BEN).drawn == ["botanist", "composer", "poet", "sculptor", "painter"]


def test_a_short_deck_is_seen_whole_and_an_empty_one_cannot_be_chosen():
    game = in_turn(top="poet lawyer", cat={"hand": 13})
    game.play(ANN, "profession")
    assert (game.player(ANN).drawn, game.player(ANN).florins) == (["poet", "lawyer"], 3200)
    game.script("Ann keep lawyer, Ann done, Ben profession, Ben done")
    assert (game.player(ANN).hand[-1], game.player(BEN).hand[-1]) == ("lawyer", "poet")
    game.refused(CAT, "profession", "There is no profession left")
    assert (game.player(BEN).florins, game.player(CAT).florins) == (3200, 3500)


def test_the_last_card_of_a_deck_is_kept_unasked():
    game = in_turn(top="lakes", cat={"bonus": 19})
    game.play(ANN, "bonus")
    assert (game.player().bonus, game.log(ANN)[-1]) == (["lakes"], "Ann kept “+2 per lake”.")
    game.refused(ANN, "bonus", "There is no bonus card left")


def test_the_last_prestige_card_is_kept_unasked():
    game = in_auctions(top="most_works", cat={"prestige": 13}).script("Ann open prestige, Ben pass, Cat pass")
    assert (game.player().prestige, game.waiting_for()) == (["most_works"], [BEN])
