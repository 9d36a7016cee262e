"""The numbered choices of each offer."""

from games.bargello.briefing import gathering, phrases, workshop
from games.bargello.rules.components import BOX, COMMISSIONS
from games.bargello.rules.steps.commissions import open_sources
from games.bargello.rules.view import View
from games.bargello.rules.world import Area, area_of, empty_spaces
from games.kit import Listing, Offer, listed

_PURPOSES = {
    Area.FACTORY: "share the threads that fall from the tower",
    Area.COMMISSIONS: "draw two, keep one",
    Area.SHOP: f"take {BOX.threads.shop_take} threads",
    Area.UPGRADES: "take a piece of equipment",
    Area.WORKSHOP: "take a tapestry, construct one, or both",
}


def listing_for(view: View, seat: int, offer: Offer) -> Listing:
    made = view.players[seat].tapestries
    match offer.verb:
        case "arrange":
            return Listing.of(offer)._replace(label="Set your tray, from left to right")
        case "place":
            return Listing.of(offer, lambda move: _space(view, _id(move)))
        case "drop":
            return gathering.drop(view, offer)
        case "pick":
            return gathering.pick(view, seat, offer)
        case "draw":
            return Listing.of(offer, lambda move: _source(view, move.split()[1]))
        case "keep":
            return Listing.of(offer, lambda move: phrases.commission(_id(move), made))
        case "shop":
            return gathering.shop(view, seat, offer)
        case "upgrade":
            return Listing.of(offer, lambda move: _upgrade(view, _id(move)))
        case "decline":
            return Listing.of(offer, lambda move: "This worker gets nothing")
        case _:
            return workshop.listing_for(view, seat, offer)


def _id(move: str) -> str:
    return move.split()[1].upper()


def _space(view: View, space: str) -> str:
    """An area is explained at its first empty space."""
    area = area_of(space)
    first = next(each for each in empty_spaces(len(view.players), view.workers) if area_of(each) is area)
    if space != first:
        return area.printed_name
    drop = "choose the drop, and " if space == f"{Area.FACTORY}1" else ""
    return f"{area.printed_name}: {drop}{_PURPOSES[area]}"


def _source(view: View, key: str) -> str:
    source = open_sources(view.commission_deck, len(view.commission_pile))[key]
    seen = [COMMISSIONS[card].name for card in view.commission_pile[: source.from_pile]]
    unseen = ["one unseen"] * source.from_deck
    return f"{source.label.capitalize()}{f': {listed(seen + unseen)}' if seen else ''}"


def _upgrade(view: View, card: str) -> str:
    is_in_top_row = card in view.upgrades[: BOX.display.equipment_columns]
    return f"{phrases.equipment(card)}{'; discarded if nobody takes it' if is_in_top_row else ''}"
