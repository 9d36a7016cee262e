import pytest

from games.bargello.rules.components import COMMISSIONS, EQUIPMENT, TAPESTRIES
from games.bargello.rules.setup import new_world
from games.bargello.rules.threads import total
from games.bargello.rules.world import workers_in_play
from games.kit import Dice
from tests.games.bargello.positions import ANN, BEN, CAT, counts, starting


class ScriptedPriming(Dice):
    """Scripts the tower's three-sided rolls. The shuffles roll such a die too, but before any bag draw."""

    script: list[int] = []
    bag_opened: bool = False

    def roll(self, sides):
        self.bag_opened |= sides == 150
        return self.script.pop(0) if self.bag_opened and sides == 3 else super().roll(sides)


def test_case_1_four_players_with_six_priming_threads_falling():
    dice = ScriptedPriming("cases", script=[0, 1, 2, 0, 1, 2, 0, 1, 2, 2])
    world = new_world(4, dice, 1)
    assert dice.script == []
    assert [len(player.tray) for player in world.players] == [3, 3, 3, 3]
    assert [total(place) for place in (world.lodged, world.waiting, world.outlet)] == [4, 15, 0]
    assert world.shop == counts("r3 o3 y3 g3 b3 p3")
    assert total(world.bag) == 101
    assert workers_in_play(4) == 4 * 3
    assert [len(player.commissions) for player in world.players] == [1, 1, 1, 1]
    assert (len(world.commission_deck), len(world.equipment_deck), len(world.tapestry_deck)) == (22, 18, 34)
    assert (len(world.row), len(world.upgrades), world.commission_pile) == (6, 4, [])


def test_the_box_holds_the_printed_cards():
    assert (len(TAPESTRIES), len(COMMISSIONS), len(EQUIPMENT)) == (40, 26, 22)
    assert {len(card.threads) for card in TAPESTRIES.values()} == {3, 4, 5, 6}


def test_any_seat_may_be_first_player():
    assert {new_world(3, Dice(str(seed)), 1).first for seed in range(30)} == {0, 1, 2}


def test_everyone_arranges_at_once_and_then_the_first_player_places():
    game = starting("r g b", "o o p")
    assert game.waiting_for() == [ANN, BEN]
    assert game.decision(BEN).together
    game.play(BEN, "arrange o p o")
    game.refuses(BEN, "arrange p o o", "not your turn")
    game.play(ANN, "arrange b r g")
    assert (game.tray(ANN), game.tray(BEN)) == ("b r g", "o p o")
    assert game.waiting_for() == [ANN]
    assert list(game.offers()) == ["place"]


@pytest.mark.parametrize("order", ["", "r g", "r g g", "r g b b", "r g p"])
def test_an_arrangement_names_each_drawn_thread_once(order):
    starting("r g b", "o o p").refuses(ANN, f"arrange {order}", "each of your threads once")


def test_a_tray_of_one_colour_is_arranged_unasked():
    assert starting("r g b", "o o o", "p p y").waiting_for() == [ANN, CAT]


def test_play_begins_at_once_if_no_tray_needs_arranging():
    assert list(starting("r r r", "o o o").offers()) == ["place"]
