"""Making food, letting animals go and trading, with one short listing for each."""

from collections.abc import Sequence

from games.agricola.board.desk import Desk
from games.agricola.briefing.glosses import gloss
from games.agricola.rules import food
from games.agricola.rules.goods import ANIMALS, read_goods
from games.kit import Entry, Listing, Move, Offer

HEADINGS = {
    "convert": ("Make food, at any time", "convert N GOOD …"),
    "release": ("Let animals go, at any time", "release N ANIMAL …"),
    "trade": ("Trade, at any time", "trade GOODS for GOODS, to make one trade several times over"),
}
"""By verb, the label and the syntax."""


def any_time_listing(desk: Desk, offers: Sequence[Offer]) -> Listing:
    """The offers share a verb."""
    verb = offers[0].verb
    label, syntax = HEADINGS[verb]
    moves = dict.fromkeys(offer.first_example() for offer in offers)
    if verb == "trade":
        has_more = any(job.part.do == "trade" and job.part.max != 1 for job in desk.jobs)
    else:
        has_more = len(offers) > 1 or len(offers[0].examples()) > 1
    entries = [Entry(move, _gloss(desk, verb, move)) for move in moves]
    return Listing(label, entries, syntax if has_more else "", any(offer.reveals for offer in offers))


def _gloss(desk: Desk, verb: str, move: str) -> str:
    if verb == "convert":
        return f"{food.food_from(food.any_time_rates(desk.me), read_goods(Move(move)))} food"
    if verb == "release":
        return "lost, for no food"
    # A trade names all that it gives and costs, unless an animal finds no room.
    return gloss(desk, desk.trial(move)) if any(animal in move.split() for animal in ANIMALS) else ""
