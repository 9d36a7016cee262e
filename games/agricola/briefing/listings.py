"""The numbered choices of each offer."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.agricola.board.cards import Shown
from games.agricola.board.commons import in_board_order
from games.agricola.board.desk import Desk
from games.agricola.briefing.any_time import HEADINGS, any_time_listing
from games.agricola.briefing.cards import effect, worth
from games.agricola.briefing.follow_ups import follow_up
from games.agricola.briefing.glosses import gloss, warning
from games.agricola.briefing.phrases import clauses, sentences
from games.agricola.briefing.shortlists import MOST, SYNTAX, shortlist
from games.agricola.rules.cards import CARDS
from games.agricola.rules.faces import HAND_KINDS
from games.agricola.rules.steps.drafting import of_kind, surplus
from games.kit import Choice, Entry, Listing, Offer, OneOf

_PAYMENTS_LISTED = 3


def listings_for(desk: Desk, offers: Sequence[Offer]) -> Iterator[Listing]:
    """What is asked comes before what can wait. A move that two cards offer gets one number."""
    numbered: set[str] = set()
    for listing in (_listing(desk, offer) for offer in offers if offer.verb not in HEADINGS):
        if entries := [entry for entry in listing.entries if entry.move not in numbered]:
            numbered.update(entry.move for entry in entries)
            yield listing._replace(entries=entries)
    for verb in HEADINGS:
        if alike := [offer for offer in offers if offer.verb == verb]:
            yield any_time_listing(desk, alike)


def _listing(desk: Desk, offer: Offer) -> Listing:
    match offer.verb:
        case "pick":
            return _picking(desk, offer)
        case "discard":
            return _discarding(desk, offer)
        case "play":
            return _playing(desk, offer)
        case "place":
            usable = offer.examples()
            spaces = (f"place {space.id}" for _, group in in_board_order(desk.world) for space in group)
            moves = [move for move in spaces if move in usable]
        case _:
            moves = shortlist(desk, offer)
    found = Listing.of(offer, lambda move: gloss(desk, desk.trial(move)), moves)
    if offer.verb == "feed" and found.entries[1:]:
        first, *others = found.entries
        found = found._replace(entries=[Entry(first.move, clauses("our suggestion", first.gloss)), *others])
    # The samples of rooms leave none out, and a lone move is its own syntax.
    if moves == [found.syntax] or (offer.verb == "rooms" and moves == offer.examples()):
        return found._replace(syntax="")
    return found._replace(syntax=SYNTAX.get(offer.verb, found.syntax)) if found.syntax else found


def _picking(desk: Desk, offer: Offer) -> Listing:
    """Too many pairs would bury the cards, so then each card is in just one."""
    moves, pack = offer.examples(), desk.me.farm.packs[0]
    if len(moves) <= MOST + 1:
        return Listing.of(offer)
    pairs = zip(*(of_kind(pack, kind) for kind in HAND_KINDS), strict=True)
    found = Listing.of(offer, shortlist=[" ".join(["pick", *pair]) for pair in pairs])
    return found._replace(syntax="pick OCCUPATION MINOR, naming any two from the pack")


def _discarding(desk: Desk, offer: Offer) -> Listing:
    count = surplus(desk.me.farm)
    syntax = f"discard CARD …, naming any {count} occupations and any {count} minor improvements"
    return Listing(offer.label, [Entry(offer.first_example(), "only an example")], syntax, offer.reveals)


def _playing(desk: Desk, offer: Offer) -> Listing:
    (cards,) = offer.parameters
    assert isinstance(cards, OneOf)
    entries = list(_card_entries(desk, cards.choices))
    syntax = "play CARD for GOODS, or play CARD return CARD …" if cards.choices[len(entries) :] else ""
    return Listing(offer.label, entries, syntax, offer.reveals)


def _card_entries(desk: Desk, choices: tuple[Choice, ...]) -> Iterator[Entry]:
    """A card that can be paid for in several ways, or has a twin, is described once."""
    payments: Counter[str] = Counter()
    described = set()
    for choice in choices:
        card = CARDS[choice.id.partition(" ")[0]]
        payments[card.id] += 1
        if payments[card.id] > _PAYMENTS_LISTED:
            continue
        move, shown = f"play {choice.id}", Shown(card.face)
        trial = desk.trial(move)
        price = choice.label.removeprefix(f"{card.name} ") if choice.id == card.id else ""
        text = "As above." if card.name in described else effect(shown)
        described.add(card.name)
        yield Entry(move, sentences(clauses(price, worth(shown)), text, follow_up(trial), warning(trial)))
