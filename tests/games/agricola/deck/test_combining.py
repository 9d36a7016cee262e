"""Cards together: the order of triggers, the waits that they must not add, and what they must not betray."""

from itertools import permutations

import pytest

from games.agricola.rules.cards import CARDS, Card
from games.agricola.rules.faces import Face
from games.agricola.rules.naming import read_cards
from games.agricola.rules.powers.gathering import SpaceBonus
from games.agricola.rules.world import Crop
from games.kit import Move
from tests.games.agricola.deck.tables import at, harvest, placing
from tests.games.agricola.positions import ANN, BEN, CAT, DAN, a_farm


@pytest.mark.parametrize("cards", list(permutations(["carpenter", "clay_supports", "thatcher", "clay_roof"])))
def test_each_sensible_payment_is_offered_once_whatever_the_order_of_the_cards(cards):
    game = at("rooms_stables", cards=" ".join(cards), house="clay", clay=4, wood=1, reed=1)
    payments = {move.partition(" for ")[2] for move in game.offers()["rooms"].examples()}
    assert payments == {"3 clay 1 reed", "4 clay", "1 wood 2 clay"}


@pytest.mark.parametrize("cards", list(permutations(["animal_yard", "drinking_trough", "shepherds_pipe"])))
def test_the_order_of_capacity_cards_does_not_matter(cards):
    assert at("sheep", piles={"sheep": 9}, cards=" ".join(cards)).goods() == {"sheep": 2 + 2 + 2 + 1}


@pytest.mark.parametrize("cards", ["farmer stablehand stockman", "stockman stablehand farmer"])
def test_animals_from_cards_wait_for_the_stable_that_another_card_builds(cards):
    game = at("fences", cards=cards, wood=4, stables="c3", sheep=2, boar=1, pastures="")
    game.script("fence e1", "stables c1")
    assert (game.goods(), game.waiting_for()) == ({"sheep": 2, "boar": 2, "cattle": 1}, [BEN])


@pytest.mark.parametrize("moves", list(permutations(["take 1 reed", "take 1 stone"])))
def test_choices_that_fall_due_together_are_made_in_the_players_order(monkeypatch, moves):
    power = SpaceBonus(("fishing",), ({"stone": 1}, {"clay": 1}), card="net")
    monkeypatch.setitem(CARDS, "net", Card("net", "Net", Face("net", "Net", "minor"), (power,)))
    game = at("fishing", cards="raft net")
    assert game.decision().prompt == (
        "Take 1 food or take 1 reed, thanks to the Raft. Take 1 stone or take 1 clay, thanks to the Net."
    )
    game.refused("done", "cannot be declined")
    assert game.script(*moves).goods() == {"food": 1, "reed": 1, "stone": 1}


def test_a_choice_on_ones_own_turn_is_asked_in_the_same_visit():
    game = placing(cards="basket mushroom_collector woodcutter")
    turn = game.decision().turn
    assert game.script("place wood").decision().turn == turn
    game.play("take 5 food")
    assert game.log() == [
        "Ann took 5 food, leaving 3 wood, thanks to the Basket and the Mushroom Collector.",
        "Ann took 1 wood, thanks to the Woodcutter.",
    ]


def test_a_trade_in_mid_action_can_open_a_part_that_would_have_been_skipped():
    parts = {"round": 14, "clay": 2, "reed": 1, "stone": 2, "pastures": "d1 e1"}
    assert at("renovate_fences", **parts).waiting_for() == [BEN]
    game = at("renovate_fences", cards="dock_worker", **parts).script("trade 2 stone for 1 wood", "fence e1")
    assert game.pastures() == {"d1", "e1"}


def test_a_trade_cannot_strand_an_action():
    game = at("fences", cards="dock_worker", wood=4)
    game.refused("trade 3 wood for 1 reed", "You need that")


def test_an_animal_bought_out_of_turn_is_housed_without_holding_anybody_up():
    game = placing(seat=BEN, cards="clay_seller", clay=3, sheep=1).script("trade 3 clay for 1 boar")
    assert (game.decision().can_wait, game.waiting_for()) == (True, [BEN])
    assert game.script("keep 1 boar").goods() == {"boar": 1}


class TestAQuestionFromAnotherTurn:
    def baked(self, **ann):
        baker = a_farm(cards="fireplace_2", grain=2)
        game = placing("sow_bake", seat=BEN, cards="master_baker clay_oven", grain=1, ben=baker, **ann)
        return game.script("Ben place sow_bake", "Ben bake 1")

    def test_comes_first_in_its_owners_next_turn(self):
        game = self.baked()
        assert game.waiting_for() == [CAT]
        game.idle().idle()
        turn = game.decision().turn
        game.refused("place wood", "Answer this first, or send “done”. You may bake bread")
        assert game.script("bake 1").decision().turn == turn
        assert "place" in game.offers()

    def test_holds_up_the_end_of_the_round(self):
        game = self.baked(at_home=0)
        while game.waiting_for() != [ANN]:
            game.idle()
        assert (game.world.round, game.offers()["done"].reveals) == (1, True)
        assert game.script("done").world.round == 2

    def test_lapses_once_it_cannot_be_answered(self):
        assert self.baked().script("convert 1 grain").decision() is None


def test_choices_at_the_start_of_a_round_wait_for_their_owners_turn():
    game = harvest(first=BEN, cards="plow_driver", house="stone", food=5)
    assert (game.world.round, game.waiting_for(), game.decision().can_wait) == (5, [BEN], True)


def test_the_bakers_bake_is_asked_in_the_visit_to_feed_while_the_others_feed():
    game = harvest(cards="baker clay_oven", grain=2, ben=a_farm(grain=1))
    turn = game.decision().turn
    assert game.waiting_for() == [ANN, BEN]
    assert game.script("bake 1").decision().turn == turn


@pytest.mark.parametrize(
    ("cards", "moves"),
    [
        ("", ["Ben place occupation", "Ben play chief", "done"]),
        (
            "writing_desk",
            ["Ben place wood", "Cat place clay", "Dan place reed", "place occupation", "play tutor", "done"],
        ),
        (
            "merchant",
            [
                "Ben place wood",
                "Cat place clay",
                "Dan place reed",
                "place start_player",
                "play spices",
                "done",
            ],
        ),
    ],
)
def test_what_is_asked_or_skipped_does_not_depend_on_a_hand(cards, moves):
    def seen(hand):
        ben = a_farm(hand="chief", food=2)
        game = placing(seat=BEN, players=4, cards=cards, hand=f"tutor spices {hand}", food=3, ben=ben)
        shown = []
        for move in moves:
            game.script(move)
            prompt = game.decision() and game.decision().prompt
            shown.append((game.view(DAN), game.log(DAN), game.waiting_for(), prompt))
        return shown

    assert seen("chiefs_daughter clogs raft") == seen("maid dovecote quarry") == seen("chief plane canoe")


def test_a_master_baker_with_nothing_to_bake_holds_nobody_up():
    game = harvest(cards="baker fireplace_2", grain=1, ben=a_farm(cards="master_baker"), cat=a_farm(grain=3))
    assert game.waiting_for() == [ANN, CAT]


def test_a_workshop_cannot_be_used_a_second_time_with_the_bakers_bread():
    game = harvest(cards="baker fireplace_2 joinery master_brewer", grain=2, wood=2)
    game.refused("bake 1 cook 1 wood", "Only what your Fireplace or Cooking Hearth cooks")
    game.refused("bake 1 cook 1 grain", "Only what your Fireplace or Cooking Hearth cooks")


def test_a_vegetable_that_a_card_would_buy_is_not_eaten_by_mistake():
    game = placing(round=4, cards="lettuce_patch")
    game.farm().crops["lettuce_patch"] = Crop("vegetable", 1)
    while "take" not in game.offers():
        game.idle()
    game.refused("turn 1 vegetable into 4 food", "You may take 4 food for 1 vegetable")
    game.script("done").refused("turn 1 vegetable into 4 food", "That would make 1 food, not 4.")
    assert game.play("turn 1 vegetable into 1 food") == "convert 1 vegetable"


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("take all", "take 3 wood"),
        ("take 1 wood", "take 1 wood 3 food"),
        ("take all, leaving 2 wood", "take 1 wood 3 food"),
        ("Take 1 wood and 3 food, leaving 2 wood.", "take 1 wood 3 food"),
        ("take wood and leave two wood", "take 1 wood 3 food"),
        *((typed, "") for typed in ("take wood", "take 3 wood leaving 2 wood", "take 3 wood paying 1 food")),
    ],
)
def test_a_way_to_collect_is_read_whole_or_refused(typed, move):
    game = at("wood", cards="basket")
    if move:
        assert game.play(typed) == move
    else:
        game.refused(typed, "Send “take 3 wood” or “take 1 wood 3 food”.")


def test_a_payment_in_stone_means_the_conservators_renovation():
    game = at("renovate_improvement", cards="conservator", clay=2, stone=2, reed=1)
    assert game.play("renovate for 2 stone and 1 reed") == "renovate to stone"


def test_the_others_are_no_longer_asked_once_the_holder_has_played_the_card():
    others = {"ben": a_farm(hand="maid"), "cat": a_farm(hand="chiefs_daughter")}
    game = at("occupation", hand="chief", food=2, **others).script("play chief", "Cat play chiefs_daughter")
    assert list(game.offers(BEN)) == ["place"]


def test_nobody_is_asked_about_a_card_that_is_left_out():
    game = placing(seat=BEN, players=3, hand="maid", ben=a_farm(hand="chief", food=2))
    game.world.gone = ["chiefs_daughter"]
    assert game.script("Ben place occupation", "Ben play chief").decision() is None


def test_any_two_cards_named_in_a_row_read_back():
    for pair in permutations(CARDS.values(), 2):
        assert read_cards(Move(f"return {pair[0].id} {pair[1].id}"), pair, "a card") == list(pair)


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("Play the Baker’s Oven", "bakers_oven"),
        ("play baker oven", "bakers_oven"),
        ("PLAY HALF-TIMBERED HOUSE.", "half_timbered_house"),
        ("play halftimbered house", "half_timbered_house"),
        ("play half", "half_timbered_house"),
        ("play helpful neighbours", "helpful_neighbors"),
        ("play turnwrest plough", "turnwrest_plow"),
        ("play wood", "wood_fired_oven"),
    ],
)
def test_a_card_may_be_typed_in_many_ways(typed, card):
    hand = "bakers_oven half_timbered_house helpful_neighbors turnwrest_plow wood_fired_oven"
    game = at("start_player", cards="clay_oven tutor maid", hand=hand, wood=3, clay=1, reed=1, stone=2)
    assert game.play(typed).split()[1] == card


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("Trade two clay for a reed.", "trade 2 clay for 1 reed"),
        ("swap clay for stone", "trade 2 clay for 1 stone"),
        ("exchange 4 clay into 2 woods", "trade 4 clay for 2 wood"),
        ("trade for reed", "trade 2 clay for 1 reed"),
    ],
)
def test_a_trade_may_be_typed_in_many_ways(typed, move):
    assert placing(cards="dock_worker", clay=4).play(typed) == move
