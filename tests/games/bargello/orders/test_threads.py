from games.kit.running.order_book import Fate
from tests.games.bargello.orders.tables import Table
from tests.games.bargello.positions import ANN, BEN, ScriptedTower, counts, drafting, executing


def at_the_factory(tray="p"):
    return Table(drafting({"A1": BEN, "A2": ANN}, "r2 y1 g2 b1", ann={"tray": tray}))


def at_the_shop(shop="r3 o3 y3 g3 b3 p3", equipment="", workers=None):
    ann = {"tray": "r g", "equipment": equipment}
    return Table(executing({"C1": BEN, "C2": ANN} | (workers or {}), ann=ann, shop=shop))


def test_a_drop_is_all_of_each_ranked_colour_and_then_an_even_mix():
    tower = ScriptedTower("cases", script=[2] * 10)
    table = Table(executing({"A1": ANN}, waiting="r4 o3 y3 g3 b2", dice=tower)).give("order drop blue red")
    assert table.position.world.lodged == counts("b2 r4 o2 y1 g1")


def test_each_pick_is_the_best_colour_left_and_goes_to_its_end():
    table = at_the_factory().give("order pick yellow left red left green right")
    table.script("Ben pick yellow left", "Ben pick red left", "Ben pick blue left")
    assert table.moves == ["pick red left", "pick green right", "pick green right"]
    assert table.position.tray() == "r p g g"


def test_without_an_end_a_thread_goes_left_only_to_join_its_colour():
    for tray, end in (("r g", "left"), ("g r", "right"), ("r g r", "right"), ("g", "right"), ("", "right")):
        table = at_the_factory(tray).give("order pick red").script("Ben pick blue left")
        assert table.moves == [f"pick red {end}"]


def test_picking_stops_when_no_ranked_colour_is_left():
    table = at_the_factory().give("order pick blue").script("Ben pick blue left")
    assert (table.moves, table.stops) == ([], ["The outlet has none of the colours that you ranked."])


def test_a_preference_for_every_round_asks_instead_and_stands_on():
    table = at_the_factory().give("order pick blue always").script("Ben pick blue left")
    assert (table.fates, list(table.book.standing)) == ([], ["pick"])
    assert table.position.waiting_for() == [ANN]


def test_the_shop_takes_one_of_each_in_turn_and_the_first_choice_lies_outermost():
    table = at_the_shop().give("order shop blue left yellow left").script("Ben decline")
    assert table.position.tray() == "b y b r g"
    assert table.fates == [Fate.PLAYED]


def test_a_colour_that_has_sold_out_is_passed_over():
    table = at_the_shop().give("order shop blue right purple right")
    table.script("Ben shop blue left blue left blue left")
    assert table.position.tray() == "r g p p p"


def test_a_basket_s_extra_thread_is_taken():
    table = at_the_shop(equipment="E14").give("order shop blue right purple right").script("Ben decline")
    assert sorted(table.position.tray().split()) == sorted(["r", "g", "b", "b", "p", "p"])


def test_it_stops_when_the_ranked_colours_no_longer_make_a_take():
    table = at_the_shop().give("order shop blue").script("Ben shop blue left red left red left")
    assert table.stops == ["The shop cannot make up 3 threads from the colours that you ranked."]
    assert table.position.tray() == "r g"


def test_one_list_serves_each_worker_in_the_shop():
    table = at_the_shop(workers={"C3": ANN}).give("order shop blue right purple right").script("Ben decline")
    assert table.position.world.shop == counts("r3 o3 y3 g3")
