"""What belongs to one turn, what can be done outside it, and what a move reveals."""

import pytest

from games.kit import Dice
from tests.games.agricola.positions import ANN, BEN, a_farm, at, harvest, placing, starting

STRANDED = "You need that for what you are being asked."


@pytest.mark.parametrize(
    ("space", "farm", "moves"),
    [
        ("rooms_stables", {"wood": 7, "reed": 2}, ["stables e1", "rooms b1"]),
        (
            "renovate_improvement",
            {"clay": 5, "reed": 1, "stone": 1, "grain": 1},
            ["play clay_oven", "bake 1"],
        ),
        ("sheep", {"boar": 1}, ["keep 1 sheep"]),
    ],
)
def test_all_that_follows_from_a_placement_is_one_turn(space, farm, moves):
    game = placing(space, players=1, **farm)
    first = game.decision()
    game.play(f"place {space}")
    for move in moves:
        assert game.decision().turn == first.turn
        assert game.decision().step != first.step
        game.play(move)
    assert "place" in game.offers()
    assert game.decision().turn != first.turn


def test_converting_is_open_out_of_turn_and_takes_no_turn():
    game = placing(seat=BEN, grain=1, vegetable=1, sheep=1)
    asked = game.decision(BEN)
    game.script("convert 1 grain 1 vegetable", "release 1 sheep")
    assert (game.goods(), game.farm().at_home, game.decision(BEN)) == ({"food": 2}, 2, asked)


def test_a_fireplace_cooks_as_soon_as_it_is_bought_but_never_grain():
    game = at("improvement", clay=2, sheep=1, grain=1).script("play fireplace_2", "convert 1 sheep 1 grain")
    assert game.goods() == {"food": 3}


def test_crops_on_fields_cannot_be_touched():
    placing(sown="c1 3 grain", vegetable=1).refused("convert 1 grain", "you have no grain in your supply")


def test_an_any_time_move_never_strands_a_begun_action():
    game = at("sow_bake", fields="c1", grain=2)
    assert game.offers()["convert"].examples() == ["convert 1 grain"]
    game.refused("convert 2 grain", STRANDED)
    game.script("convert 1 grain").refused("convert 1 grain", STRANDED)
    assert "convert" not in game.offers()


def test_goods_that_only_an_optional_part_needs_may_be_converted():
    game = at("plow_sow", grain=1).script("plow c1", "convert 1 grain")
    assert (game.goods(), game.waiting_for()) == ({"food": 1}, [BEN])


def test_an_animal_that_has_to_pay_for_a_card_is_not_let_go():
    game = at("occupation", variant="standard", cards="tutor fireplace_2", hand="mendicant", sheep=1)
    game.refused("release 1 sheep", STRANDED)
    assert game.script("play mendicant").goods() == {"food": 1}


def test_crops_may_be_converted_after_any_feeding_but_the_last():
    assert harvest(13, grain=5, ben=a_farm(grain=1)).script("feed 4 grain", "convert grain").goods() == {
        "food": 1
    }

    game = harvest(14, grain=6, ben=a_farm(grain=1)).script("convert 1 grain", "feed 3 grain")
    game.refused("convert 1 grain", "the last breeding phase")
    game.script("Ben feed 1 grain").refused("convert 1 grain", "the last breeding phase")
    assert game.decision() is None


def test_nobody_passes_by_choice():
    placing().refused("pass", "You must place a person")


def test_a_player_with_no_usable_space_stays_at_home():
    game = placing(seat=BEN, ben=a_farm(wood=2))
    free = ("wood", "rooms_stables")
    game.world.workers = {space.id: (BEN,) for space in game.world.spaces if space.id not in free}
    game.play("place wood", BEN)
    assert "Ann found no space to use, and stayed at home." in game.log()
    assert (game.waiting_for(), game.farm().at_home) == ([BEN], 0)
    game.script("Ben place rooms_stables", "Ben stables e1")
    assert (game.world.round, game.farm().at_home) == (2, 2)


@pytest.mark.parametrize("variant", ["standard", "family"])
@pytest.mark.parametrize("players", [2, 5])
def test_every_space_is_on_offer_or_says_why_not(players, variant):
    game = placing(players=players, variant=variant, round=14, people=5, fields="a3", stables="b3")
    unusable = [space for space in game.world.spaces if space.id not in game.usable()]
    assert len(unusable) >= 10
    for space in unusable:
        game.refused(f"place {space.id}", f"You cannot use “{space.name}”. ")


def test_a_round_card_is_not_used_before_it_is_turned():
    placing().refused("place cattle", "not open yet. It is a round card of stage 4")


@pytest.mark.parametrize("players", [1, 3])
def test_the_move_that_turns_a_round_card_reveals_and_no_other(players):
    game, dice, turned = starting(players), Dice("revealing"), 0
    while game.waiting_for():
        seat, opened = dice.pick(game.waiting_for()), len(game.world.opened)
        played = game.match.play(seat, game.decision(seat).random_move(dice))
        assert played.revealed == (len(game.world.opened) > opened), played.move
        turned += played.revealed
    assert turned == 13


def test_a_view_does_not_hold_the_order_of_the_round_cards():
    game = placing()
    before = game.view(ANN), game.view(None), game.usable()
    game.world.deck.reverse()
    assert (game.view(ANN), game.view(None), game.usable()) == before
