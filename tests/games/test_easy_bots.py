import pytest

from games.agricola.game import AGRICOLA
from games.bargello.game import BARGELLO
from games.florence.game import FLORENCE
from games.kit.running.selfplay import play_out


@pytest.mark.parametrize("game", [AGRICOLA, BARGELLO, FLORENCE], ids=lambda game: game.slug)
def test_easy_comes_between_standard_and_random(game):
    levels, options = ["easy", "random", "standard"], game.check_setup(3, {})
    scores = (play_out(game, levels, options, seed).result.scores for seed in (1, 2, 3))
    easy, random, standard = map(sum, zip(*scores, strict=True))
    assert random < easy < standard
