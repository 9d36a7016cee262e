"""Reading one line as a choice's number or as a move in the notation."""

import re
from collections.abc import Callable

from games.kit.orders.reading import is_order
from portal.replies.reading.remarks import is_remark
from portal.replies.reading.unclear import Unclear
from portal.replies.reading.words import words

_MARKS = "*_`\"'“”„‘«»「」 "
_BULLET = re.compile(r"^[-•·–] ")
_NUMBER = re.compile(
    r"((choice|option|number|move|nummer|wahl|zug|numéro|choix|número|numero|opción|opzione|scelta|keuze|optie"
    r"|opção|opcja|numer|val|alternativ|номер|вариант|选项|选|第):? ?|(no\.|nr\.?|n\.?[°º]|№) ?)?"
    r"#? ?[*_]{0,2}[(\[]?(?P<number>\d{1,3})[)\]]?[*_]{0,2}(番|号)?( ?[.,;]| ?!{1,3}|\.\))?",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"[#(*]?\d{1,3}\b[\s.):*–—(-]+(?P<rest>[^\W\d].*)")
_NOTATION = re.compile(r"[^\W\d_][\w\s\u0300-\u0332,.;:!+&/()'\"“”‘*×−–—-]*")
_WORDS_OF_ORDERS = re.compile(
    r"(?i)^order\W+cancel\b|\b(if i win|if|or|it|is|me|never|else|otherwise|prefer|until|this)\b"
)
_DECLINING = (["no"], ["no", "thanks"], ["no", "thank", "you"])
_TAKING_BACK = ("undo", "back")

NOT_UNDERSTOOD = (
    "We were not sure what you meant by {line}. "
    "Please send just a choice's number or your moves, one to a line, with no other remarks."
)


def number_in(text: str) -> int | None:
    found = _NUMBER.fullmatch(_bare(text))
    return int(found["number"]) if found else None


def move_in(text: str, is_move: Callable[[str], bool]) -> int | str | None:
    """None if the line is not meant as a move at all."""
    if (number := number_in(text)) is not None:
        return number
    bare = _bare(text)
    if (listed := _NUMBERED.match(bare)) and is_move(listed["rest"]):
        raise Unclear(
            "{line} has both a number and a move, and they might not agree. "
            "Please send either the number alone or the move alone.",
            text,
        )
    if not is_move(bare):
        return None

    said = words(bare)
    if said[:1] == ["no"]:
        is_plain = said in _DECLINING and "?" not in bare
    else:
        is_plain = not is_remark(_without_own_words(bare)) and ".." not in bare
    if not (is_plain and _NOTATION.fullmatch(bare)):
        hint = " If a card or a space has “or” in its name, give it as the list does." if "or" in said else ""
        raise Unclear(NOT_UNDERSTOOD + hint, text)
    return _bare(bare.rstrip(".,;! "))


def may_take_back(text: str, earlier: str) -> bool:
    """Whether a line that is a move by itself may be meant to cancel the line before it."""
    said, before = words(text), words(earlier)
    if said[0] in _TAKING_BACK:
        return before[0] not in _TAKING_BACK
    # "No. 4" after "3" may well be "No, 4".
    return said == ["no"] or (said[0] == "no" and said not in _DECLINING and before[0] != "no")


def _without_own_words(text: str) -> str:
    """Some words of talk belong to the notation, above all to that of orders, which have conditions."""
    return _WORDS_OF_ORDERS.sub("", text) if is_order(text) else re.sub(r"(?i)^undo\b", "", text)


def _bare(text: str) -> str:
    return re.sub(r"[*_`\"”“»」]{1,3}(?=[.!]$)", "", _BULLET.sub("", text)).strip(_MARKS)
