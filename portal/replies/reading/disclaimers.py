"""Recognising the small print that a firm adds to its mail."""

import re
from collections.abc import Sequence

from portal.replies.reading.move_lines import number_in
from portal.replies.reading.remarks import is_correction

_SHORTEST_WRAPPED = 45
_MOST_LINES = 40
_OPENING_LENGTH = 20

_LEGAL = re.compile(
    r"confiden[tcz]|privileg|intended|recipient|addressee|prohibited|unauthori[sz]ed|disclos|disclaim|liabil"
    r"|notify|sender|virus|viren|unlawful|registered (in|office|number)|company (no|number)|personal data"
    r"|privacy|opinions|views expressed|environment|printing|attachment|scanned|vertraulich|adressat"
    r"|empfänger|absender|unbefugt|gestattet|geschäftsführ|amtsgericht"
    r"|registergericht|\bhrb\b|destinat[aá]|expéditeur|interdit"
    r"|remitente|prohibid|riservat|mittente|vietat|vertrouwelijk|geadresseerde|afzender|remetente"
    r"|proibid|poufn|adresat|nadawc|mottagar|avsändar|конфиденциал|получател|отправител"
    r"|機密|宛先|削除|保密|收件人|删除",
    re.IGNORECASE,
)
_MAIL = re.compile(
    r"\b(this|diese|ce|cet|este|esta|questo|questa|dit|deze) (e-?mail|mess|mens|nachr|beri|cou)"
)
_GAME = re.compile(r"\b(play|move|turn|choice)\b")
_SENTENCE_END = (".", "!")


def disclaimer_length(lines: Sequence[str], start: int) -> int:
    """How many lines from here make up a paragraph of small print. It is 0 if they do not."""
    first = lines[start]
    is_long = len(first) >= _SHORTEST_WRAPPED
    if not (
        _LEGAL.search(first) or (is_long and re.search(r"(?i)mail|mess|mens|inform|nachricht|commun", first))
    ):
        return 0

    paragraph = [first]
    for line in lines[start + 1 : start + _MOST_LINES]:
        if not _continues(paragraph[-1], line):
            break
        paragraph.append(line)
    text = " ".join(paragraph).lower()
    signs = len({each[0] for each in _LEGAL.finditer(text)}) + bool(_MAIL.search(text))
    sentences = re.split(r"(?<=[.!?]) ", text)
    if signs < 2 or _GAME.search(text) or _is_aside(sentences[0]) or _is_aside(sentences[-1]):
        return 0
    return len(paragraph)


def _continues(previous: str, line: str) -> bool:
    if len(previous) < _SHORTEST_WRAPPED or not line or number_in(line) is not None:
        return False
    if previous.endswith(_SENTENCE_END):
        return not _is_aside(line) and bool(_LEGAL.search(line))
    return True


def _is_aside(sentence: str) -> bool:
    """Whether a player may have typed it at one end of the small print."""
    return is_correction(sentence[:_OPENING_LENGTH]) or bool(re.match(r"\W?\d{1,3}\b", sentence))
