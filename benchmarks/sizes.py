"""How much each measure does."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sizes:
    samples: int
    """For each side of a ratio."""
    block: int
    """How many samples one side takes before it is the other's turn. One block warms each up."""
    late_games: int
    late_moves: int
    rounds: int
    """How often the site and the peer take turns."""
    peer_seconds: int
    tables: int
    moves: int
    long_games: int
    late_move: int
    middle_move: int
    few_games: int
    many_games: int
    sockets: int
    idle_seconds: float
    selfplay_seconds: float
    weighed_copies: int


FULL = Sizes(
    samples=240,
    block=12,
    late_games=2,
    late_moves=80,
    rounds=4,
    peer_seconds=2,
    tables=50,
    moves=10_000,
    long_games=3,
    late_move=500,
    middle_move=90,
    few_games=1_000,
    many_games=100_000,
    sockets=5_000,
    idle_seconds=5,
    selfplay_seconds=2,
    weighed_copies=40,
)

QUICK = Sizes(
    samples=12,
    block=3,
    late_games=1,
    late_moves=15,
    rounds=2,
    peer_seconds=1,
    tables=6,
    moves=80,
    long_games=1,
    late_move=50,
    middle_move=10,
    few_games=120,
    many_games=1_200,
    sockets=60,
    idle_seconds=0.5,
    selfplay_seconds=0.02,
    weighed_copies=4,
)
