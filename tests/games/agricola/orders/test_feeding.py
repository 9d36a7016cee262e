import pytest

from games.kit.running.order_book import Fate
from tests.games.agricola.orders.tables import Table, waiting
from tests.games.agricola.positions import a_farm, harvest

KITCHEN = {"cards": "fireplace_2 joinery", "pastures": "d1 e1 d2 e2"}


def before_harvest(**farm):
    """Ben's next move begins the harvest of round 4, in which Ann needs 4 food."""
    return waiting(round=4, at_home=0, ben=a_farm(at_home=1, food=4), **farm)


@pytest.mark.parametrize(
    ("plan", "move"),
    [
        ("grain, sheep", "feed 3 grain"),
        ("sheep, grain", "feed 2 sheep"),
        ("1 grain, sheep", "feed 1 grain 1 sheep"),
        ("sheep keep 2, grain", "feed 1 grain 1 sheep"),
        ("cattle, wood, grain", "feed 1 wood 1 grain"),
        ("grain, always 1 wood", "feed 1 wood 1 grain"),
        ("always sheep", "feed 3 sheep"),
        ("1 grain beg 3", "feed 1 grain beg 2"),
    ],
)
def test_goods_are_used_in_order_and_only_as_far_as_needed(plan, move):
    table = before_harvest(food=1, grain=4, sheep=3, wood=3, **KITCHEN)
    table.give(f"order feed {plan}").script("Ben place clay")
    assert (table.moves, table.fates) == ([move], [Fate.PLAYED])


def test_the_description_counts_the_crops_to_be_reaped():
    table = before_harvest(food=3, sown="c1 2 grain")
    assert table.described("order feed grain") == (
        "Feeds your family after round 4 on food, then grain. It never begs. "
        "As things stand, it uses 1 grain."
    )
    assert "1 food short, so it would stop" in table.described("order feed")


def test_a_plan_is_described_while_new_animals_have_no_room():
    table = waiting("sheep", round=4, food=4, piles={"sheep": 3}, cards="fireplace_2")
    table.script("Ben place clay", "place sheep")
    assert table.asked == "house"
    assert table.described("order feed sheep").endswith("your food is enough.")


def test_it_neither_begs_nor_cooks_what_it_does_not_name():
    table = before_harvest(grain=3, sheep=3, **KITCHEN).give("order feed grain").script("Ben place clay")
    assert table.stops == ["Your feeding plan would leave the family 1 food short."]
    assert (table.asked, table.position.goods()) == ("feed", {"grain": 3, "sheep": 3})


def test_a_plan_that_is_short_now_stands_while_food_can_still_be_found():
    table = waiting(round=4, at_home=1, grain=3, ben=a_farm(at_home=1, food=4)).give("order feed grain")
    table.script("Ben place clay", "place fishing")
    assert table.moves == ["feed 3 grain"]


def test_it_lapses_if_the_harvest_asks_nothing_and_is_not_kept_for_the_next():
    table = before_harvest(food=4).give("order feed grain").script("Ben place clay")
    assert (table.fates, table.book.standing) == ([Fate.LAPSED], {})


def test_once_the_family_has_fed_a_plan_is_for_the_harvest_after():
    table = Table(harvest(food=4, ben=a_farm(grain=1))).give("order feed grain")
    assert table.script("Ben feed 1 grain").book.standing["feed"].harvest == 7
    Table(harvest(14, food=4, ben=a_farm(grain=1))).refused("order feed grain", "last meal")


@pytest.mark.parametrize(("young", "moves"), [("breed boar", ["feed", "breed 1 boar"]), ("", ["feed"])])
def test_it_chooses_among_the_young_only_if_told_how(young, moves):
    table = before_harvest(food=4, pastures="e1, e2", sheep=2, boar=2)
    assert ("would wait for you" in table.described(f"order feed {young}")) == (not young)
    assert table.give(f"order feed {young}").script("Ben place clay").moves == moves


def test_a_plan_is_read_forgivingly():
    typed = "order Feed the family with food, then up to two veg, pigs but keep 2 and a cow; beg 1 card"
    assert before_harvest().read(typed).text == "order feed 2 vegetable, boar keep 2, 1 cattle, beg 1"


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("sheep keep 2 sheep", "sheep keep 2"),
        ("grain, keeping 1 grain, then sheep", "grain keep 1, sheep"),
        ("grain 2, sheep", "2 grain, sheep"),
        ("grain 2 sheep", "grain, 2 sheep"),
        ("all my grain if needed, no begging", "grain"),
        ("grain, breed boar, but don't beg", "grain, breed boar"),
    ],
)
def test_a_number_goes_with_the_good_that_was_meant(typed, meant):
    assert before_harvest().read(f"order feed {typed}").text == f"order feed {meant}"


def test_the_description_names_goods_that_cannot_be_eaten():
    assert "no way yet to make food of sheep" in before_harvest(sheep=1).described("order feed sheep")


@pytest.mark.parametrize(
    ("plan", "because"),
    [
        ("cake", "a good such as"),
        ("0 grain", "1 or more"),
        ("sheep, keep 2 boar", "To keep boar, write “boar keep 2”"),
        ("grain beg", "most begging cards"),
        ("breed grain", "only sheep, boar and cattle"),
        ("grain", "3 food short"),
    ],
)
def test_nonsense_and_a_plan_that_fails_at_once_are_refused(plan, because):
    Table(harvest(grain=1)).refused(f"order feed {plan}", because)
