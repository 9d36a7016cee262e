"""The five areas, less those that have had their turn this round."""

from collections.abc import Iterator, Sequence

from games.bargello.briefing import phrases
from games.bargello.rules.planning import constructible
from games.bargello.rules.threads import heap, total
from games.bargello.rules.view import View
from games.bargello.rules.world import Area, Phase, area_of
from games.kit import Offer, Section, who


def area_sections(view: View, offers: Sequence[Offer]) -> list[Section]:
    """What the numbered choices describe is not said here too."""
    if view.ending:
        return []
    verbs = {offer.verb for offer in offers}
    contents = {
        Area.FACTORY: _factory(view),
        Area.COMMISSIONS: _commissions(view),
        Area.SHOP: [f"On the shelves: {phrases.tally(view.shop)}"],
        Area.UPGRADES: [] if "upgrade" in verbs else _upgrades(view),
        Area.WORKSHOP: _row(view, with_fits="take" not in verbs),
    }
    return [
        Section(f"{area} · {area.printed_name}", lines)
        for area, content in contents.items()
        if _matters(view, area) and (lines := [*content, *_workers(view, area)])
    ]


def _matters(view: View, area: Area) -> bool:
    """Once the workers act, the row always does, and another area only if one has yet to act there."""
    if view.phase is not Phase.EXECUTION or area is Area.WORKSHOP:
        return True
    return area >= (view.acting or "")[:1] and any(area_of(space) is area for space in view.workers)


def _workers(view: View, area: Area) -> Iterator[str]:
    """The workers in the Factory Outlet pick round and round, so none of them is done."""
    first = "" if area is Area.FACTORY else view.acting or ""
    spaces = sorted(space for space in view.workers if area_of(space) is area and space >= first)
    if spaces:
        yield f"Workers: {', '.join(f'{space.lower()} {who(view.workers[space])}' for space in spaces)}"


def _factory(view: View) -> Iterator[str]:
    if total(view.outlet):
        yield f"Fallen: {phrases.tally(view.outlet)}"
    else:
        yield f"Waiting: {phrases.tally(view.waiting)}; {view.in_tower} lodged in the tower"


def _commissions(view: View) -> Iterator[str]:
    pile = view.commission_pile
    made = [] if view.seat is None else view.players[view.seat].tapestries
    yield f"{view.commission_deck} in the deck, {len(pile) or 'none'} discarded"
    for place, card in zip(("Top discard", "Under it"), pile, strict=False):
        yield f"{place}: {phrases.commission(card, made)}"


def _upgrades(view: View) -> list[str]:
    return [phrases.equipment(card) for card in view.upgrades if card] or ["Nothing is left"]


def _row(view: View, with_fits: bool) -> Iterator[str]:
    fitting = constructible(view.bench(view.seat)) if with_fits and view.seat is not None else []
    for price, slot in enumerate(view.row):
        lying = f", gain {phrases.tally(heap(slot.threads))}" if slot.threads else ""
        cost = f"pay {price}" if price else "free"
        yield f"{slot.card.lower()} {phrases.tapestry(slot.card)}: {cost}{lying}"
    if not view.row:
        yield "No tapestries are left to take"
    if fitting:
        yield f"Your tray could construct {phrases.names(fitting, 'or')}"
