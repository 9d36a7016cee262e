"""Bargello as the portal sees it."""

from pathlib import Path

from games.bargello.board import draw_board
from games.bargello.bot import easy, standard
from games.bargello.briefing import brief
from games.bargello.orders import BargelloOrders
from games.bargello.rules.bargello import Bargello
from games.bargello.rules.components import BOX
from games.kit import Game

BARGELLO = Game(
    slug="bargello",
    title="Bargello",
    blurb="Gather threads, stitch tapestries",
    players=range(min(BOX.players), max(BOX.players) + 1),
    rules=Bargello(),
    bots={"easy": easy, "standard": standard},
    board=draw_board,
    briefing=brief,
    orders=BargelloOrders(),
    example=Path(__file__).with_name("example.toml"),
    revision=BOX.version,
)
