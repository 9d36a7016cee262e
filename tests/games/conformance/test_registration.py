from django.apps import apps

from games.kit.running.registry import all_games
from tests.games.conformance.probes import probe_of


def test_the_suite_has_games_to_check():
    assert {"agricola", "bargello", "bazaar", "florence"} <= {game.slug for game in all_games()}


def test_a_game_has_an_app_named_for_its_slug(game):
    assert apps.get_app_config(game.slug).name.endswith(f".{game.slug}")


def test_a_game_has_a_probe(game):
    assert callable(probe_of(game).components)
    assert callable(probe_of(game).disguise)


def test_every_step_has_a_tag_of_its_own(game):
    tags = [step.__struct_config__.tag for step in game.rules.step_types]
    assert len(set(tags)) == len(tags)
