from tests.games.bargello.positions import ANN, CAT, counts, executing, row


def restocked(players=2, **parts):
    return executing({}, players, last=True, **parts).world


def test_case_32_the_bag_runs_short():
    world = restocked(
        3, first=CAT, shop="r1 g3 p2", waiting="r2 b4", bag="r5 o3 y2 b1 p7", lodged="g2", row="T05 g1, T09"
    )
    assert world.waiting == counts("r3 g3 b4 p2")
    assert world.shop == counts("r3 o3 y2 b1 p3")
    assert world.bag == counts("r2 p4")
    assert world.first == ANN
    assert (world.lodged, world.row) == (counts("g2"), row("T05 g1, T09"))


def test_case_33a_the_bottom_row_moves_up():
    world = restocked(upgrades=["E03", None, None, "E18"], equipment_deck=["E05", "E12", "E21", "E09"])
    assert world.upgrades == ["E05", "E18", "E12", "E21"]
    assert (world.equipment_deck, world.equipment_discards) == (["E09"], ["E03"])


def test_case_33b_the_discards_become_the_deck():
    world = restocked(upgrades=["E03", None, None, "E18"], equipment_deck=["E05"])
    assert world.upgrades == ["E05", "E18", "E03", None]
    assert (world.equipment_deck, world.equipment_discards) == ([], [])


def test_the_discards_are_not_shuffled_until_a_card_is_needed():
    world = restocked(upgrades=["E01", "E02", "E03", "E04"], equipment_deck=["E05", "E06"])
    assert (world.equipment_deck, sorted(world.equipment_discards)) == ([], ["E01", "E02"])


def test_workers_come_home_and_the_commission_piles_stay():
    game = executing({"E1": ANN}, last=True, commission_deck=[], commission_pile=["C02", "C01"])
    game.play(ANN, "decline")
    assert (game.world.workers, game.world.round) == ({}, 2)
    assert (game.world.commission_deck, game.world.commission_pile) == ([], ["C02", "C01"])
