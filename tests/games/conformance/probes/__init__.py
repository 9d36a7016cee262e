"""What the suite cannot know about a game. Each game has a module here, named for its slug, with:

- `components(state)`: every piece and card, wherever it is, as a sorted list;
- `disguise(state, seat, dice)`: change in place all that `seat` cannot know. None is a spectator.
  Write it from the rulebook, without `view` or `imagine`, since it is the check on them.
  A game that hides nothing, not even its dice, also sets `NO_SECRETS = True`.
"""

import sys
from importlib import import_module
from importlib.util import find_spec


def probe_of(game):
    name = f"{__name__}.{game.slug}"
    assert name in sys.modules or find_spec(name), f"Write {name.replace('.', '/')}.py. {__doc__}"
    return import_module(name)


def has_secrets(game):
    return not getattr(probe_of(game), "NO_SECRETS", False)
