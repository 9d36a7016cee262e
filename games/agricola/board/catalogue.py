"""The public list of cards, and searching it."""

from dataclasses import dataclass

from games.agricola.board.cards import Shown
from games.agricola.rules.agricola import Agricola
from games.agricola.rules.cards import CARDS
from games.agricola.rules.faces import KIND_NAMES
from games.kit import plain_text, words_of

LONGEST_SEARCH = 100
_OURS = "[ruling] "
_SPELLINGS = {**Agricola.spellings, "vp": "point"}


@dataclass(frozen=True)
class Entry:
    card: Shown
    rulings: list[tuple[str, bool]]
    """Each with whether it is this project's own."""


@dataclass(frozen=True)
class Search:
    text: str
    kind: str
    players: str
    entries: list[Entry]
    kinds = tuple((kind, f"{name.capitalize()}s") for kind, name in reversed(KIND_NAMES.items()))
    longest = LONGEST_SEARCH


def search(text: str, kind: str, players: str) -> Search:
    """Every word must begin a word on the card. Cards that have them all in their name come first."""
    text, kind = text[:LONGEST_SEARCH], kind if kind in KIND_NAMES else ""
    players = players if players in ("1", "2", "3", "4", "5") else ""
    wanted = [_SPELLINGS.get(word.removesuffix("s"), word) for word in words_of(text)]
    cards = [
        Shown(card.face)
        for card in CARDS.values()
        if kind in ("", card.face.kind) and (not players or card.face.players <= int(players))
    ]
    found = sorted(
        (card for card in cards if _holds(_all_words(card), wanted)),
        key=lambda card: (not _holds(card.face.name, wanted), card.face.name),
    )
    entries = [
        Entry(card, [(each.removeprefix(_OURS), each.startswith(_OURS)) for each in card.face.rulings])
        for card in found
    ]
    return Search(text, kind, players, entries)


def _all_words(card: Shown) -> str:
    face = card.face
    passes = "pass left" if face.passes_left else ""
    return plain_text(f"{face.name} {card.kind} {card.price} {card.needs} {card.text} {passes}", ())


def _holds(text: str, wanted: list[str]) -> bool:
    words = [*words_of(text), "".join(words_of(text)[:2])]
    return all(any(word.startswith(each.removesuffix("s") or each) for word in words) for each in wanted)
