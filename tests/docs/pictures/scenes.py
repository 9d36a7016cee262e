"""The positions that are shown. Bots play up to each from a fixed seed, so only the times ever differ."""

import re
from dataclasses import dataclass
from unittest.mock import patch
from urllib.parse import urlencode

from games.kit import Dice
from games.kit.game import STANDARD_BOT
from portal.accounts.creation import create_verified_user
from portal.lobby import seating
from portal.play import moves
from portal.play.models import Source
from portal.play.sights import sitting_at

NAMES = ("marta", "tobias", "wren", "ines")


@dataclass(frozen=True)
class Scene:
    game: str
    players: int
    seed: str
    after_moves: int
    picked: str
    """A pattern. Play stops when the first player's bot would make such a move."""


SCENES = (
    Scene("agricola", players=3, seed="1", after_moves=125, picked="place (wood|clay|sheep|boar|cattle)$"),
    Scene("bargello", players=3, seed="1", after_moves=110, picked="take .* construct"),
    Scene("florence", players=4, seed="1", after_moves=150, picked="build "),
)


def enrol(password):
    return [create_verified_user(name, f"{name}@example.org", password) for name in NAMES]


def stage(scene, people):
    """The address of the first player's page, with the move picked."""
    host, *guests = people[: scene.players]
    with patch.object(moves, "secret_seed", return_value=scene.seed):
        table = seating.open_table(host, seating.Terms(scene.game, scene.players, move_seconds=86400))
        for guest in guests:
            seating.join(table.pk, guest)

    dice, played = Dice(scene.seed), 0
    while seat := table.seats.owing().order_by("index").first():
        move = sitting_at(table.pk, seat.index).sight().bot_move(STANDARD_BOT, dice)
        if seat.index == 0 and played >= scene.after_moves and re.match(scene.picked, move):
            return f"{table.get_absolute_url()}?{urlencode({'step': seat.step, 'draft': move})}"
        moves.submit(table.pk, seat.index, seat.token, move, Source.PAGE)
        played += 1
    raise SystemExit(f"The game ended before the moment for {scene}. Choose another seed.")
