"""A player who tries to use an occupation and cannot is told the real reason."""

import pytest

from games.kit import IllegalMove
from tests.games.agricola.deck.occupation_tables import played
from tests.games.agricola.deck.tables import harvest, placing
from tests.games.agricola.positions import BEN, a_farm


def reason(game, move):
    with pytest.raises(IllegalMove) as refusal:
        game.play(move)
    return str(refusal.value)


def test_the_meat_seller_is_told_that_an_oven_would_do():
    placing(cards="meat_seller", boar=1).refused("convert 1 boar", "oven")


@pytest.mark.parametrize(("card", "name"), [("master_builder", "Master Builder"), ("mason", "Mason")])
def test_a_free_room_that_is_not_yet_earned_is_refused_in_the_cards_name(card, name):
    placing(cards=card, house="clay", rooms="b1 b2").refused("rooms c1", name)


def test_a_second_free_room_is_refused_in_the_cards_name():
    placing(cards="mason", house="stone", rooms="b1 b2").script("rooms c1").refused("rooms c2", "Mason")


def test_a_loan_that_is_settled_is_refused_in_the_cards_name():
    game = played("tenant_farmer", stables="e1 e2").script("repay 1 sheep")
    game.refused("repay 1 cattle", "Tenant Farmer")


def test_a_mixed_payment_to_the_dock_worker_is_not_mistaken_for_a_payment_in_wood():
    game = placing(cards="dock_worker", clay=1, stone=1)
    assert "you have no wood" not in reason(game, "trade 1 clay 1 stone for 1 reed")


def test_the_baker_is_not_told_that_there_is_no_baking_at_a_harvest():
    game = harvest(cards="baker fireplace_2", grain=2).script("bake 1")
    game.refused("bake 1", "Baker")


def test_an_open_question_from_a_rivals_turn_does_not_put_the_mason_in_the_middle_of_an_action():
    ben = a_farm(hand="chief", food=2)
    game = placing(seat=BEN, players=3, cards="mason", hand="maid", house="stone", rooms="b1 b2", ben=ben)
    game.script("Ben place occupation", "Ben play chief", "rooms c1")
    assert "c1" in game.farm().yard.rooms
