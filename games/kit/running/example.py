"""A game that is written down to illustrate a guide."""

import json
from pathlib import Path

import msgspec

from games.kit.dice import Seed
from games.kit.game import SomeGame
from games.kit.running.match import Match


class Example(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    players: int
    seed: Seed
    moves: list[tuple[int, str]]
    """Each with the seat that makes it."""
    options: dict[str, str] = {}

    @classmethod
    def read(cls, path: Path) -> "Example":
        return msgspec.toml.decode(path.read_bytes(), type=cls)

    def after(self, game: SomeGame, moves: int) -> Match:
        options = game.check_setup(self.players, self.options)
        match, _ = Match.start(game, self.players, options, self.seed, game.revision)
        for seat, text in self.moves[:moves]:
            match.play(seat, text)
        return match

    def as_toml(self) -> str:
        """A move has a line to itself, and its number, since figures are chosen by that."""
        options = ", ".join(f"{json.dumps(key)} = {json.dumps(value)}" for key, value in self.options.items())
        moves = [f"    {json.dumps(move)}, # {number}" for number, move in enumerate(self.moves, 1)]
        head = [f"players = {self.players}", f"seed = {json.dumps(self.seed)}", f"options = {{{options}}}"]
        return "\n".join([*head, "moves = [", *moves, "]", ""])
