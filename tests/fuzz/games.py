"""Real games to start from."""

from functools import cache

from portal.history.files import gamefile
from portal.history.files.proving import prove
from tests.games.recorded.record import FOLDER

SLUGS = ("agricola", "bargello", "florence")


@cache
def proved(path):
    file = gamefile.read(path.read_bytes())
    return file, prove(file)


def recorded_games(slug, dice, most):
    """Each as its file, and the proof that holds its positions."""
    return [proved(path) for path in dice.shuffled(sorted(FOLDER.glob(f"{slug}-*.json")))[:most]]
