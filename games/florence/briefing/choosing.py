"""The numbered choices of each offer."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.florence.board.desk import Desk
from games.florence.board.stage import EFFECTS
from games.florence.briefing import phrases
from games.florence.briefing.placing import build_listing, place_listing
from games.florence.briefing.working import work_listing
from games.florence.rules.acting import price_of
from games.florence.rules.any_time import recruitable
from games.florence.rules.components import BOX, LANDSCAPES, PROFESSIONS, Action, Deck
from games.florence.rules.purse import POINT_PRICE
from games.florence.rules.view import Task
from games.florence.rules.wording import points
from games.florence.rules.works import bonus_value, counts_at_work
from games.kit import Listing, Offer, who

_ORDERING = "keep CARD CARD …, naming them all: the one to keep, then the rest as they go under the deck"


def listings_of(desk: Desk, offers: Sequence[Offer]) -> list[Listing]:
    """One for each verb, so the buildings share theirs."""
    by_verb = {offer.verb: offer for offer in offers}
    return [_listing(desk, offer) for offer in by_verb.values()]


def _listing(desk: Desk, offer: Offer) -> Listing:
    match offer.verb:
        case "work":
            return work_listing(desk, offer)
        case "build":
            return build_listing(desk, offer)
        case "place":
            return place_listing(desk, offer)
        case "sell":
            gloss = f"For {POINT_PRICE} florins. Points are sold for you whenever you pay more than you have"
            return Listing.glossed(offer, {"sell 1": gloss})
        case "open":
            listing = Listing.of(offer, lambda move: _lot(desk, move.split()[1]))
            return listing._replace(label=f"Open at {BOX.auction.opening_bid}")
        case "keep" if desk.task is Task.KEEP:
            listing = Listing.of(offer, lambda move: _drawn(desk, move.split()[1]))
            return listing._replace(syntax=_ORDERING if len(desk.me.drawn) > 2 else "")
        case _:
            return Listing.of(offer, lambda move: _gloss(desk, *move.split()))


def _gloss(desk: Desk, verb: str, *words: str) -> str:
    match verb:
        case "keep":
            [returned] = (card for card in desk.me.drawn if card not in words)
            return f"Gives back the {PROFESSIONS[returned].name}"
        case "decline":
            return "Buy nothing this round"
        case "bid" if desk.view.auction:
            return phrases.sentences(_use(desk, desk.view.auction.stack), _if_won(desk, int(words[0])))
        case "pass":
            return "You stay in for the round’s other auctions"
        case "freedom":
            return phrases.sentences(_cost(desk, Action.FREEDOM), phrases.wanted_by(desk.me, words[0]))
        case "profession" | "bonus":
            return phrases.sentences(
                _cost(desk, Action(verb)), f"look at up to {BOX.game.cards_drawn}, keep one"
            )
        case "recruit":
            owner = recruitable(desk.world, desk.seat)[words[0]]
            return phrases.sentences(phrases.worth(words[0], desk.me), f"from {who(owner)}")
        case "done" if desk.world.is_last_turn:
            return "Ends the game"
    return ""


def _lot(desk: Desk, stack: str) -> str:
    left = f"{desk.world.left_in(stack)} left"
    use = _use(desk, stack) if stack in LANDSCAPES else EFFECTS[stack]
    return phrases.sentences(use, left, _if_won(desk, BOX.auction.opening_bid))


def _use(desk: Desk, stack: str) -> str:
    """What a landscape would do for this player."""
    if stack not in LANDSCAPES:
        return ""
    if desk.me.owns(stack):
        return f"Another scores {points(BOX.points.repeat_landscape)}"
    return phrases.wanted_by(desk.me, stack) or "No profession of yours wants one"


def _if_won(desk: Desk, price: int) -> str:
    caution = desk.caution(price)
    return caution and f"Winning {caution}"


def _cost(desk: Desk, action: Action) -> str:
    price = price_of(desk.me, action)
    return ", which ".join(filter(None, [f"Costs {price}", desk.caution(price)]))


def _drawn(desk: Desk, card: str) -> str:
    me = desk.me
    if me.drawing is Deck.PROFESSION:
        return phrases.sentences(phrases.worth(card, replace(me, hand=[*me.hand, card])))
    if me.drawing is Deck.PRESTIGE:
        return phrases.prestige(desk, card)
    return phrases.bonus(card, bonus_value(card, counts_at_work(desk.world, desk.seat)))
