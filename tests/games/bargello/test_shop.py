import pytest

from tests.games.bargello.positions import ANN, BEN, counts, executing


def shopping(equipment="", shop="r3 o3 y3 g3 b3 p3"):
    return executing({"C1": ANN, "C2": BEN}, ann={"tray": "r g", "equipment": equipment}, shop=shop)


def on_the_right(colours):
    return "shop " + " ".join(f"{colour} right" for colour in colours.split())


@pytest.mark.parametrize(
    ("gains", "tray"),
    [
        pytest.param("b left y left p right", "y b r g p", id="10a"),
        pytest.param("y left b left p right", "b y r g p", id="10b"),
    ],
)
def test_case_10_threads_are_gained_one_at_a_time(gains, tray):
    game = shopping()
    game.play(ANN, f"shop {gains}")
    assert (game.tray(), game.world.shop) == (tray, counts("r3 o3 y2 g3 b2 p2"))


def test_case_10c_the_shop_is_not_refilled():
    game = shopping()
    game.play(ANN, on_the_right("o o o"))
    assert game.tray() == "r g o o o"
    game.refuses(BEN, on_the_right("o r r"), "no orange")


def test_case_10d_a_take_is_exactly_three():
    shopping().refuses(ANN, on_the_right("r o"), "Take 3 threads")
    shopping().refuses(ANN, on_the_right("r o y g"), "may take 3 threads")


def test_case_10e_a_short_shop_is_taken_whole():
    game = shopping(shop="g1 p1")
    game.refuses(ANN, on_the_right("g"), "Take 2 threads")
    game.play(ANN, on_the_right("g p"))
    assert game.tray() == "r g g p"
    assert game.kinds() == ["shopped", "declined"]


@pytest.mark.parametrize("taken", ["y y g", "r y y g", "r b y y g"], ids=["11a", "11b", "11e"])
def test_case_11_baskets_allow(taken):
    game = shopping("E12 E14")
    game.play(ANN, on_the_right(taken))
    assert game.tray() == f"r g {taken}"


@pytest.mark.parametrize(
    ("taken", "most"), [("y y g g", 3), ("r o y y g", 4), ("r r r b b b", 5)], ids=["11c", "11d", "11f"]
)
def test_case_11_baskets_do_not_allow(taken, most):
    shopping("E12 E14").refuses(ANN, on_the_right(taken), f"allow {most} threads")


def test_a_basket_takes_only_what_the_shop_has():
    shopping("E12", shop="y3").refuses(ANN, on_the_right("y y y r"), "no red")


def test_every_thread_needs_an_end():
    shopping().refuses(ANN, "shop red left blue left green", "an end for the green")
