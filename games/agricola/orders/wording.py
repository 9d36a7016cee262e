"""Planned moves in words: "play clay_oven" is "buy the Clay Oven"."""

import re
from collections.abc import Callable, Iterable

from games.agricola.rules.cards import CARDS
from games.agricola.rules.goods import GOODS
from games.kit import listed

_SQUARE, _AMOUNT, _CARD = "[a-e][1-3]", rf"\d+ (?:{'|'.join(GOODS)})", "|".join(CARDS)
_WHOLE = {"done": "do no more", "start": "take the start token", "grow": "grow your family"}


def in_words(moves: Iterable[str]) -> str:
    return ", then ".join(map(worded, moves))


def worded(move: str) -> str:
    """A move that is not in canonical form keeps whatever words are unknown."""
    verb, _, rest = move.partition(" ")
    if not rest:
        return _WHOLE.get(verb, verb)
    if verb == "bake":
        # Here "cook" is no occupation.
        baked, _, cooked = rest.partition(" cook ")
        grain = re.sub(r"^\d+\b(?! grain)", r"\g<0> grain", baked)
        return f"bake {_spelt_out(grain)}" + (f" and cook {_spelt_out(cooked)}" if cooked else "")
    terms = _spelt_out(rest).replace(" return ", ", returning ")
    match verb:
        case "rooms" | "stables":
            built = verb if re.findall(_SQUARE, rest)[1:] else f"a {verb.removesuffix('s')}"
            return f"build {built} on {terms}"
        case "fence":
            return f"fence a pasture on {terms.removesuffix(' +').replace(' + ', ', another on ')}"
        case "sow":
            parts = re.split(r"(?<!\b\d) (?=(?:grain|vegetable) )", terms)
            crops = (re.sub(r"^(grain|vegetable) ", r"\1 on ", part) for part in parts)
            return f"sow {', and '.join(crops)}"
        case "play" if (card := CARDS.get(rest.partition(" ")[0])) and card.face.kind == "major":
            return f"buy {terms}"
    return f"{verb} {terms}"


def _spelt_out(terms: str) -> str:
    terms = _with_lists(terms, _CARD, lambda card: f"the {CARDS[card].full_name}")
    return _with_lists(_with_lists(terms, _SQUARE, str), _AMOUNT, str)


def _with_lists(text: str, item: str, name: Callable[[str], str]) -> str:
    """Each run of such items becomes a list in prose."""
    one = rf"\b(?:{item})\b"
    return re.sub(rf"{one}(?: {one})*", lambda run: listed(map(name, re.findall(one, run[0]))), text)
