from tests.games.bargello.positions import ANN, BEN, counts, executing


def test_case_12_upgrades_work_at_once():
    game = executing(
        {"D1": ANN, "D2": BEN, "E1": ANN},
        ann={"tray": "g g b", "hand": "T01"},
        upgrades=["E07", "E15", "E01", "E20"],
        equipment_deck=["E22"],
    )
    game.play(ANN, "upgrade e01")
    game.refuses(BEN, "upgrade e01", "face-up equipment")
    game.refuses(BEN, "upgrade e22", "face-up equipment")
    game.play(BEN, "upgrade e15")
    game.play(ANN, "construct t01 left 3")
    assert (game.tray(), game.world.bag) == ("", counts("g2 b1"))
    assert (game.player(ANN).equipment, game.player(BEN).equipment) == (["E01"], ["E15"])
    assert game.world.upgrades == ["E07", None, None, "E20"]


def test_one_card_left_is_still_a_choice_and_none_is_not():
    game = executing({"D1": ANN, "D2": ANN}, upgrades=[None, None, "E01", None])
    assert game.decision().examples() == ["upgrade e01", "decline"]
    game.play(ANN, "upgrade e01")
    assert game.kinds() == ["upgraded", "declined"]
    assert game.world.acting == "E6"


def test_a_card_works_again_for_a_second_worker():
    ann = {"tray": "g g b y y b", "hand": "T01 T25", "equipment": "E01"}
    game = executing({"E1": ANN, "E2": ANN}, ann=ann)
    game.play(ANN, "construct t01 left 3")
    game.play(ANN, "construct t25 left 3")
    assert game.player().tapestries == ["T01", "T25"]
