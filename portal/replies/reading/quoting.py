"""Telling the player's words from what they quote."""

import re
from itertools import takewhile
from typing import NamedTuple

from portal.replies.reading.introductions import (
    after_separator,
    attribution_length,
    before_attribution,
    begins_whole_mail,
)
from portal.replies.reading.lines import Line
from portal.replies.reading.unclear import Unclear

OPENING = "Reply above this line to play."
CLOSING = "Sent by Turnpost."

# A mail with nothing to play ends its opening in other words.
_ANY_OPENING = "Reply above this line"
_RULE = re.compile(r"[-_=—─]{8,}")


class Passage(NamedTuple):
    """A run of lines with no quote among them."""

    lines: list[Line]
    is_surely_theirs: bool = True
    """If not, it is never played, but it may still cast doubt on a move."""


def passages(lines: list[Line]) -> list[Passage]:
    end = _start_of_our_mail(lines)
    above, found = lines[:end], [Passage([])]
    index = 0
    while index < len(above):
        line = above[index]
        if line.quoted:
            found.append(Passage([]))
        elif begins_whole_mail(above, index):
            break
        elif length := _introduction_length(above, index):
            found[-1].lines.append(Line(before_attribution(line.text)))
            if not _is_quoted(above, index + length):
                break
            index += length - 1
        elif index and above[index - 1].quoted and above[index - 1].may_run_into(line):
            # Some clients wrap a long quoted line and leave its tail without a mark.
            found += [Passage([line], is_surely_theirs=False), Passage([])]
        else:
            found[-1].lines.append(line)
        index += 1
    found.append(Passage(_afterwords(lines[index:]), is_surely_theirs=False))
    return [each for each in found if any(line.text for line in each.lines)]


def _says(lines: list[Line], index: int, sentence: str) -> bool:
    """Whether the sentence starts in this line. It may be wrapped into the next."""
    wanted, text = sentence.lower().rstrip("."), lines[index].text.lower()
    following = lines[index + 1].text[: len(wanted)].lower() if index + 1 < len(lines) else ""
    return 0 <= f"{text} {following}".find(wanted) < len(text)


def _start_of_our_mail(lines: list[Line]) -> int:
    """Where our mail begins, if it is quoted without marks. Otherwise the end."""
    marked_opening = None
    for index, line in enumerate(lines):
        if _says(lines, index, _ANY_OPENING):
            if not line.quoted:
                return _with_preheader(lines, index) if marked_opening is None else marked_opening
            marked_opening = index if marked_opening is None else marked_opening
        elif not line.quoted and _says(lines, index, CLOSING):
            if marked_opening is not None:
                return marked_opening
            return _first_introduction(lines[:index])
    return len(lines)


def _with_preheader(lines: list[Line], opening: int) -> int:
    # A client may run its introduction and our first line together.
    if _introduction_length(lines, opening):
        return opening
    written = [index for index in range(opening) if lines[index].text]
    return written[-2] if len(written) > 1 and _RULE.fullmatch(lines[written[-2]].text) else opening


def _first_introduction(lines: list[Line]) -> int:
    for index, line in enumerate(lines):
        if line.quoted or _begins_a_quote(lines, index):
            return index
    raise Unclear(
        "We could not tell your words from the mail that you quoted. "
        "Please write your move at the very top, and leave the quote whole or delete all of it."
    )


def _introduction_length(lines: list[Line], start: int) -> int:
    rest = after_separator(lines[start].text)
    if rest is None:
        return attribution_length(lines, start)
    if rest or start + 1 == len(lines):
        return 1
    return 1 + attribution_length(lines, start + 1)


def _begins_a_quote(lines: list[Line], index: int) -> bool:
    return begins_whole_mail(lines, index) or _introduction_length(lines, index) > 0


def _is_quoted(lines: list[Line], start: int) -> bool:
    upcoming = (lines[index] for index in range(start, len(lines)))
    return next((line.quoted for line in upcoming if line.text or line.quoted), False)


def _afterwords(lines: list[Line]) -> list[Line]:
    """What stands right after our mail in an unmarked quote: the player's, or part of an older mail."""
    closing = None
    for index in range(len(lines)):
        # The private note can hold our last line too, so only the last one in a mail counts.
        if _says(lines, index, CLOSING):
            closing = index
        elif closing is not None and _says(lines, index, _ANY_OPENING):
            lines = lines[:index]
            break
    if closing is None:
        return []
    following = takewhile(lambda index: not _begins_a_quote(lines, index), range(closing + 1, len(lines)))
    return [lines[index] for index in following if not lines[index].quoted]
