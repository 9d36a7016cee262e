"""Records the games that this folder lacks: `python -m tests.games.recorded.record`.

It never overwrites a file. A game that no longer replays means that the rules have changed. If that is on
purpose, raise `Game.revision` and keep the old behaviour. For a bug fix, raise `Game.fixes`, delete the files
that it breaks, and record them again.
"""

import os
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import django
import msgspec

from games.kit import Dice
from games.kit.game import RANDOM_BOT, STANDARD_BOT, SomeGame
from games.kit.running.match import Match
from games.kit.running.registry import all_games
from portal.history.files.gamefile import FORMAT, VERSION, FiledMove, GameFile, Player

FOLDER = Path(__file__).parent
NAMES = ("ann", "ben", "cat", "dan", "eve", "fay")
ONE_RANDOM_MOVE_IN = 12


class Wanted(NamedTuple):
    game: SomeGame
    players: int
    options: dict[str, str]

    def __str__(self):
        options = (f"{key}-{value}" for key, value in self.options.items())
        return "-".join([self.game.slug, str(self.players), *options])

    @property
    def path(self):
        return FOLDER / f"{self}.json"


def wanted():
    for game in all_games():
        if game.slug != "bazaar":
            yield from (Wanted(game, players, {}) for players in game.players)
        if game.slug == "agricola":
            yield from (Wanted(game, players, {"variant": "family"}) for players in game.players)
            yield Wanted(game, 3, {"draft": "yes"})


def played(table: Wanted) -> GameFile:
    """Any seat that is owed may be next, and now and then one that only has a move out of turn."""
    game, dice = table.game, Dice(f"moves {table}")
    options, seed = game.check_setup(table.players, table.options), f"{dice.roll(2**128):032x}"
    match, moves = Match.start(game, table.players, options, seed, game.revision)[0], []
    while not (result := match.result()):
        if dice.roll(ONE_RANDOM_MOVE_IN):
            seat, level = dice.pick(match.owing()), STANDARD_BOT
        else:
            able = [seat for seat in range(table.players) if match.decision(seat)]
            seat, level = dice.pick(match.owing() if dice.roll(4) else able), RANDOM_BOT
        moves.append(FiledMove(seat, match.play(seat, match.sight(seat).bot_move(level, dice)).move))
    return GameFile(
        format=FORMAT,
        version=VERSION,
        game=game.slug,
        revision=game.revision,
        fixes=game.fixes,
        options=options,
        private=False,
        players=[Player(name) for name in NAMES[: table.players]],
        seed=seed,
        started_at=datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0),
        result=result,
        moves=moves,
    )


def record_missing():
    for table in (table for table in wanted() if not table.path.exists()):
        fields = msgspec.to_builtins(played(table))
        del fields["as_played"]
        with table.path.open("xb") as file:
            file.write(msgspec.json.encode(fields) + b"\n")
        print(f"Recorded {table.path.name}.")


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    record_missing()
