import msgspec
import pytest

from games.bargello.rules.components import COMMISSIONS
from tests.games.bargello.positions import ANN, BEN, ScriptedTower, executing, starting, threads


def known_to(seat, game):
    """The seat's view and its share of the last move's events, as text."""
    events = [event for event in game.events if event.reaches(seat)]
    return msgspec.json.encode([game.view(seat), events]).decode()


def knows(seat, game, card):
    return card in known_to(seat, game) or COMMISSIONS[card].name in known_to(seat, game)


def test_a_dealt_commission_is_known_only_to_its_owner():
    game = starting("r g b", "o o p")
    [card] = game.player(ANN).commissions
    assert [knows(seat, game, card) for seat in (ANN, BEN, None)] == [True, False, False]
    assert game.view(None).players[ANN].commissions_held == 1


@pytest.mark.parametrize("seat", [BEN, None])
def test_a_starting_order_is_secret_until_all_have_chosen(seat):
    game, other = starting("r g b", "o o p"), starting("r g b", "o o p")
    game.play(ANN, "arrange b g r")
    other.play(ANN, "arrange g r b")
    assert known_to(seat, game) == known_to(seat, other)
    assert game.view(ANN).players[ANN].secrets.arranged == threads("b g r")
    game.play(BEN, "arrange o o p")
    assert game.view(seat).players[ANN].tray == threads("b g r")


@pytest.mark.parametrize("seat", [BEN, None])
def test_of_a_draw_others_learn_the_source_and_the_discard(seat):
    game = executing({"B1": ANN}, commission_deck=["C03", "C20"])
    game.play(ANN, "draw deck")
    assert [event.facts for event in game.events if event.reaches(seat)] == [{"source": "deck"}]
    assert (knows(seat, game, "C03"), knows(seat, game, "C20")) == (False, False)
    assert (knows(ANN, game, "C03"), knows(ANN, game, "C20")) == (True, True)
    game.play(ANN, "keep c20")
    assert (knows(seat, game, "C03"), knows(seat, game, "C20")) == (True, False)


def test_a_commission_kept_from_the_pile_is_not_listed():
    game = executing({"B1": ANN}, commission_deck=[], commission_pile=["C09", "C12"])
    game.play(ANN, "draw pile")
    game.play(ANN, "keep c12")
    assert not knows(BEN, game, "C12")


def test_the_score_so_far_is_for_its_owner():
    game = executing({}, ann={"tapestries": "T01 T05", "commissions": "C01", "tray": "r4"})
    assert game.view(ANN).players[ANN].secrets.score == 5 + 1
    assert game.view(BEN).players[ANN].secrets is None


@pytest.mark.parametrize("seat", [ANN, None])
def test_bag_and_tower_show_only_their_totals_and_decks_their_sizes(seat):
    game = executing({}, bag="r3 g1", lodged="b2", tapestry_deck=["T01", "T02"])
    other = executing({}, bag="r1 b2 g1", lodged="r2", tapestry_deck=["T02", "T01"])
    view = game.view(seat)
    assert view == other.view(seat)
    assert (view.in_bag, view.in_tower, view.tapestry_deck) == (4, 2, 2)
    assert game.world.dice.seed not in known_to(seat, game)


def test_a_drop_does_not_tell_which_threads_had_been_lodged():
    def fell(lodged, rolls):
        dice = ScriptedTower("cases", script=rolls)
        return executing({"A1": ANN}, lodged=lodged, waiting="r1 b1", dice=dice).events

    assert fell("b1", [0, 0, 2]) == fell("r1", [0, 2, 0]) == fell("g1", [2, 0, 0])


def test_every_commission_is_shown_at_the_end():
    game = executing({}, last=True, round=30, ann={"commissions": "C01"}, ben={"commissions": "C02"})
    assert [player.secrets.commissions for player in game.view(None).players] == [["C01"], ["C02"]]
