from games.bargello.briefing import brief
from games.kit import Scene
from tests.games.bargello.positions import (
    ANN,
    BEN,
    RULES,
    drafting,
    executing,
    in_workshop,
    selecting,
    starting,
)
from tests.games.briefings import Mail


def mail(position, seat=ANN):
    return Mail(brief(Scene(position.view(seat), seat, position.decision(seat))))


def test_a_studio_shows_the_ends_of_the_tray_and_the_threads_of_each_card():
    ann = {"tray": "r g b", "hand": "T09", "tapestries": "T01", "equipment": "E01"}
    assert mail(selecting(ann=ann)).lines("Your studio") == [
        "Tray: (left) red green blue (right)",
        "In hand: t09 Pebble Diamond (blue blue green)",
        "Made 1 of 6: Candle Flame (green green red)",
        "Equipment: Red Dye Pot (one thread counts as red)",
        "3 workers to place. The order is Ann, Ben",
    ]


def test_tweezers_number_the_tray():
    position = selecting(ann={"tray": "r g", "equipment": "E15"})
    assert mail(position).lines("Your studio")[0] == "Tray: (left) 1:red 2:green (right)"


def test_commissions_are_secret_and_say_what_the_next_tapestry_would_add():
    position = selecting(ann={"tray": "r g b", "commissions": "C01", "tapestries": "T01"})
    assert mail(position).lines("Your commissions") == [
        "The Chandler, flame tapestries: 1 so far, for 1 point (2 → 5 points, 3 → 10, 4+ → 15)",
        "Points if made next: Torch Flame +4",
        "Score: 2, counting 1 for the 3 threads in your tray",
    ]
    assert "Chandler" not in mail(position).public_text()
    assert mail(position, BEN).lines("Ann")[1] == "Made 1 of 6 (flame); 1 commission"


def test_a_starting_order_is_secret_until_all_have_chosen():
    position = starting("r g b", "o y p")
    position.play(ANN, "arrange blue red green")
    assert mail(position).lines("Your studio") == ["Tray: (left) blue red green (right)"]
    assert mail(position).sections["Your studio"].secret


def test_areas_that_have_acted_or_have_no_worker_are_left_out():
    sections = mail(executing({"C1": ANN})).sections
    assert [title for title in sections if "·" in title] == ["C · Thread Shop", "E · Workshop"]


def test_a_drop_is_an_even_mix_or_favours_a_colour():
    assert mail(executing({"A1": ANN}, waiting="r8 g8")).glosses("drop") == {
        "drop 5 red 5 green": "An even mix",
        "drop 8 red 2 green": "As much red as can go",
        "drop 2 red 8 green": "As much green as can go",
    }


def test_a_pick_says_what_it_completes_and_what_it_spoils():
    ann = {"tray": "g g r p b b", "hand": "T01 T10"}
    position = drafting({"A1": ANN, "A2": BEN}, "o1 g1", ann=ann, row="")
    glosses = mail(position).glosses("pick")
    assert glosses["pick orange left"] == "Spoils Candle Flame and Harlequin Diamond"
    assert glosses["pick orange right"] == "Spoils Harlequin Diamond"

    position = drafting({"A1": ANN, "A2": BEN}, "o1 g1", ann={"tray": "p b b", "hand": "T09"}, row="")
    assert mail(position).glosses("pick")["pick green right"] == "Fits Pebble Diamond"


def test_a_lone_worker_can_take_the_whole_outlet_with_one_number():
    glosses = mail(drafting({"A1": ANN}, "r1 g2", row="")).glosses("pick")
    assert "pick red left green left green left" in glosses


def test_the_shop_offers_the_threads_that_complete_a_card():
    position = executing({"C1": ANN}, ann={"tray": "p", "hand": "T09"}, row="")
    assert mail(position).glosses("shop")["shop blue right blue right green right"] == "Fits Pebble Diamond"


def test_the_workshop_lists_every_card_within_reach():
    glosses = mail(in_workshop("p b b g")).glosses("take")
    assert {move.split()[1] for move in glosses} == {"t05", "t09", "t18", "t25", "t33"}
    assert (
        glosses["take t09 pay left construct left 0 right 3"] == "Makes Pebble Diamond. Leaves an empty tray"
    )
    assert glosses["take t09 pay right"] == "Pebble Diamond, into your hand, paying green"


def test_a_sixth_tapestry_comes_with_its_points_and_a_warning():
    ann = {"tray": "g g r p", "hand": "T01", "tapestries": "T02 T10 T11 T19 T20", "commissions": "C01"}
    assert mail(executing({"E1": ANN}, ann=ann)).glosses("construct") == {
        "construct t01 left 3 right 0": (
            "Makes Candle Flame, for 4 points. Leaves purple. Your sixth, so this round is the last"
        )
    }


def test_a_shuttle_is_listed_for_the_card_that_needs_it():
    position = in_workshop("p g g r o", hand="T01", equipment="E18", row="")
    [gloss] = mail(position).glosses("shuttle").values()
    assert gloss == "Makes Candle Flame. Leaves orange purple"


def test_passing_is_taken_for_a_move_so_that_it_can_be_refused():
    assert RULES.is_move("Pass")
    assert not RULES.is_move("Thanks for the game")
