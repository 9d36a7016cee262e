"""A position and its choices in words, for a player who has a mail and no board."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice, product
from typing import NamedTuple

import msgspec

from games.kit.board import Scene
from games.kit.events import who
from games.kit.offers import MOST_EXAMPLES, Decision, Offer
from games.kit.parameters import Arrangement, Number, OneOf, Parameter, SomeOf
from games.kit.rules import View

LISTED_IN_FULL = 36
"""An offer with more moves than this gets a few of them, and its syntax for the rest."""
SAMPLED = 4
WIDEST_DRAWING = 40


class Section(NamedTuple):
    """The title and the lines may hold the marks that `who` and `icon` make."""

    title: str
    lines: Sequence[str] = ()
    drawing: Sequence[str] = ()
    """Rows for a fixed-width font, in ASCII and narrow enough for a phone. They stand above the lines."""
    secret: bool = False
    """Only this seat can see it."""


class Entry(NamedTuple):
    move: str
    """A whole legal move."""
    gloss: str = ""
    """What it gives or costs, where the move's own words do not say."""


class Listing(NamedTuple):
    """The moves that get a number: of one offer, or of several with one verb."""

    label: str
    entries: Sequence[Entry]
    syntax: str = ""
    """How to write the offer's other moves. Empty if there are none."""
    reveals: bool = False

    @classmethod
    def of(
        cls, offer: Offer, gloss: Callable[[str], str] = lambda move: "", shortlist: Sequence[str] = ()
    ) -> "Listing":
        """`shortlist` names the legal moves that are most worth a number, if any few will not do."""
        moves = list(dict.fromkeys(shortlist)) or _few(offer.examples())
        is_whole = _can_be_listed(offer) and set(offer.examples()) <= set(moves)
        syntax = "" if is_whole else offer.syntax or " ".join([offer.verb, *map(_syntax, offer.parameters)])
        return cls(offer.label, [Entry(move, gloss(move)) for move in moves], syntax, offer.reveals)

    @classmethod
    def glossed(cls, offer: Offer, glosses: Mapping[str, str]) -> "Listing":
        """Just these moves, each with its gloss."""
        return cls.of(offer, lambda move: glosses.get(move, ""), list(glosses))


class Briefing(NamedTuple):
    sections: Sequence[Section]
    listings: Sequence[Listing]


def plain_listings(decision: Decision | None) -> list[Listing]:
    return [Listing.of(offer) for offer in decision.offers] if decision else []


def plain_facts(view: object, name: Callable[[int], str]) -> object:
    """The view's fields in words, less the reader's seat. One that ends in `_by_seat` gets the names."""
    facts = _in_words(msgspec.to_builtins(view), name)
    return {key: each for key, each in facts.items() if key != "seat"} if isinstance(facts, dict) else facts


def plain_briefing(scene: Scene[View]) -> Briefing:
    """For a game that words no briefing of its own: the view, field by field."""
    lines = list(_fields(plain_facts(scene.view, who), ""))
    return Briefing([Section("The position", lines)], plain_listings(scene.decision))


def _few(examples: list[str]) -> list[str]:
    """Neighbours differ only in their last word, so a sample is spread from the first to the last."""
    if len(examples) <= LISTED_IN_FULL:
        return examples
    return [examples[step * (len(examples) - 1) // (SAMPLED - 1)] for step in range(SAMPLED)]


def _can_be_listed(offer: Offer) -> bool:
    """Whether its examples are all its moves. They can be few and still cut short, if many are alike."""
    if offer.samples:
        return False
    values = (islice(parameter.values(), MOST_EXAMPLES + 1) for parameter in offer.parameters)
    return not any(True for _ in islice(product(*values), MOST_EXAMPLES, None))


def _syntax(parameter: Parameter) -> str:
    match parameter:
        case OneOf(choices=[only]):
            return only.id
        case OneOf():
            return parameter.name.upper()
        case Number():
            return f"{parameter.least}…{parameter.most}"
        case SomeOf() | Arrangement():
            return f"{parameter.name.upper()} …"
        case _:
            return "SQUARE …"


def _in_words(value: object, name: Callable[[int], str]) -> object:
    if isinstance(value, list | tuple):
        return [_in_words(each, name) for each in value]
    if not isinstance(value, dict):
        return value
    facts = {}
    for key, each in value.items():
        label, fact = str(key).replace("_", " "), _in_words(each, name)
        if label.endswith(" by seat") and isinstance(fact, list):
            label, fact = label.removesuffix(" by seat"), {name(seat): own for seat, own in enumerate(fact)}
        facts[label] = fact
    return facts


def _fields(value: object, name: str) -> Iterator[str]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _fields(each, f"{name} {key}".strip())
    elif isinstance(value, list | tuple) and any(isinstance(each, dict | list | tuple) for each in value):
        for number, each in enumerate(value, 1):
            yield from _fields(each, f"{name} {number}")
    elif isinstance(value, list | tuple):
        yield f"{name}: {', '.join(map(str, value)) or 'none'}"
    elif value is not None:
        yield f"{name}: {value}"
