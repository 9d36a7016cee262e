"""Turns a view into the words of a turn mail: the position, and choices to number."""

from collections.abc import Iterator

from games.agricola.board.commons import commons_of
from games.agricola.board.desk import Desk
from games.agricola.briefing import cards
from games.agricola.briefing.farms import my_farm, other_farm
from games.agricola.briefing.listings import listings_for
from games.agricola.briefing.spaces import space_sections
from games.agricola.rules.farmer import Farmer
from games.agricola.rules.view import View
from games.agricola.rules.world import Phase
from games.kit import Briefing, Scene, Section


def brief(scene: Scene[View]) -> Briefing:
    desk = Desk.of(scene)
    listings = list(listings_for(desk, scene.decision.offers if scene.decision else ()))
    moves = [entry.move.split() for each in listings for entry in each.entries]
    among_choices = {words[1] for words in moves if words[0] == "play"}
    return Briefing([section for section in _sections(desk, among_choices) if section.lines], listings)


def _sections(desk: Desk, among_choices: set[str]) -> Iterator[Section]:
    """A card that is among the choices is described there."""
    view, world = desk.view, desk.world
    if view.phase is Phase.DRAFT:
        yield from cards.drafting(desk)
        return
    if view.seat is not None:
        yield my_farm(desk.me)
        yield cards.played(desk.me)
    if view.phase is Phase.WORK or not world.is_last_round:
        yield from space_sections(desk, commons_of(desk))
        yield from cards.hand(desk, among_choices)
        yield cards.majors(desk, among_choices)
    for seat in world.seats_from(view.seat or 0):
        if seat != view.seat:
            yield other_farm(Farmer(world, seat), sum(view.farms[seat].score.values()))
