"""What the suite cannot know about a game. Each game has a module here, named for its slug, with:

- `components(state)`: every piece and card, wherever it is, as a sorted list;
- `disguise(state, seat, dice)`: change in place all that `seat` cannot know. None is a spectator.
  Write it from the rulebook, without `view` or `imagine`, since it is the check on them.
"""

from importlib import import_module


def probe_of(game):
    return import_module(f"{__name__}.{game.slug}")
