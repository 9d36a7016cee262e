"""Making the cards from their data, and from the mechanisms in `powers`."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

import msgspec
from msgspec.structs import replace

from games.agricola.rules import powers
from games.agricola.rules.cards import Card
from games.agricola.rules.components import BOX, DECKS
from games.agricola.rules.faces import Face
from games.agricola.rules.powers.figures import Figures, has_figures
from games.agricola.rules.powers.power import Power


def all_cards() -> dict[str, Card]:
    mechanisms = _mechanisms()
    cards: dict[str, Card] = {}
    for face in _faces():
        if face.id in cards:
            raise ValueError(f"Two cards have the id “{face.id}”.")
        figures = [Figures(face, card=face.id)] if has_figures(face) else []
        others = [_power(face.id, dict(data), mechanisms) for data in face.powers]
        cards[face.id] = Card(face.id, face.name, face, (*figures, *others))
    return cards


def _faces() -> Iterator[Face]:
    yield from BOX.major_improvements
    for deck in DECKS:
        yield from (replace(face, kind="minor", since=deck.since) for face in deck.minor)
        yield from (replace(face, kind="occupation", since=deck.since) for face in deck.occupation)


def _mechanisms() -> dict[str, type[Power]]:
    modules = (import_module(f"{powers.__name__}.{each.name}") for each in iter_modules(powers.__path__))
    return {
        name: value
        for module in modules
        for name, value in vars(module).items()
        if isinstance(value, type) and issubclass(value, Power)
    }


def _power(card: str, data: dict[str, object], mechanisms: dict[str, type[Power]]) -> Power:
    name = str(data.pop("does", ""))
    if name not in mechanisms:
        raise ValueError(f"The card “{card}” names the mechanism “{name}”, which is not in `powers`.")
    try:
        return msgspec.convert({**data, "card": card}, mechanisms[name])
    except msgspec.ValidationError as error:
        raise ValueError(f"The card “{card}” has wrong figures for {name}: {error}.") from error
