import pytest

from games.florence.rules.components import BONUS_CARDS
from tests.games.florence.positions import ANN, in_turn

# What each card adds for the patron and for the gardener.
ADDS = {
    "buildings": (4, 3),
    "small_and_landscapes": (4, 7),
    "large_buildings": (4, 0),
    "building_sizes": (6, 4),
    "forests": (4, 0),
    "lakes": (2, 4),
    "landscape_types": (4, 4),
    "freedoms": (4, 2),
    "builders": (4, 6),
    "jesters": (2, 10),
    "builders_and_lakes": (3, 5),
    "prestige_and_freedoms": (3, 5),
    "hand_cards": (1, 4),
    "own_works": (4, 2),
    "medium_buildings": (2, 2),
    "parks": (0, 6),
    "jesters_and_forests": (3, 5),
    "prestige_cards": (2, 8),
    "landscapes": (3, 5),
    "rival_works": (5, 3),
}


def patron(bonus):
    """Her Watch Maker is worth 4 + 3 + 3 + 2 + 5 = 17."""
    ann = {
        "tiles": "university, workshop, opera, tower, forest, forest, lake",
        "builders": 2,
        "jesters": 1,
        "prestige": 1,
        "freedoms": "travel religion",
        "works": 3,
        "hand": "watch_maker lawyer",
        "bonus": bonus,
    }
    return in_turn(round=7, ann=ann, ben={"works": 5}, cat={"works": 2})


def gardener(bonus):
    """Her Watch Maker is worth 0 + 3 + 0 + 10 + 6 = 19. Recruiting cards are in hand and on tables."""
    ann = {
        "tiles": "studio, tower, chapel, lake, lake, park, park, park",
        "builders": 3,
        "jesters": 5,
        "prestige": 4,
        "freedoms": "opinion",
        "works": "recruiting",
        "hand": "watch_maker lawyer poet",
        "recruiting": 2,
        "bonus": bonus,
    }
    return in_turn(round=7, ann=ann, ben={"works": 1}, cat={"works": "painter recruiting sculptor"})


def worth(game, move):
    game.play(ANN, move)
    return game.event("worked").facts["value"]


@pytest.mark.parametrize("card", ADDS)
def test_a_bonus_card_adds_its_count_and_leaves_the_game(card):
    for game, value in zip(
        (patron(card), gardener(card)), (17 + ADDS[card][0], 19 + ADDS[card][1]), strict=True
    ):
        assert worth(game, f"work watch_maker 0 with {card}") == value
        assert (game.player().bonus, game.world.spent_bonus) == ([], [card])
        assert card not in game.deck("bonus")


def test_every_bonus_card_is_tested():
    assert ADDS.keys() == BONUS_CARDS.keys()


def test_any_number_of_bonus_cards_add_up_without_a_cap():
    cards = " ".join(ADDS)
    total = sum(adds for adds, _ in ADDS.values())
    assert worth(patron(cards), f"work watch_maker 0 with {cards}") == 17 + total


def test_the_cards_count_after_the_second_profession_has_moved_too():
    ann = {"hand": "poet lawyer painter", "jesters": 2, "bonus": "own_works hand_cards"}
    for card, adds in (("own_works", 2), ("hand_cards", 1)):
        game = in_turn(ann=ann).script("Ann work poet 0")
        assert worth(game, f"work lawyer 0 with {card}") == 7 + adds


def test_a_players_own_works_are_not_a_rivals():
    game = in_turn(ann={"hand": "poet", "works": 6, "bonus": "rival_works"}, cat={"works": 1})
    assert worth(game, "work poet 0 with rival_works") == 7 + 1
