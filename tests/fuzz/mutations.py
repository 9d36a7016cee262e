"""Spoiling text, bytes and JSON, a little or a lot."""

from copy import deepcopy

ODD_TEXTS = [
    "", " ", "\0", "\ud800", "\udfff", "\r\n", "\t", "\x1b[2J", "\x85", "\u2028", "\u202e", "\u200b",
    "\ufeff", "\u0301", "ß", "İ", "ﷺ", "½", "²", "٣", "①", "１", "🧵", "−", "-", "_", "'", '"', "\\", "%s",
    "{0}", "<b>", ",", ";", ":", "|", "/", "+", "=", "(", ")", "@", "×", "*", ".", "->", "[@0]", "[@9]",
    "[@٣]", "[x|y]", " 0", " -0", " -1", " 99", " 1,000", " 999999", " 2147483648", "9" * 30, " a0",
    " z99", " x99 ",
]  # fmt: skip
ODD_NUMBERS = [
    -(10**30), -(2**31) - 1, -99_999, -7, -1, 0, 1, 2, 5, 7, 15, 99, 999, 9999, 99_999, 2**31, 2**63,
    10**400,
]  # fmt: skip
_ODD_VALUES = [None, True, 0.5, 1e308, "", 0, [], {}, [[]], {"": None}]


def spliced(whole, splinters, dice, longest):
    """Text or bytes with a stretch changed. One that is repeated up to `longest` finds what is quadratic."""
    start = dice.roll(len(whole) + 1)
    end = start + dice.pick([0, 0, 1, 2, 5, 12, 60])
    piece = dice.pick(splinters) if dice.roll(3) else whole[start:end]
    if piece and not dice.roll(3):
        piece *= max(dice.pick([0, longest // 100, longest // 10, longest - len(whole)]) // len(piece), 2)
    return whole[:start] + piece + whole[dice.pick([start, end, end]) :]


def spoilt_move(text, vocabulary, dice, longest):
    for _ in range(1 + dice.roll(3)):
        words, other = text.split(" "), dice.pick(vocabulary)
        at = dice.roll(len(words))
        match dice.roll(6):
            case 0:
                text = " ".join([*words[: at + 1], *other.split()[1:]])
            case 1:
                tail = " ".join(["", *words[at:]]) + dice.pick(["", ",", " 99", " and", ";"])
                text += tail * dice.pick([1, 3, 20, (longest - len(text)) // max(len(tail), 1)])
            case 2:
                text = " ".join([words[0], *dice.shuffled(words[1:] + other.split()[1:2])])
            case _:
                text = spliced(text, ODD_TEXTS, dice, longest)
        text = text[: longest + 1]
    return text


def spoilt_json(document, dice):
    """One value changed, mostly to another of its own type, which no schema would refuse."""
    document = deepcopy(document)
    places = list(_places(document))
    if not places:
        return dice.pick(_ODD_VALUES)
    holder, key = dice.pick(places)
    words = [each[at] for each, at in places if isinstance(each[at], str)]
    match dice.roll(12):
        case 0:
            del holder[key]
        case 1:
            holder[key] = deepcopy(dice.pick(_ODD_VALUES))
        case 2 if isinstance(holder, dict):
            holder[_other(key, words, dice)] = holder.pop(key)
        case _:
            holder[key] = _other(holder[key], words, dice)
    return document


def _places(node):
    for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from _places(node[key])


def _other(value, words, dice):
    match value:
        case bool():
            return not value
        case str():
            return dice.pick(words) if words and dice.roll(2) else spliced(value, ODD_TEXTS, dice, 20_000)
        case list() if value:
            return dice.pick([[], value[1:], value[::-1], value * 2, value * 20, value[:1] * 300])
        case list():
            return [dice.pick([*words[:50], *ODD_NUMBERS])] * dice.pick([1, 3, 300])
        case dict():
            return dict(list(value.items())[1:])
    return dice.pick(ODD_NUMBERS)
