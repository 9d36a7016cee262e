"""Settings for a site whose rules crash on every move while its data directory holds a file `fault`."""

from games.kit.rules import Rules
from tests.live.quick_settings import *  # noqa: F403
from tests.live.quick_settings import DATA_DIRECTORY

_apply = Rules.apply


def apply(rules, state, seat, move):
    if (DATA_DIRECTORY / "fault").exists():
        raise KeyError("the loom is jammed")
    return _apply(rules, state, seat, move)


Rules.apply = apply
