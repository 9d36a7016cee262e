import pytest

from games.agricola.orders.questions import questions_of
from games.agricola.rules.cards import CARDS
from games.kit.running.order_book import Fate
from tests.games.agricola.orders.tables import Table, waiting
from tests.games.agricola.positions import BEN, a_farm, placing


def to_place(spaces="", **parts):
    return Table(placing(spaces, variant="standard", **parts))


def at_the_round_s_end(round, **farm):
    return waiting(variant="standard", round=round, at_home=0, ben=a_farm(at_home=1, food=4), **farm)


def test_these_are_the_cards_that_repeat_a_question():
    assert {card for card in CARDS if questions_of([card])} == {
        *("basket", "mushroom_collector", "storyteller", "fisherman", "stone_carrier", "lettuce_patch"),
        *("raft", "seasonal_worker", "baker", "master_baker", "plow_driver", "hut_builder", "stablehand"),
        *("writing_desk", "merchant"),
    }


@pytest.mark.parametrize(
    ("cards", "answer", "space", "move"),
    [
        ("mushroom_collector", "Mushroom Collector: yes", "wood", "take 2 wood 2 food"),
        ("mushroom_collector", "never mushroom", "wood", "take 3 wood"),
        ("basket", "basket always", "wood", "take 1 wood 3 food"),
        ("basket mushroom_collector", "mushroom collector always", "wood", "take 5 food"),
        ("basket mushroom_collector", "mushroom collector only", "wood", "take 2 wood 2 food"),
        ("basket mushroom_collector", "basket never", "wood", "take 3 wood"),
        ("storyteller", "storyteller always", "p4_traveling", "take 1 vegetable"),
        ("fisherman", "fisherman always", "fishing", "take 2 food"),
        ("fisherman", "fisherman no", "fishing", "take 1 food"),
        ("raft", "raft reed", "fishing", "take 1 reed"),
        ("seasonal_worker", "seasonal worker take 1 veg", "day_laborer", "take 1 vegetable"),
        ("stone_carrier", "stone carrier always", "p4_reed_stone_food", "take 1 stone"),
        ("stone_carrier", "stone carrier never", "p4_reed_stone_food", "done"),
    ],
)
def test_a_question_at_a_space_is_answered_and_the_answer_stands(cards, answer, space, move):
    table = to_place(players=4, round=6, cards=cards, ben=a_farm(cards="canoe"))
    table.give(f"order answer {answer}").script(f"place {space}")
    assert (table.moves, table.position.waiting_for(), len(table.book.standing)) == ([move], [BEN], 1)


def test_it_completes_a_ranked_placement_and_leaves_other_questions_alone():
    table = waiting(variant="standard", cards="raft").give("order answer raft food", "order place fishing")
    table.script("Ben place wood", "Ben place clay", "place plow")
    assert (table.moves, table.asked) == (["place fishing", "take 1 food"], "act")


@pytest.mark.parametrize(
    ("answer", "move"),
    [("always", "bake 3"), ("bake up to 2", "bake 2"), ("always keep 2", "bake 1"), ("keep 3", "done")],
)
def test_a_loose_end_is_answered_out_of_turn(answer, move):
    ben = a_farm(cards="fireplace_3", grain=1)
    table = waiting(
        "sow_bake", variant="standard", players=3, cards="master_baker fireplace_2", grain=3, ben=ben
    )
    table.give(f"order answer master baker {answer}").script("Ben place sow_bake", "Ben bake 1")
    assert table.moves == [move]


def test_the_questions_of_a_harvest_come_before_the_feeding_plan():
    table = at_the_round_s_end(4, cards="lettuce_patch baker fireplace_2", grain=2)
    table.position.farm().crops = a_farm(sown="c1 2 vegetable").crops
    table.position.farm().crops["lettuce_patch"] = table.position.farm().crops.pop("c1")
    table.give("order feed", "order answer baker 1", "order answer lettuce always").script("Ben place clay")
    assert table.moves == ["take 4 food", "bake 1", "feed"]


def test_squares_are_used_up_in_order():
    table = at_the_round_s_end(5, cards="plow_driver", house="stone", food=1, fields="c1")
    table.give("order answer plow driver e3 c2").script("Ben place clay")
    assert table.moves == ["plow c2"]
    assert table.book.standing["answer plow driver"].squares == ("e3",)


def test_it_stops_when_none_of_its_squares_will_do():
    table = at_the_round_s_end(5, cards="plow_driver", house="stone", food=1, fields="c1")
    table.give("order answer plow driver e3").script("Ben place clay")
    assert table.stops == ["The Plow Driver cannot plow a field for 1 food on e3."]


def test_it_eats_nothing_to_pay_for_a_yes():
    table = at_the_round_s_end(5, cards="plow_driver", house="stone", grain=1)
    table.give("order answer plow driver c2").script("Ben place clay")
    assert (table.fates, table.asked) == ([], "act")


def test_a_stable_that_must_be_built_goes_where_it_was_told():
    table = to_place("fences", cards="stablehand", wood=4).give("order answer stablehand e1")
    assert table.script("place fences", "fence e1").moves == ["stables e1"]


def test_a_second_card_can_be_declined():
    table = to_place(cards="writing_desk", hand="maid mason", food=3).give("order answer writing desk never")
    assert table.script("place occupation", "play maid").moves == ["done"]


def test_it_lapses_once_the_card_s_round_is_over():
    table = at_the_round_s_end(10, cards="hut_builder", food=9).give("order answer hut builder never")
    table.script("Ben place clay")
    table.position.idle_until(12)
    table.attended.carry_out()
    assert (table.moves, table.fates) == (["done"], [Fate.PLAYED, Fate.LAPSED])


def test_it_stops_when_another_card_changes_the_question():
    table = to_place(cards="basket", hand="mushroom_collector").give("order answer basket always")
    table.script("place occupation", "play mushroom_collector")
    assert "the Basket and the Mushroom Collector" in table.stops[0]


@pytest.mark.parametrize(
    ("answer", "because"),
    [
        ("raft always", "“order answer raft food” or “order answer raft reed”"),
        ("raft wood", "“order answer raft food”"),
        ("merchant always", "“order answer merchant never”"),
        ("stablehand never", "“order answer stablehand always a3 b1”"),
        ("stablehand a1", "no room to build a stable on a1"),
        ("canoe always", "no repeated question"),
        ("basket always", "no repeated question"),
        ("merchant never again", "not from “again” on"),
    ],
)
def test_an_answer_that_does_not_fit_is_refused(answer, because):
    to_place(cards="raft merchant stablehand canoe").refused(f"order answer {answer}", because)


def test_further_moves_wait_for_a_card_s_question_and_then_go_on():
    table = waiting(variant="standard", cards="merchant", hand="raft canoe", wood=2, food=1)
    table.give("order place start player then play raft then start").script("Ben place wood")
    assert table.read("order then start") == table.book.standing["place"]
    assert table.script("done").moves == ["place start_player", "play raft", "start"]
