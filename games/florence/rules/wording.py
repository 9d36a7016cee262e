"""How things are named in the log, in prompts and in refusals."""

from collections.abc import Iterable

from games.florence.rules.components import (
    BOX,
    BUILDINGS,
    CARD_NAMES,
    PRESTIGE,
    RECRUITING,
    TILES,
    Counter,
    Deck,
)
from games.kit import counted, icon, listed

STACK_NAMES = {
    stack: f"{stack} card" if stack in (PRESTIGE, RECRUITING) else stack for stack in BOX.auction.stacks
}

_COUNTED = {
    Counter.BUILDING_SIZES: ("size of building", "sizes of building"),
    Counter.LANDSCAPE_TYPES: ("type of landscape", "types of landscape"),
    Counter.HAND_CARDS: ("card in hand", "cards in hand"),
    Counter.RIVAL_WORKS: ("work of an opponent", "works of an opponent"),
}


def points(number: int) -> str:
    return counted(number, "point")


def florins(number: int) -> str:
    """For the log, which draws the coin."""
    return f"{number} {icon('florin', 'florins')}"


def tile_name(kind: str) -> str:
    """As it stands in mid-sentence: a player has "the Tower", and perhaps one "lake" of several."""
    return TILES[kind].name if kind in BUILDINGS else kind


def card_name(deck: Deck, card: str) -> str:
    name = CARD_NAMES[deck][card]
    return f"the {name}" if deck is Deck.PROFESSION else f"“{name}”"


def card_names(deck: Deck, cards: Iterable[str]) -> str:
    return listed(card_name(deck, card) for card in cards)


def amount(number: int, counter: Counter) -> str:
    many = counter.replace("_", " ")
    return counted(number, *_COUNTED.get(counter, (many.removesuffix("s"), many)))
