"""What the board shows of cards, and the controls that they need."""

import pytest

from games.agricola.board.catalogue import search
from tests.games.agricola.boards import drawn, errand, pointed, tiles
from tests.games.agricola.deck.tables import at, harvest, placing
from tests.games.agricola.positions import BEN, DAN, a_farm, starting


def pressing(position, *labels, draft=""):
    """The board after pressing these buttons of the errand, or of its cards."""
    board = drawn(position, draft)
    for label in labels:
        on_cards = {card.face.id: card.ways[0] for card in errand(board).cards if card.ways}
        picks = {pick.label: pick for pick in (*errand(board).picks, *board.drawing.at_will)}
        picks |= {pick.spoken: pick for pick in errand(board).picks}
        board = drawn(position, (picks | on_cards)[label].press.text)
    return board


@pytest.mark.parametrize(
    ("cards", "space", "extra"),
    [
        ("woodcutter", "wood", "Woodcutter: +1 wood"),
        ("basket", "wood", "Basket: 2 wood → 3 food"),
        ("fishing_rod", "fishing", "Fishing Rod: +2 food"),
        ("seasonal_worker", "day_laborer", "Seasonal Worker: +1 grain or +1 vegetable"),
        ("dancer", "p4_traveling", "Dancer: +3 food"),
        ("stone_carrier", "p4_reed_stone_food", "Stone Carrier: 1 food → 1 stone"),
        ("axe", "rooms_stables", "Axe applies"),
        ("renovator", "renovate_improvement", "Renovator applies"),
        ("maid", "renovate_improvement", "Maid applies"),
        ("hedge_keeper", "fences", "Hedge Keeper: 3 free"),
        ("farmer", "fences", "Farmer: +1 boar"),
        ("riding_plow", "plow", "Riding Plow: +2 fields"),
        ("potato_dibber", "sow_bake", "Potato Dibber: +1 vegetable a field"),
        ("millstone", "sow_bake", "Millstone: +2 food"),
        ("patron", "occupation", "Patron: +2 food"),
        ("merchant", "improvement", "Merchant: a second card"),
        ("baking_tray", "start_player", "Baking Tray applies"),
    ],
)
def test_a_space_shows_what_my_cards_add(cards, space, extra):
    position = placing(round=8, players=4, cards=cards)
    shown = tiles(drawn(position))
    assert [each.spoken.replace("\N{NO-BREAK SPACE}", " ") for each in shown[space].extras] == [extra]
    assert shown["reed"].extras == tiles(drawn(position, seat=BEN))[space].extras == ()


def test_a_space_that_i_may_share_can_be_picked_although_it_is_taken():
    position = placing(seat=DAN, cards="field_warden").script("Dan place plow", "Dan plow c1")
    tile = tiles(drawn(position))["plow"]
    assert (tile.press.text, tile.look, tile.extras[0].brief) == ("place plow", "", "you may join")


def test_playable_cards_come_first_and_the_others_say_what_is_missing():
    hand = drawn(placing(hand="quarry axe spices bakers_oven stone_house_extension", wood=1)).drawing.hand
    assert [(card.face.id, card.is_playable, card.lacks) for card in hand] == [
        ("spices", True, ""),
        ("quarry", False, "Needs 4 occupations"),
        ("axe", False, "Lacks 1 stone"),
        ("bakers_oven", False, "Needs 1 oven to return"),
        ("stone_house_extension", False, "Needs a stone house"),
    ]


def test_others_see_only_how_many_cards_are_held():
    drawing = drawn(placing(hand="maid tutor axe"), seat=BEN).drawing
    assert (drawing.hand, drawing.homesteads[0].holding) == (
        (),
        "Holds 2 occupations and 1 minor improvement.",
    )


def test_the_red_button_counts_what_cards_add():
    assert drawn(placing(cards="woodcutter berry_picker"), "place wood").label == "Take 4 wood and 1 food"
    position = placing(ben=a_farm(cards="master_forester"), food=2)
    assert drawn(position, "place master_forester").label == "Take 2 wood for 2 food"


def test_the_red_button_warns_of_promises_that_would_be_lost():
    position = at(
        "improvement", round=8, cards="fireplace_2 merchant", hand="private_forest madonna_statue", food=3
    )
    board = drawn(position.script("play private_forest"), "play madonna_statue")
    assert board.caution == "loses 3 wood"


@pytest.mark.parametrize(
    ("farm", "caution"),
    [
        ({"cards": "baker clay_oven", "grain": 1}, ""),
        ({"cards": "baker fireplace_2 millstone", "grain": 1}, ""),
        ({"cards": "baker fireplace_2", "grain": 1}, "leaves you 2 food short for this harvest"),
        ({"cards": "spindle", "sheep": 5, "pastures": "d1 e1", "food": 2}, ""),
        (
            {"cards": "spindle", "sheep": 4, "pastures": "d1 e1", "food": 2},
            "leaves you 1 food short for this harvest",
        ),
    ],
)
def test_the_warning_before_a_harvest_counts_what_cards_will_bring(farm, caution):
    assert drawn(placing(round=4, at_home=1, **farm), "place wood").caution == caution


def test_the_token_is_on_the_red_button_while_the_minors_are_on_show():
    position = at("start_player", hand="spices")
    board = drawn(position)
    assert (board.move, errand(board).cards[0].ways[0].press.text) == ("start", "play spices")
    assert drawn(position, "play spices").move == "play spices"
    board = drawn(position.script("play spices"))
    assert (board.move, [aside.label for aside in board.asides]) == ("start", ["Leave the token"])


def test_a_trade_that_another_undercuts_has_no_button():
    picks = errand(drawn(placing(cards="clay_seller clay_firer", clay=3), "trade")).picks
    assert [pick.label for pick in picks if "stone" in pick.goods] == [
        "Trade 2 clay for 1 stone",
        "Trade 3 clay for 2 stone",
    ]


def test_a_trade_that_would_strand_an_action_has_no_button():
    picks = errand(drawn(at("fences", cards="dock_worker", wood=4, reed=2), "trade")).picks
    assert {good for pick in picks for good in pick.paid} == {"reed"}


def test_pointing_again_moves_the_mini_pasture():
    position = at("improvement", hand="mini_pasture", food=2).script("play mini_pasture")
    assert pointed(position, "e1 e2").move == "fence e2"


def test_each_way_to_collect_is_a_button():
    assert [pick.label for pick in errand(drawn(at("wood", cards="basket"))).picks] == [
        "Take 3 wood",
        "Take 1 wood and 3 food, leaving 2 wood",
    ]


def test_a_card_that_is_a_field_has_a_button():
    position = at("sow_bake", cards="bean_field", fields="c1", vegetable=1, grain=1)
    board = pressing(position, "Bean Field", draft=pointed(position, "c1").move)
    assert board.move == "sow grain c1 vegetable bean_field"


def test_goods_can_be_cooked_with_the_bread_for_the_crock():
    position = at("sow_bake", cards="gypsys_crock fireplace_2", grain=1, sheep=1)
    board = drawn(position, errand(pressing(position, "Bake 1")).steppers[0].more.text)
    assert (board.move, board.label) == ("bake 1 cook 1 sheep", "Bake for 5 food")


def test_a_renovation_is_chosen_by_material():
    position = at("renovate_improvement", cards="conservator", clay=2, stone=2, reed=1)
    assert pressing(position, "Renovate to stone for 2 stone and 1 reed").move == "renovate to stone"


def test_the_loan_starts_from_the_repayment_that_scores_most():
    position = placing(cards="tenant_farmer", sheep=5, boar=1, pastures="d1 e1", stables="e1")
    assert pressing(position, "Settle the loan").move == "repay 1 sheep"
    board = pressing(position, "Settle the loan", "Give back 1 boar")
    assert (board.move, errand(board).notes[0].tone) == ("repay 1 sheep 1 boar", "warn")


def test_food_can_be_made_before_feeding_to_buy_from_the_grocer():
    board = pressing(harvest(cards="grocer potter", clay=1), "Make food first")
    assert errand(board).steppers[0].more.text == "convert 1 clay"


def test_a_second_card_of_a_kind_takes_the_place_of_the_first_in_a_draft():
    position = starting(variant="standard", draft="yes")
    first, second, *_, minor = position.farm().packs[0]
    assert pressing(position, first).label == "Pick 1 minor improvement"
    assert pressing(position, first, minor, second).move == f"pick {second} {minor}"


def test_three_of_each_kind_are_marked_to_discard():
    position = starting(variant="standard", deal="10")
    cards = position.farm().hand[7:13]
    assert pressing(position, *cards[:4]).label == "Pick 2 minor improvements"
    assert pressing(position, *cards).move == " ".join(["discard", *cards])


@pytest.mark.parametrize(
    ("text", "kind", "players", "found"),
    [
        ("CHIEF'S", "", "", ["Chief", "Chief’s Daughter"]),
        ("traveling", "", "3", []),
        ("travelling players", "occupation", "4", ["Conjurer", "Dancer", "Storyteller"]),
        ("oven", "major", "", ["Clay Oven", "Stone Oven"]),
        ("woodfired", "nonsense", "99", ["Wood-fired Oven"]),
    ],
)
def test_the_card_list_is_searched_by_words_kind_and_players(text, kind, players, found):
    assert [entry.card.face.name for entry in search(text, kind, players).entries] == found
