from functools import cache

from games.kit.running.registry import all_games
from tests.games.conformance.recording import tables_of


@cache
def _tables():
    return [table for game in all_games() for table in tables_of(game)]


def pytest_generate_tests(metafunc):
    if "table" in metafunc.fixturenames:
        metafunc.parametrize("table", _tables(), ids=str)
    if "game" in metafunc.fixturenames:
        metafunc.parametrize("game", all_games(), ids=lambda game: game.slug)
