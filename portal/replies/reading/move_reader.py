"""Finding the moves in what a player wrote, between a greeting and a signature."""

import re
from collections.abc import Callable, Iterable

from portal.replies.reading.courtesies import (
    Courtesies,
    ends_in_please,
    is_plain_name,
    without_greeting,
    without_smiles,
)
from portal.replies.reading.lines import Line
from portal.replies.reading.move_lines import NOT_UNDERSTOOD, may_take_back, move_in, number_in
from portal.replies.reading.quoting import Passage
from portal.replies.reading.signatures import Signatures, is_decoration
from portal.replies.reading.unclear import TOO_LONG, Unclear
from portal.replies.reading.words import words

MOST_LINES = 30

_MOST_OWN_LINES = 200
_LONGEST_OWN_TEXT = 12_000
_LONGEST_LINE = 3000
_STRUCK = re.compile("[\u0335-\u0338]")

_NO_MOVE = (
    "We found no move in your reply. Please write a choice's number or your moves at the very top, "
    "above the whole of the quoted mail."
)
_AFTER_SIGNING = (
    "{line} comes after your sign-off, and we were not sure whether it is part of your move. "
    "Please send your moves first. If that line is in your signature, put a line “--” above it."
)
_IN_THE_QUOTE = (
    "{line} stands in or below the quoted mail, and we were not sure whether it is part of your move. "
    "Please write all your moves in one place, at the very top."
)
_WRAPPED = (
    "{line} could be a move of its own or the end of the long line before it. "
    "Please leave an empty line between moves, or send a long move with wrapping turned off or as HTML."
)


class MoveReader:
    def __init__(self, is_move: Callable[[str], bool], names: Iterable[str]) -> None:
        self._is_move = is_move
        self._courtesies = Courtesies(names)
        self._signatures = Signatures(is_move, self._courtesies)

    def moves(self, passages: list[Passage]) -> list[int | str]:
        _check([line.text for passage in passages for line in passage.lines if line.text])
        moves: list[int | str] = []
        for lines, is_surely_theirs in passages:
            if is_surely_theirs and not moves:
                moves = self._read(_without_gaps(lines))
            elif stray := self._signatures.stray_line([line.text for line in _without_gaps(lines)]):
                raise Unclear(_IN_THE_QUOTE, stray)
        if not moves:
            raise Unclear(_NO_MOVE)
        if len(moves) > MOST_LINES:
            raise Unclear(f"A reply can hold up to {MOST_LINES} moves, and yours has {len(moves)}.")
        return moves

    def _read(self, lines: list[Line]) -> list[int | str]:
        texts = [line.text for line in lines]
        moves: list[int | str] = []
        earlier, index = "", 0
        while index < len(lines):
            text = without_smiles(texts[index])
            if not moves:
                text = self._after_greeting(text)
            if not text:
                index += 1
                continue
            if self._signs_off(text, is_first=not moves):
                break

            said = self._without_farewell(text)
            if move_in(said, self._is_move) is None:
                if self._signatures.begins_at(texts, index):
                    break
                raise Unclear(NOT_UNDERSTOOD, texts[index])
            text, index = self._unwrapped(text, lines, index)
            said = self._without_farewell(text)
            move = move_in(said, self._is_move)
            if move is None or (earlier and may_take_back(said, earlier)):
                raise Unclear(NOT_UNDERSTOOD, text)
            moves.append(move)
            earlier = said
            if said != text and not ends_in_please(text):
                break

        if stray := self._signatures.stray_line(texts[index:]):
            raise Unclear(_AFTER_SIGNING, stray)
        return moves

    def _after_greeting(self, text: str) -> str:
        rest = without_greeting(text)
        is_addressed = text.removesuffix(rest).rstrip()[-1:].isalpha()
        if not is_addressed or self._is_move(rest) or number_in(rest) is not None:
            return rest
        name, _, after = rest.partition(",")
        return after.strip() if is_plain_name(name) or self._courtesies.is_name(name) else rest

    def _signs_off(self, text: str, is_first: bool) -> bool:
        if self._courtesies.is_farewell(text):
            return True
        farewell, _, name = text.rpartition(",")
        if self._courtesies.is_farewell(farewell) and is_plain_name(name):
            return True
        if not self._courtesies.is_name(text):
            return False
        if not self._is_move(text) or len(words(text)) > 1:
            return True
        if is_first:
            return False
        raise Unclear(
            "{line} could be your name or a move. Please leave your name out, or put “--” above it.", text
        )

    def _without_farewell(self, text: str) -> str:
        said = self._courtesies.without_farewell(text)
        # "No thanks" is a move as it stands.
        return text if words(said) == ["no"] else said

    def _unwrapped(self, text: str, lines: list[Line], index: int) -> tuple[str, int]:
        """The whole of a move that begins in this line, and the index of the line after it."""
        index += 1
        while index < len(lines) and lines[index - 1].may_run_into(lines[index]):
            following = without_smiles(lines[index].text)
            if is_decoration(following) or self._courtesies.is_farewell(following):
                break
            said = self._without_farewell(following)
            if self._is_move(said) or number_in(said) is not None or self._courtesies.is_name(said):
                raise Unclear(_WRAPPED, following)
            text = f"{text} {following}"
            index += 1
        return text, index


def _check(texts: list[str]) -> None:
    lengths = [len(text) for text in texts]
    if (
        len(texts) > _MOST_OWN_LINES
        or sum(lengths) > _LONGEST_OWN_TEXT
        or max(lengths, default=0) > _LONGEST_LINE
    ):
        raise Unclear(TOO_LONG)
    for text in texts:
        if _STRUCK.search(text):
            raise Unclear(
                "Some of {line} is struck through. Please send just the moves that you mean.",
                _STRUCK.sub("", text),
            )


def _without_gaps(lines: list[Line]) -> list[Line]:
    """With one empty line wherever there were several."""
    return [line for index, line in enumerate(lines) if line.text or (index and lines[index - 1].text)]
