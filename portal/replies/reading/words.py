"""Comparing words whatever their case, accents and punctuation."""

import re
import unicodedata
from collections.abc import Sequence

_ACCENTS = re.compile("[\u0300-\u036f']")
_WORD = re.compile(r"[^\W_]+")


def words(text: str) -> list[str]:
    return _WORD.findall(_ACCENTS.sub("", unicodedata.normalize("NFD", text.casefold())))


def squashed(text: str) -> str:
    """Without spaces either, which some clients drop along with the line ends."""
    return "".join(_WORD.findall(text.casefold()))


class Phrases:
    """A list of phrases, written with commas between them."""

    def __init__(self, *lists: str) -> None:
        self._known = {tuple(words(phrase)) for each in lists for phrase in each.split(",")}
        self._longest = max(map(len, self._known))
        self._first_words = {phrase[0] for phrase in self._known}

    def length_at(self, said: Sequence[str], start: int = 0) -> int:
        """The number of words in the longest phrase that begins here, or 0."""
        if start >= len(said) or said[start] not in self._first_words:
            return 0
        lengths = range(min(self._longest, len(said) - start), 0, -1)
        return next((each for each in lengths if tuple(said[start : start + each]) in self._known), 0)

    def run_at(self, said: Sequence[str], start: int = 0) -> int:
        """The number of words in all the phrases that follow one another from here."""
        end = start
        while length := self.length_at(said, end):
            end += length
        return end - start

    def is_among(self, said: Sequence[str]) -> bool:
        return any(
            self.length_at(said, start) for start, word in enumerate(said) if word in self._first_words
        )
