"""Checking that what follows the moves is only a signature."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from portal.replies.reading.courtesies import (
    Courtesies,
    is_device_line,
    is_plain_name,
    without_greeting,
    without_links,
    without_smiles,
)
from portal.replies.reading.disclaimers import disclaimer_length
from portal.replies.reading.move_lines import number_in
from portal.replies.reading.remarks import is_afterthought, is_correction, is_postscript, is_remark
from portal.replies.reading.words import words

_DELIMITER = "--"
_MOST_WORDS_OF_A_TITLE = 5
_MOST_LINES_BEFORE_CONTACT = 5
_LONGEST_UNSPACED = 30

_PHONE = re.compile(
    r"(\+ ?|\(|\b0)\d[\d ()./-]{5,20}\d|\b\d{3}[.-]\d{4}\b|\b\d{3} \d{3} \d{3,4}\b|\b\d{7,}"
    r"|(?i:\b(tel|tél|tlf|telefon|telephone|phone|mob|mobile?|cell|fax|work|home|[tmfp]))"
    r"\W{1,3}\d[\d .-]{4,20}\d"
)
_EXTENSION = re.compile(r"\b(ext|extension|x|durchwahl|poste)\.? ?\d+", re.IGNORECASE)
_ONLINE = re.compile(r"\w@\w|https?://|\bwww\.|\w\.(com|org|net|edu|io|co\.uk|de|fr|nl|es|it|se|pl|eu)\b")
_POSTCODE = re.compile(
    r"(^|[,|·] )([A-Z]{1,2}-)?(\d{4,6}|\d\d-\d{3}|\d{3} \d\d|\d{4}-\d{3}) [^\W\d_a-z]"
    r"|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b|\b[A-Z]{2},? \d{5}\b|〒"
)
_STREET = re.compile(
    r"\b(street|st|road|rd|avenue|ave|lane|way|drive|close|square|court|terrace|crescent|gardens|boulevard|blvd"
    r"|floor|suite|unit|flat|building|box|postfach|rue|chemin|calle|avenida|plaza|via|viale|piazza|rua|ul"
    r"|ул|улица|проспект)\b|(straße|strasse|str\.|weg|platz|gasse|allee|straat|laan|plein|gracht|gatan|vägen)(?!\w)"
    r"|丁目|[区區路]",
    re.IGNORECASE,
)
_ADDRESS_LIKE_A_MOVE = re.compile(r"\bplace (de|du|des|saint)\b|^room \d+\b|^work:", re.IGNORECASE)
_POST = re.compile(
    r"(^|, )\w+ (engineer|manager|director|officer|analyst|consultant|developer|specialist|coordinator)\b"
    r"|\b(department|university|limited|ltd|inc|llc|plc|gmbh)\b",
    re.IGNORECASE,
)
_HOURS = re.compile(r"\d\d?([:.]\d\d)? ?([ap]m)? ?(-|–|to) ?\d\d?([:.]\d\d)? ?([ap]m)?", re.IGNORECASE)
_WEEKDAY = re.compile(r"\b(mon|tues?|wed|thu|fri|sat|sun|mo|fr)(\b|day)", re.IGNORECASE)
_SMALL_NUMBER = re.compile(r"(?<![\da-zA-Z])\d{1,3}(?![\da-zA-Z])")
_SPELT_NUMBER = re.compile(r"((number|option|choice) )?(one|two|three|four|five|six|seven|eight|nine|ten)")
_REFUSAL = re.compile(r"(no|not|non|nee|nej|nao|nie|stop|dont|or|oder|ou)\b")
_ABBREVIATION = re.compile(r"(?<=[\w,] )(IT|ID|ME)\b|^IT\b|, OR\b|\bI\.")
_BESIDE_THE_POINT = re.compile(r"(?<!\S)\S*[@./]\w\S*|\b(me|or)\b")
_DECORATION = re.compile(r"[\s_=*~#+.·•|—–─━-]*")


def is_decoration(text: str) -> bool:
    """Whether it is a rule, a picture or a smile."""
    return bool(_DECORATION.fullmatch(without_smiles(without_links(text))))


def _has_contact(text: str) -> bool:
    return bool(_PHONE.search(text) or _ONLINE.search(text) or _POSTCODE.search(text))


class Signatures:
    def __init__(self, is_move: Callable[[str], bool], courtesies: Courtesies) -> None:
        self._is_move = is_move
        self._courtesies = courtesies

    def begins_at(self, lines: Sequence[str], start: int) -> bool:
        """Whether a signature begins here, with no farewell before it."""
        text = lines[start]
        if is_decoration(text) or is_device_line(text) or disclaimer_length(lines, start):
            return True
        if self._is_move(text) or not self._fits(lines, start, is_delimited=False):
            return False
        if self._courtesies.mentions_name(text) or _has_contact(text):
            return not text[0].islower() or " " not in text
        stands_apart = start == 0 or not lines[start - 1]
        paragraph = takewhile(bool, lines[start : start + _MOST_LINES_BEFORE_CONTACT])
        return stands_apart and not text[0].islower() and any(map(_has_contact, paragraph))

    def stray_line(self, lines: Sequence[str]) -> str | None:
        """The first line that could be more than a signature."""
        index, is_delimited = 0, False
        while index < len(lines):
            is_delimited = is_delimited or lines[index] == _DELIMITER
            length = disclaimer_length(lines, index)
            if not (length or self._fits(lines, index, is_delimited)):
                return lines[index]
            index += length or 1
        return None

    def _fits(self, lines: Sequence[str], index: int, is_delimited: bool) -> bool:
        text = without_smiles(without_links(lines[index]))
        if is_decoration(text) or is_device_line(text):
            return True
        if self._courtesies.is_farewell(text) or self._courtesies.is_name(text):
            return True
        has_verb = any(self._is_move(part) for part in _clauses(text))
        if is_delimited:
            return not self._is_second_thought(text, has_verb)
        if self._is_plainly_more(text):
            return False

        if _SMALL_NUMBER.search(text):
            if _is_address(text, lines[max(0, index - 1) : index + 3], has_verb) or _is_opening_hours(text):
                return True
            if _SMALL_NUMBER.search(_POSTCODE.sub("", _EXTENSION.sub("", _PHONE.sub("", text)))):
                return False
        if _has_contact(text):
            return not _is_talk(_BESIDE_THE_POINT.sub("", text))
        if has_verb:
            return bool(_POST.search(text)) and _is_capitalised(text) and not is_remark(text)
        return _is_title(text, any(map(_has_contact, lines[max(0, index - 3) : index + 4])))

    def _is_second_thought(self, text: str, has_verb: bool) -> bool:
        """Below "--" a mail program adds the same motto to every reply, so only the unmistakable counts."""
        if is_postscript(text) or number_in(text) is not None or (text[0].isdigit() and is_remark(text)):
            return True
        if text[0].islower() and (self._is_move(text) or is_afterthought(text)):
            return True
        return is_correction(text) and (has_verb or bool(_SMALL_NUMBER.search(text)))

    def _is_plainly_more(self, text: str) -> bool:
        said = " ".join(words(text))
        if is_correction(text) or is_afterthought(text) or _SPELT_NUMBER.fullmatch(said):
            return True
        if _REFUSAL.match(said) and not (_STREET.search(text) and text.startswith("No. ")):
            return True
        return number_in(self._courtesies.without_farewell(without_greeting(text))) is not None


def _clauses(text: str) -> list[str]:
    """The line, and what follows a first word or two: "Thanks, pass" holds a move too."""
    return [text, *re.split(r"[,:.!] | [–—-] |^\W?\d+\W+", text, maxsplit=1)[1:]]


def _is_address(text: str, neighbours: Sequence[str], has_verb: bool) -> bool:
    if _is_talk(text):
        return False
    if has_verb:
        return bool(_ADDRESS_LIKE_A_MOVE.search(text))
    return bool(_STREET.search(text)) or (_is_capitalised(text) and any(map(_has_contact, neighbours)))


def _is_talk(text: str) -> bool:
    return is_remark(_ABBREVIATION.sub("", text))


def _is_opening_hours(text: str) -> bool:
    return bool(_WEEKDAY.search(text) and _HOURS.search(text))


def _is_capitalised(text: str) -> bool:
    long_words = re.findall(r"[^\W\d_]{4,}", text)
    return bool(long_words) and not any(word[0].islower() for word in long_words)


def _is_title(text: str, is_near_contact: bool) -> bool:
    """Whether it has the shape of a name, a post or a firm, and not that of a sentence."""
    letters = [each for each in text if each.isalpha()]
    if not letters:
        return any(each.isdigit() for each in text)
    if re.fullmatch(r"\(?(pronouns: )?(she|he|they)(/\w+){1,2}\)?", text, re.IGNORECASE):
        return True
    if _is_talk(text):
        return False
    if letters[0].lower() == letters[0].upper():
        return len(text) <= _LONGEST_UNSPACED and not text.endswith((".", "!"))
    is_short = len(text.split()) <= _MOST_WORDS_OF_A_TITLE and not text.endswith((".", "!"))
    is_short = is_short and (is_near_contact or bool(_POST.search(text)))
    return is_short or " " not in text or _is_capitalised(text) or is_plain_name(text)
