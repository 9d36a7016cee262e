"""What a game's icons mean, as the `<desc>` of each says in its sprite."""

from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from django.template.loader import render_to_string


class Symbol(NamedTuple):
    icon: str
    name: str
    meaning: str


@cache
def symbols_in(sprite: str) -> tuple[Symbol, ...]:
    """A description reads "Name: what it means". An icon without one is decoration."""
    found = []
    for symbol in ElementTree.fromstring(f"<svg>{render_to_string(sprite)}</svg>").iter("symbol"):
        if description := symbol.findtext("desc"):
            name, _, meaning = description.partition(": ")
            found.append(Symbol(symbol.attrib["id"].removeprefix("i-"), name, meaning))
    return tuple(found)
