import pytest

from tests.games.bargello.positions import ANN, BEN, CAT, executing


def drawing(deck, pile):
    workers = {"B1": ANN, "B2": BEN, "B3": CAT}
    return executing(workers, 3, commission_deck=deck.split(), commission_pile=pile.split())


def test_case_8a_the_source_must_hold_the_cards():
    drawing("C03 C20 C07 C15", "C11").refuses(ANN, "draw pile", "the pile 1")


def test_case_8b_one_card_is_kept_and_the_other_tops_the_pile():
    game = drawing("C03 C20 C07 C15", "C11")
    game.play(ANN, "draw deck")
    assert game.decision(ANN).examples() == ["keep c03", "keep c20"]
    game.refuses(ANN, "decline", "must keep one")
    game.play(ANN, "keep c20")
    assert game.world.commission_pile == ["C03", "C11"]
    game.play(BEN, "draw each")
    assert game.decision(BEN).examples() == ["keep c07", "keep c03"]
    game.play(BEN, "keep c03")
    assert (game.player(ANN).commissions, game.player(BEN).commissions) == (["C20"], ["C03"])
    assert (game.world.commission_deck, game.world.commission_pile) == (["C15"], ["C07", "C11"])


def test_case_9_commissions_run_out():
    game = drawing("", "C09 C12")
    rolls = game.world.dice.rolls
    game.refuses(ANN, "draw deck", "the deck has 0")
    game.refuses(ANN, "draw each", "the deck has 0")
    game.play(ANN, "draw pile")
    game.play(ANN, "keep c12")
    game.play(BEN, "draw last")
    assert [player.commissions for player in game.world.players] == [["C12"], ["C09"], []]
    assert game.kinds() == ["drew", "kept", "declined"]
    assert game.world.acting == "E6"
    assert (game.world.commission_deck, game.world.commission_pile) == ([], [])
    assert game.world.dice.rolls == rolls


@pytest.mark.parametrize(
    ("deck", "pile", "sources"),
    [
        ("C01 C02", "C03 C04", ["deck", "pile", "each"]),
        ("C01 C02", "", ["deck"]),
        ("C01", "C03", ["each"]),
        ("C01", "", ["last"]),
        ("", "C03", ["last"]),
    ],
)
def test_only_sources_that_hold_the_cards_are_offered(deck, pile, sources):
    assert drawing(deck, pile).offers()["draw"].examples() == [f"draw {source}" for source in sources]


def test_the_last_commission_may_be_declined():
    game = drawing("C01", "")
    game.play(ANN, "decline")
    assert (game.world.commission_deck, game.waiting_for()) == (["C01"], [BEN])


@pytest.mark.parametrize("cards", ["c07", "c03 c20", ""])
def test_exactly_one_drawn_card_is_kept(cards):
    game = drawing("C03 C20 C07", "")
    game.play(ANN, "draw deck")
    game.refuses(ANN, f"keep {cards}")


def test_drawing_and_keeping_are_one_turn():
    game = drawing("C03 C20", "")
    turn = game.decision().turn
    game.play(ANN, "draw deck")
    assert game.decision().turn == turn
