"""Choosing among cards: three of the four dealt, or one of those drawn."""

from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from games.florence.board.cards import ProfessionFace, Shown, TextFace, bonus_face, printed_profession
from games.florence.board.desk import Desk, Proposal
from games.florence.board.hand import prestige_for, profession_for
from games.florence.rules.components import BOX, CARD_NAMES, Deck
from games.florence.rules.steps.drawing import keep_move
from games.florence.rules.view import Task
from games.florence.rules.works import bonus_value, counts_at_work
from games.kit import Press


class Returned(NamedTuple):
    name: str
    earlier: Press | None


@dataclass(frozen=True)
class Choosing:
    title: str
    advice: str
    deck: Deck
    cards: list[Shown]
    returned: list[Returned]
    """The cards that go under the deck, the one nearest the top first."""
    proposal: Proposal


def choosing_of(desk: Desk) -> Choosing | None:
    if desk.task is Task.CHOOSE:
        return _dealt(desk)
    return _drawn(desk) if desk.task is Task.KEEP else None


def _named(desk: Desk) -> list[str]:
    return list(dict.fromkeys(card for card in desk.words if desk.verb == "keep" and card in desk.me.drawn))


def _dealt(desk: Desk) -> Choosing:
    wanted = BOX.game.professions_kept
    kept = _named(desk)[-wanted:]
    cards = []
    for card in desk.me.drawn:
        after = [each for each in kept if each != card] if card in kept else [*kept, card]
        cards.append(Shown(printed_profession(card), desk.pick("keep", *after, picked=card in kept), "Keep"))

    proposal = Proposal(f"Pick {wanted - len(kept)}{' more' if kept else ' to keep'}")
    if len(kept) == wanted:
        proposal = Proposal(f"Keep these {wanted}", " ".join(["keep", *kept]))
    advice = "Professions that want the same things are cheaper to please"
    return Choosing("Your deal", advice, Deck.PROFESSION, cards, [], proposal)


def _drawn(desk: Desk) -> Choosing:
    deck, drawn, named = desk.me.drawing, desk.me.drawn, _named(desk)
    assert deck is not None
    cards = [Shown(_face(desk, deck, card), desk.toggle("keep", card), "Keep") for card in drawn]
    advice = "The rest go under the deck"
    if not named:
        return Choosing("Your draw", advice, deck, cards, [], Proposal("Pick a card to keep"))

    order = named + [card for card in drawn if card not in named]
    returned = []
    for place, card in enumerate(order[1:], 1):
        swapped = [*order[: place - 1], card, order[place - 1], *order[place + 1 :]]
        returned.append(Returned(CARD_NAMES[deck][card], desk.pick("keep", *swapped) if place > 1 else None))
    label = f"Keep the {CARD_NAMES[deck][order[0]]}" if deck is Deck.PROFESSION else "Keep this card"
    return Choosing("Your draw", advice, deck, cards, returned, Proposal(label, keep_move(drawn, order)))


def _face(desk: Desk, deck: Deck, card: str) -> ProfessionFace | TextFace:
    """With what the card would be worth once kept."""
    if deck is Deck.PROFESSION:
        return profession_for(desk, card, replace(desk.me, hand=[*desk.me.hand, card]))
    if deck is Deck.PRESTIGE:
        return prestige_for(desk, card)
    face = bonus_face(card, bonus_value(card, counts_at_work(desk.world, desk.seat)))
    return face._replace(worth=f"{face.worth} now")
