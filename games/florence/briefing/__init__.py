"""Turns a view into the words and the numbered choices of a turn mail."""

from games.florence.board.desk import Desk
from games.florence.briefing.choosing import listings_of
from games.florence.briefing.holdings import own_sections, rival_sections
from games.florence.briefing.table import round_sections, supply_sections
from games.florence.rules.view import View
from games.kit import Briefing, Scene


def brief(scene: Scene[View]) -> Briefing:
    desk = Desk.of(scene)
    own = [] if scene.seat is None else own_sections(desk)
    return Briefing(
        [*round_sections(desk), *own, *supply_sections(desk), *rival_sections(desk)],
        listings_of(desk, scene.decision.offers) if scene.decision else [],
    )
