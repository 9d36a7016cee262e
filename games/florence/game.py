"""The Princes of Florence as the portal sees it."""

from pathlib import Path

from games.florence.board import draw_board
from games.florence.bot import easy, standard
from games.florence.briefing import brief
from games.florence.orders import FlorenceOrders
from games.florence.rules.components import BOX
from games.florence.rules.florence import Florence
from games.florence.rules.setup import PLAYERS, START_PLAYER
from games.kit import Game

FLORENCE = Game(
    slug="florence",
    title="The Princes of Florence",
    blurb="Bid, build and host great works",
    players=PLAYERS,
    rules=Florence(),
    options=(START_PLAYER,),
    bots={"easy": easy, "standard": standard},
    board=draw_board,
    briefing=brief,
    orders=FlorenceOrders(),
    example=Path(__file__).with_name("example.toml"),
    revision=BOX.game.data_version,
)
