"""From a mail's bytes to the moves in it."""

from collections.abc import Callable, Iterable

from portal.replies.reading.courtesies import without_links
from portal.replies.reading.html_lines import html_lines, without_images
from portal.replies.reading.lines import MOST_TEXT_LINES, Line, plain_lines
from portal.replies.reading.mime import Body, bodies
from portal.replies.reading.move_reader import MoveReader
from portal.replies.reading.quoting import Passage, passages
from portal.replies.reading.unclear import TOO_LONG, Unclear
from portal.replies.reading.words import squashed

_LONGEST_TEXT = 250_000
_MOST_TAGS = 12_000

_TWO_VERSIONS = (
    "Your reply came as both HTML and plain text, and the two do not say the same. "
    "Please send your move again, in a fresh reply."
)


def read_moves(raw: bytes, is_move: Callable[[str], bool], names: Iterable[str]) -> list[int | str]:
    """One item for each move that the player wrote: a choice's number, or a line in the notation.

    `is_move` says whether a line opens with one of the game's verbs, and `names` are the player's own.
    Raises Unclear unless there is at least one move, and no doubt about any.
    """
    reader = MoveReader(is_move, names)
    rich, plain = bodies(raw)
    shown = _lines(rich)
    if rich == plain:
        return reader.moves(_passages(shown))
    text = squashed("".join(line.text for lines in shown for line in lines))
    if not text:
        return reader.moves(_passages(_lines(plain)))

    # The HTML is what the player saw. Clients wrap and garble the plain text, so it only serves as a check.
    moves = reader.moves(_passages(shown))
    try:
        others = reader.moves(_passages(_lines(plain)))
    except Unclear as doubt:
        fault = without_links(doubt.line)
        if (is_move(fault) or any(map(str.isdigit, fault))) and squashed(fault) not in text:
            raise Unclear(_TWO_VERSIONS) from doubt
        return moves
    if squashed("".join(map(str, moves))) != squashed("".join(map(str, others))):
        raise Unclear(_TWO_VERSIONS)
    return moves


def _lines(parts: list[Body]) -> list[list[Line]]:
    texts = [without_images(part.text) if part.is_html else part.text for part in parts]
    if sum(map(len, texts)) > _LONGEST_TEXT or sum(text.count("<") for text in texts) > _MOST_TAGS:
        raise Unclear(TOO_LONG)
    found = [
        html_lines(text) if part.is_html else plain_lines(part)
        for part, text in zip(parts, texts, strict=True)
    ]
    if sum(map(len, found)) > MOST_TEXT_LINES:
        raise Unclear(TOO_LONG)
    return found


def _passages(parts: list[list[Line]]) -> list[Passage]:
    """Text after the first part may be the rest of the letter, or a file that was shown in it."""
    first, *others = [lines for lines in parts if any(line.text for line in lines)] or [[]]
    return passages(first) + [Passage(each.lines, False) for lines in others for each in passages(lines)]
