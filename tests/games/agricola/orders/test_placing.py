import pytest

from games.kit.orders import Stop
from games.kit.running.order_book import Fate
from tests.games.agricola.orders.tables import Table, waiting
from tests.games.agricola.positions import ANN, BEN, a_farm, placing, starting


def test_the_first_free_space_is_taken_as_by_hand_and_for_one_person_only():
    table = waiting().give("order place wood, clay, reed").script("Ben place wood")
    by_hand = placing(first=BEN).script("Ben place wood", "place clay")
    assert table.position.match.snapshot() == by_hand.match.snapshot()

    table.script("Ben place fishing")
    assert (table.moves, table.asked, table.fates) == (["place clay"], "place", [Fate.PLAYED])


@pytest.mark.parametrize(("piled", "move"), [(5, "place clay"), (6, "place wood"), (9, "place wood")])
def test_a_condition_asks_for_at_least_so_much(piled, move):
    table = waiting(piles={"wood": piled}).give("order place wood if 6 or clay")
    assert table.script("Ben place reed").moves == [move]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("place forest if 6 wood, clay pit, day labourer", "wood if 6 or clay or day_laborer"),
        ("Forest if it holds 6 wood or more", "wood if 6"),
        ("go to Fishing, if five or more; otherwise the sheep", "fishing if 5 or sheep"),
        ("place fences then fence d1-e1; e2; wood (if 6)", "fences then fence d1 e1 + e2 or wood if 6"),
        ("place 1. wood 2. clay 3. fishing", "wood or clay or fishing"),
        ("place 1) Wood (+2), 2) clay", "p4_wood_2 or clay"),
        ("place wood if >= 6 > clay > reed", "wood if 6 or clay or reed"),
        ("place my next person on plow if it is free, or reed please", "plow or reed"),
        ("place wood clay reed", "wood or clay or reed"),
        ("place Reed, Stone, Food, reed, Wood (+2)", "p4_reed_stone_food or reed or p4_wood_2"),
        ("place plough, then plough B2, wood, wood", "plow then plow b2 or wood"),
        ("place fences then build fences d1, e1 + e2 or clay", "fences then fence d1 e1 + e2 or clay"),
    ],
)
def test_a_ranking_is_read_forgivingly(typed, meant):
    table = waiting(players=4, variant="standard", round=4, wood=9, piles={"wood": 6})
    assert table.read(f"order {typed}").text == f"order place {meant}"


@pytest.mark.parametrize(
    ("typed", "because"),
    [
        ("place", "Name some spaces"),
        ("dance", "write “place”, “feed”, “answer” or “cancel”"),
        ("place moon", "No space is called “moon”"),
        ("place cattle", "not open yet"),
        ("place plow b2", "“then” before a move"),
        ("place plow if 3", "Nothing builds up"),
        ("place wood if 3 clay", "holds wood, not clay"),
        ("place wood if more than 3", "at least"),
        ("place wood if > 3", "at least"),
        ("place wood if < 3", "at least"),
        ("place wood if 3 or less", "at least"),
        ("place wood if 6", "only 3 there"),
        ("place plow then", "write a move"),
        ("place plow then plow a1", "needs an unused square"),
        ("place wood then clay", "not a move"),
        ("place wood then plow b2", "Nothing is left there"),
        ("place " + " or ".join(["wood"] * 9), "up to 8"),
        ("then plow b2", "Name the space first"),
    ],
)
def test_nonsense_is_refused_with_a_reason(typed, because):
    waiting().refused(f"order {typed}", because)


def test_it_stops_as_soon_as_its_last_space_is_taken_and_not_before():
    table = waiting(players=4).give("order place wood or clay").script("Ben place wood")
    assert table.fates == []
    table.script("Cat place clay")
    assert table.stops == [
        "None of the spaces for your first person of round 1 will do. Wood: taken. Clay: taken."
    ]


def test_a_space_that_cannot_be_used_is_passed_over():
    table = waiting().give("order place rooms or reed")
    assert "(lacks 2 wood)" in table.described("order place rooms or reed")
    assert table.script("Ben place wood").moves == ["place reed"]


def test_with_everyone_placed_it_is_for_the_next_round_and_sees_the_piles_grow():
    table = waiting(at_home=0, ben=a_farm(at_home=1))
    assert "your first person of round 2" in table.described("order place wood if 6 or clay")
    table.give("order place wood if 6 or clay").script("Ben place reed", "Ben place fishing")
    assert table.moves == ["place wood"]
    assert table.position.goods() == {"wood": 6}


@pytest.mark.parametrize(("ranked", "move"), [("fences", "place fences"), ("improvement", "place clay")])
def test_a_card_that_may_open_can_be_ranked(ranked, move):
    table = waiting(at_home=0, wood=4, clay=2, ben=a_farm(at_home=1))
    assert "if it opens" in table.described(f"order place {ranked} or clay")
    table.give(f"order place {ranked} or clay").script("Ben place reed", "Ben place fishing")
    assert table.moves == [move]


def test_it_can_be_given_while_hands_are_chosen_but_not_after_the_last_person():
    drafting = Table(starting(variant="standard", draft="yes"))
    assert "first person of round 1" in drafting.described("order place wood")
    waiting(round=14, at_home=0).refused("order place wood", "nobody left")


def test_without_further_moves_the_turn_waits_and_the_description_says_so():
    table = waiting()
    assert "your turn then waits for you" in table.described("order place plow")
    assert "waits" not in table.described("order place plow then plow b2")
    table.give("order place plow").script("Ben place wood")
    assert (table.moves, table.asked, table.book.standing) == (["place plow"], "act", {})


def test_further_moves_finish_the_visit():
    table = waiting(wood=9, reed=2).give("order place rooms then room b1 then stable e3")
    table.script("Ben place wood")
    assert table.moves == ["place rooms_stables", "rooms b1", "stables e3"]
    assert table.position.waiting_for() == [BEN]


def test_a_closing_done_that_is_not_needed_does_no_harm():
    table = waiting(wood=5, reed=2).give("order place rooms then rooms b1 then done").script("Ben place wood")
    assert table.fates == [Fate.PLAYED, Fate.PLAYED]


def test_no_person_is_sent_for_a_card_that_has_been_bought():
    table = waiting("renovate_improvement", round=7, clay=2, ben=a_farm(clay=4, reed=1))
    table.give("order place improvement then play fireplace_2 or wood")
    table.script("Ben place renovate_improvement", "Ben play fireplace_2")
    assert table.moves == ["place wood"]


def test_a_card_s_repeated_question_is_left_to_the_player():
    table = waiting("fences", variant="standard", cards="stablehand", wood=4)
    assert "waits for you at the Stablehand" in table.described("order place fences then fence e1")
    table.give("order place fences then fence e1").script("Ben place wood")
    assert (table.moves, table.asked) == (["place fences", "fence e1"], "act")


def test_the_rest_of_a_visit_is_an_order_of_its_own():
    table = Table(placing(wood=7, reed=2)).script("place rooms").give("order then rooms b1 then stables e3")
    assert table.moves == ["rooms b1", "stables e3"]


def test_the_rest_of_a_visit_stops_rather_than_cost_more_than_it_said():
    position = placing(variant="standard", cards="cook", hand="tutor", food=1, grain=1)
    table = Table(position).script("place occupation")
    order = table.read("order then play tutor")
    assert "costs" not in order.describe(table.view)

    position.farm().stock["food"] = 0
    assert order.answer(table.view, position.decision()) == Stop(
        "To play the Tutor would now cost you 1 grain."
    )
    assert "costs you 1 grain" in table.described("order then play tutor")


def test_animals_run_off_only_if_the_description_said_so():
    table = waiting("sheep", piles={"sheep": 3})
    assert "costs you 2 sheep" in table.described("order place sheep")
    assert table.give("order place sheep").script("Ben place wood").moves == ["place sheep"]


def test_it_stops_rather_than_leave_the_family_shorter_than_it_said():
    table = waiting(round=4, at_home=1, sheep=1, food=2, cards="fireplace_2")
    assert "short" not in table.described("order place wood")
    table.give("order place wood").script("release 1 sheep", "Ben place clay")
    assert table.moves == []
    assert "leaves you 2 food short" in table.stops[0]


def test_it_lapses_if_its_person_is_placed_by_hand():
    position = placing()
    order = Table(position).read("order place wood")
    assert "has passed" in order.review(position.script("place clay").view()).reason


def test_it_stops_if_the_placement_before_it_is_taken_back():
    position = placing()
    before = position.view(ANN)
    order = Table(position.script("place clay")).read("order place wood")
    assert isinstance(order.review(before), Stop)
