from dataclasses import replace

import pytest

from games.kit.options import BadSetup, Option
from games.kit.running.registry import game_named
from tests.bazaar.game import BAZAAR


def test_an_option_defaults_to_its_first_value():
    assert BAZAAR.check_setup(2, {}) == {"rounds": "2"}
    assert BAZAAR.check_setup(5, {"rounds": "1"}) == {"rounds": "1"}


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        (1, {}, "for 2 to 5 players"),
        (6, {}, "for 2 to 5 players"),
        (2, {"speed": "1"}, "no option “speed”"),
        (2, {"rounds": "3"}, "must be 2 or 1"),
    ],
)
def test_a_bad_setup_says_what_would_do(players, options, reason):
    with pytest.raises(BadSetup, match=reason):
        BAZAAR.check_setup(players, options)


def test_a_value_of_an_option_may_suit_only_some_tables():
    teams = Option("teams", "Teams", {"no": "None", "yes": "Pairs"}, players={"yes": range(4, 6)})
    game = replace(BAZAAR, options=(teams,))
    assert game.check_setup(3, {"teams": "no"}) == {"teams": "no"}
    assert game.check_setup(4, {"teams": "yes"}) == {"teams": "yes"}
    with pytest.raises(BadSetup, match="“Teams: Pairs” needs 4 or 5 players"):
        game.check_setup(3, {"teams": "yes"})


def test_a_game_without_bots_gets_the_random_player():
    assert BAZAAR.bot("standard") is BAZAAR.bot("random")
    with pytest.raises(BadSetup, match="Choose random or standard"):
        BAZAAR.bot("clever")


def test_games_are_found_by_slug():
    assert game_named("bazaar") is BAZAAR
    with pytest.raises(BadSetup, match="no game “chess”"):
        game_named("chess")
