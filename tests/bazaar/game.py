from games.kit import Game, Option
from tests.bazaar.orders import BazaarOrders
from tests.bazaar.rules import Bazaar

BAZAAR = Game(
    slug="bazaar",
    title="Bazaar",
    blurb="Stock a stall, then trade",
    players=range(2, 6),
    rules=Bazaar(),
    options=(Option("rounds", "Rounds", {"2": "Two rounds", "1": "One round"}),),
    orders=BazaarOrders(),
)
