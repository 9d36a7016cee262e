"""Telling an order from a move, and opening it to be read."""

from collections.abc import Mapping

from games.kit.notation import IllegalMove, Move
from games.kit.words import words_of

ORDER = "order"
"""The word that opens an order, wherever a move could be written."""
LONGEST_ORDER = 600


def is_order(text: str) -> bool:
    return words_of(text[:LONGEST_ORDER])[:1] == (ORDER,)


def after_order(text: str, synonyms: Mapping[str, str]) -> Move:
    """The words after "order", of a whole order or a draft. Raises IllegalMove."""
    if not is_order(text):
        raise IllegalMove("Start an order with the word “order”.")
    move = Move(text)
    if move.peek() is None:
        raise IllegalMove("The order stops short: say what it is to do.")
    move.drop_verb()
    move.adopt_verb(synonyms)
    return move
