import pytest

from games.florence.game import FLORENCE
from games.kit.options import BadSetup
from tests.games.florence.positions import ANN, BEN, CAT, starting


def keep(game, seat, count=3):
    return " ".join(["keep", *game.player(seat).drawn[:count]])


def all_keep(game):
    """Everyone keeps the first three. Gives the cards that went back."""
    rejected = [player.drawn[3] for player in game.world.players]
    for seat in game.waiting_for():
        game.play(seat, keep(game, seat))
    return rejected


@pytest.mark.parametrize("players", [3, 4, 5])
def test_everyone_is_dealt_four_professions_and_has_3500_florins(players):
    game = starting(players)
    assert [len(player.drawn) for player in game.world.players] == [4] * players
    assert len({card for player in game.world.players for card in player.drawn}) == 4 * players
    assert [game.purse(seat) for seat in range(players)] == [(3500, 0)] * players


@pytest.mark.parametrize("count", [2, 4])
def test_exactly_three_are_kept(count):
    game = starting()
    game.refused(ANN, keep(game, ANN, count), f"Keep exactly 3 professions, not {count}")


def test_only_dealt_cards_are_kept_and_each_once():
    game = starting()
    game.refused(ANN, f"{keep(game, ANN, 2)} {game.player(BEN).drawn[0]}", "a profession you were dealt")
    game.refused(ANN, f"{keep(game, ANN, 2)} {game.player(ANN).drawn[0]}", "named twice")


def test_all_choose_at_once_and_the_first_round_waits_for_the_last():
    game = starting()
    assert game.waiting_for() == [ANN, BEN, CAT]
    game.play(CAT, keep(game, CAT))
    game.play(ANN, keep(game, ANN))
    game.refused(ANN, "open jester", "not your turn")
    assert (game.waiting_for(), game.match.stage()) == ([BEN], "Choosing professions")
    game.play(BEN, keep(game, BEN))
    assert (game.waiting_for(), game.match.stage()) == ([ANN], "Round 1 of 7 · Auction")


@pytest.mark.parametrize(("players", "left"), [(3, 12), (4, 9), (5, 6)])
def test_the_rejected_professions_go_back_into_the_deck(players, left):
    game = starting(players)
    kept = [player.drawn[:3] for player in game.world.players]
    rejected = all_keep(game)
    assert [player.hand for player in game.world.players] == kept
    assert len(game.deck("profession")) == left
    assert set(rejected) < set(game.deck("profession"))


def test_the_rejected_professions_are_shuffled_in():
    def depth(seed):
        game = starting(seed=seed)
        rejected = all_keep(game)
        return game.deck("profession").index(rejected[ANN])

    assert len({depth(str(seed)) for seed in range(20)}) > 4


@pytest.mark.parametrize("deck", ["profession", "bonus", "prestige"])
def test_each_deck_is_shuffled_by_the_seed(deck):
    assert starting(seed="one").deck(deck) == starting(seed="one").deck(deck)
    assert starting(seed="one").deck(deck) != starting(seed="two").deck(deck)


@pytest.mark.parametrize(("players", "freedoms"), [(3, 2), (4, 3), (5, 4)])
def test_only_the_supply_of_freedoms_depends_on_the_number_of_players(players, freedoms):
    view = starting(players).view(None)
    buildings = "university laboratory workshop library opera studio hospital theater tower chapel"
    assert view.supply == {
        **dict.fromkeys(buildings.split(), 3),
        **dict.fromkeys(("forest", "lake", "park"), 6),
        **dict.fromkeys(("travel", "religion", "opinion"), freedoms),
        "jester": 7,
        "builder": 6,
        "recruiting": 5,
    }
    assert (view.decks["bonus"], view.decks["prestige"]) == (20, 14)


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5])
def test_the_start_player_may_be_named(number):
    game = starting(5, start=str(number))
    all_keep(game)
    assert game.waiting_for() == [number - 1]


def test_otherwise_anyone_may_start():
    assert FLORENCE.check_setup(4, {}) == {"start": "random"}
    assert {starting(4, "random", str(seed)).world.first for seed in range(40)} == {0, 1, 2, 3}


@pytest.mark.parametrize("players", [3, 4, 5])
def test_the_last_seat_may_start(players):
    assert FLORENCE.check_setup(players, {"start": str(players)}) == {"start": str(players)}


@pytest.mark.parametrize(
    ("players", "start", "reason"),
    [
        (3, "4", "Seat 4” needs 4 or 5 players"),
        (3, "5", "Seat 5” needs 5 players"),
        (4, "5", "Seat 5” needs 5 players"),
        (5, "6", "must be random, 1, 2, 3, 4 or 5"),
        (5, "0", "must be random, 1, 2, 3, 4 or 5"),
        (2, "1", "for 3 to 5 players"),
        (6, "1", "for 3 to 5 players"),
    ],
)
def test_a_table_seats_three_to_five_and_its_start_player(players, start, reason):
    with pytest.raises(BadSetup, match=reason):
        FLORENCE.check_setup(players, {"start": start})
