"""For the tables and card lists on the rules page."""

from django import template

from games.florence.board.cards import printed_profession
from games.florence.board.market import outline_of
from games.florence.rules.components import BOX, PROFESSIONS, TILES

register = template.Library()


@register.simple_tag
def florence_box() -> dict[str, object]:
    return {
        "figures": BOX,
        "tiles": [(tile, outline_of(kind)) for kind, tile in TILES.items()],
        "professions": [printed_profession(card) for card in PROFESSIONS],
    }
