from games.kit.running.registry import all_games
from tests.games.conformance.probes import probe_of


def test_the_suite_has_games_to_check():
    assert {"agricola", "bargello", "bazaar", "florence", "poke"} <= {game.slug for game in all_games()}


def test_a_game_has_a_probe(game):
    assert callable(probe_of(game).components)
    assert callable(probe_of(game).disguise)
