"""For the page that lists every card."""

from django import template

from games.bargello.board.faces import commission_face, equipment_face, tapestry_face
from games.bargello.rules.components import COMMISSIONS, EQUIPMENT, TAPESTRIES

register = template.Library()


@register.simple_tag
def all_cards() -> dict[str, list[object]]:
    return {
        "tapestries": [tapestry_face(card) for card in TAPESTRIES],
        "commissions": [commission_face(card, []) for card in COMMISSIONS],
        "equipment": [equipment_face(card) for card in EQUIPMENT],
    }
