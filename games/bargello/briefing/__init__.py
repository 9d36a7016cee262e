"""Turns a view into the words and the numbered choices of a turn mail."""

from games.bargello.briefing.areas import area_sections
from games.bargello.briefing.choosing import listing_for
from games.bargello.briefing.studios import alert_sections, own_sections, rival_sections
from games.bargello.rules.view import View
from games.kit import Briefing, Scene


def brief(scene: Scene[View]) -> Briefing:
    view, seat = scene.view, scene.seat
    offers = scene.decision.offers if scene.decision else ()
    own = [] if seat is None else own_sections(view, seat)
    return Briefing(
        [*alert_sections(view), *own, *area_sections(view, offers), *rival_sections(view)],
        [] if seat is None else [listing_for(view, seat, offer) for offer in offers],
    )
