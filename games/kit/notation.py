"""Reading a move: one line of text, forgiving of case, spacing, accents and names in place of ids."""

import re
import unicodedata
from collections.abc import Container, Mapping
from copy import copy

from games.kit.phrases import listed
from games.kit.words import Id, exact_phrases, matches, words_of

# Room for the longest canonical form, which replays must read, even one that names some 150 pieces.
LONGEST_MOVE = 2500
_LONGEST_NUMBER = 6
_LONGEST_SYNONYM = 4
_LONGEST_PHRASE = 8
_MOST_CHOICES_LISTED = 8
_COUNTED = re.compile(r"([a-z]+)([0-9]{1,2})")


class IllegalMove(Exception):
    """The move is refused whole. The message tells the player why, in the game's own terms."""


class Move:
    """A move, read from left to right. `str(move)` is the canonical form of what has been read."""

    def __init__(self, text: str) -> None:
        if len(text) > LONGEST_MOVE:
            raise IllegalMove(f"A move is at most {LONGEST_MOVE} characters long.")
        self._text = text
        self._unread = list(words_of(text))
        if not self._unread:
            raise IllegalMove("The move is empty.")
        self.verb = self._unread.pop(0)
        self._read = [self.verb]
        self._opening = 1
        self._spellings: list[Mapping[str, str]] = []

    def __str__(self) -> str:
        return " ".join(self._read)

    def copy(self) -> "Move":
        """To read ahead in, leaving this one unread."""
        twin = copy(self)
        twin._unread, twin._read, twin._spellings = self._unread[:], self._read[:], self._spellings[:]
        return twin

    def drop_verb(self) -> None:
        """The next word becomes the verb."""
        self.verb = self._unread.pop(0)
        self._read = [self.verb]
        self._opening += 1

    def adopt_verb(self, synonyms: Mapping[str, str]) -> None:
        """If the move opens with one of these phrases, its verb stands in for the longest."""
        words = [self.verb, *self._unread]
        for length in range(min(len(words), _LONGEST_SYNONYM), 0, -1):
            if verb := synonyms.get(" ".join(words[:length])):
                self.verb, self._read, self._unread = verb, [verb], words[length:]
                self._opening += length - 1
                return

    def respell(self, spellings: Mapping[str, str]) -> None:
        """Read each of these words as the word given for it, or pass over it if that is empty."""
        self._spellings.append(spellings)
        self._unread = _respelt(self._unread, spellings)

    def heed(self, marks: Mapping[str, str]) -> None:
        """Go back to just after the verb, and read each of these marks as the word given for it."""
        opening, self._unread = self._opening, []
        for piece in re.split(f"([{re.escape(''.join(marks))}])", unicodedata.normalize("NFKC", self._text)):
            if piece not in marks:
                self._unread += words_of(piece)[opening:]
                opening = max(0, opening - len(words_of(piece)))
            elif not opening:
                self._unread.append(marks[piece])
        for spellings in self._spellings:
            self._unread = _respelt(self._unread, spellings)

    def mentions(self, word: str) -> bool:
        """Whether this word is among those still to be read."""
        return word in self._unread

    def restate(self, canonical: str) -> None:
        """For a move that has several spellings: name the one to store."""
        self._read = [canonical]

    def peek(self) -> str | None:
        return self._unread[0] if self._unread else None

    def keyword(self, word: str) -> bool:
        """Read `word` if it comes next."""
        if self.peek() != word:
            return False
        self._read.append(self._unread.pop(0))
        return True

    def phrase(self, known: Mapping[tuple[str, ...], Id]) -> Id | None:
        """Read the longest of these phrases that comes next, if any does, as the id given for it."""
        for length in range(min(len(self._unread), _LONGEST_PHRASE), 0, -1):
            if found := known.get(tuple(self._unread[:length])):
                del self._unread[:length]
                self._read.append(found)
                return found
        return None

    def skip(self, *fillers: str) -> None:
        """Pass over any of these words that come next. They stay out of the canonical form."""
        while self._unread and self._unread[0] in fillers:
            del self._unread[0]

    def word(self, allowed: Container[str], what: str) -> str:
        """Read one of these words, spelt in full."""
        if self.peek() not in allowed:
            raise self._expected(what)
        self._read.append(self._unread.pop(0))
        return self._read[-1]

    def at_number(self) -> bool:
        digits = (self.peek() or "").removeprefix("-")
        return digits.isascii() and digits.isdigit() and len(digits) <= _LONGEST_NUMBER

    def number(self, what: str, least: int = 0) -> int:
        if not self.at_number():
            raise self._expected(what)
        value = int(self._unread.pop(0))
        if value < least:
            raise IllegalMove(f"Expected {what}, {least} or more, not {value}.")
        self._read.append(str(value))
        return value

    def one_of(self, names: Mapping[Id, str], what: str) -> Id:
        """Read an id, its name, or the start of a name that fits no other."""
        longest, exact = exact_phrases(tuple(names.items()))
        for length in range(min(len(self._unread), longest), 0, -1):
            found = matches(tuple(self._unread[:length]), names, exact)
            if len(found) > 1:
                options = listed((names[each] for each in found[:_MOST_CHOICES_LISTED]), "or")
                raise IllegalMove(f"“{' '.join(self._unread[:length])}” could mean {options}.")
            if found:
                del self._unread[:length]
                self._read.append(found[0].lower())
                return found[0]
        if 0 < len(names) <= _MOST_CHOICES_LISTED:
            what = f"{what} ({listed(names.values(), 'or')})"
        raise self._expected(what)

    def several(self, names: Mapping[Id, str], what: str) -> list[Id]:
        """Read ids to the end of the move. `3 red` and `r3` both mean `red red red`."""
        found: list[Id] = []
        # Where ids look like `d4`, a `d2` that is not among them is a mistake, and no count.
        may_abbreviate = not any(_COUNTED.fullmatch(each.lower()) for each in names)
        _, exact = exact_phrases(tuple(names.items()))
        while word := self.peek():
            times = 1
            if may_abbreviate and (short := _COUNTED.fullmatch(word)) and not matches((word,), names, exact):
                self._unread[0], times = short[1], int(short[2])
            elif self.at_number() and 0 <= int(word) < 100 and word not in names:
                times = int(self._unread.pop(0))
            found += [self.one_of(names, what)] * times
            self._read[-1:] = self._read[-1:] * times
        return found

    def each_once(self, names: Mapping[Id, str], what: str) -> list[Id]:
        """Read one id or more, to the end of the move, none of them twice."""
        found: list[Id] = []
        while self.peek() or not found:
            self.skip("and", "the")
            each = self.one_of(names, what)
            if each in found:
                raise IllegalMove(f"“{names[each]}” is named twice.")
            found.append(each)
        return found

    def end(self) -> None:
        """Call this before changing anything, so that a move with words left over is refused whole."""
        if word := self.peek():
            raise IllegalMove(f"The move makes sense up to “{self}”, but not from “{word[:30]}” on.")

    def _expected(self, what: str) -> IllegalMove:
        if word := self.peek():
            return IllegalMove(f"Expected {what}, not “{word[:30]}”.")
        return IllegalMove(f"The move stops short: expected {what}.")


def _respelt(words: list[str], spellings: Mapping[str, str]) -> list[str]:
    if spellings.keys().isdisjoint(words):
        return words
    return [each for word in words if (each := spellings.get(word, word))]
