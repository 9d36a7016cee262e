"""Splitting a text into plain words, and finding the names that some words could mean."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias, TypeVar

_LONGEST_REMEMBERED = 60
_WORD = re.compile(r"(?<![\w-])-\d+|[^\W_]+")
_PUNCTUATION = str.maketrans({"'": "", "’": "", "\N{MINUS SIGN}": "-"})
_THOUSANDS = re.compile(r"(?<=\b\d)[,.](?=\d{3}\b)")

Id = TypeVar("Id", bound=str)
_Places: TypeAlias = Mapping[tuple[str, ...], Sequence[int]]
"""Places among the names, and not ids: as a key, an enum's member is the same as its string."""


def words_of(text: str) -> tuple[str, ...]:
    """Long texts are not remembered, or whoever sends them could fill the memory."""
    return _remembered_words(text) if len(text) <= _LONGEST_REMEMBERED else _words(text)


def _words(text: str) -> tuple[str, ...]:
    letters = unicodedata.normalize("NFKD", text).casefold()
    if not letters.isascii():
        letters = "".join(each for each in letters if unicodedata.category(each) not in ("Mn", "Cf"))
    return tuple(_WORD.findall(_THOUSANDS.sub("", letters.translate(_PUNCTUATION))))


_remembered_words = lru_cache(maxsize=2048)(_words)


@lru_cache(maxsize=512)
def exact_phrases(names: tuple[tuple[str, str], ...]) -> tuple[int, _Places]:
    """The most words in an id or a name, and what each of them stands for."""
    exact: dict[tuple[str, ...], list[int]] = {}
    for place, pair in enumerate(names):
        for phrase in set(map(words_of, pair)):
            exact.setdefault(phrase, []).append(place)
    return max(map(len, exact), default=0), exact


def matches(phrase: tuple[str, ...], names: Mapping[Id, str], exact: _Places) -> list[Id]:
    if places := exact.get(phrase):
        return list(map(list(names).__getitem__, places))
    return [each for each in names if _begins(words_of(names[each]), phrase)]


def _begins(name: tuple[str, ...], phrase: tuple[str, ...]) -> bool:
    """Only a phrase of one word may stop in mid-word: a later word may belong to the next argument."""
    if name[:1] == ("the",) and phrase[0] != "the":
        name = name[1:]
    if len(phrase) == 1:
        return phrase[0].isalpha() and "".join(name).startswith(phrase[0])
    return name[: len(phrase)] == phrase
