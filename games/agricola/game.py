"""Agricola as the portal sees it."""

from pathlib import Path

from games.agricola.board import draw_board
from games.agricola.bot import easy, standard
from games.agricola.briefing import brief
from games.agricola.orders.kinds import AgricolaOrders
from games.agricola.rules.agricola import Agricola
from games.agricola.rules.components import REVISION
from games.agricola.rules.setup import OPTIONS, PLAYERS
from games.kit import Game

AGRICOLA = Game(
    slug="agricola",
    title="Agricola",
    blurb="Build a farm and feed your family",
    players=PLAYERS,
    rules=Agricola(),
    options=OPTIONS,
    bots={"easy": easy, "standard": standard},
    board=draw_board,
    briefing=brief,
    orders=AgricolaOrders(),
    example=Path(__file__).with_name("example.toml"),
    revision=REVISION,
)
