"""Finding the text of a mail among its parts."""

import codecs
from contextlib import suppress
from email import errors, message_from_bytes, policy
from email.headerregistry import BaseHeader, HeaderRegistry
from email.message import Message
from typing import NamedTuple

from portal.replies.reading.unclear import TOO_LONG, UNREADABLE, Unclear

LARGEST_MAIL = 1_000_000
_MOST_RAW_LINES = 30_000
_MOST_PARTS = 50
_DEEPEST_PART = 8
_LONGEST_HEADER = 1000
_LONGEST_HEADERS = 8000

PARSER_FAULTS = (
    *(ArithmeticError, AssertionError, AttributeError, LookupError, RecursionError, TypeError, ValueError),
    *(UnboundLocalError, errors.MessageError),
)
"""The standard library's parsers promise to note defects and go on, but on odd input they raise these."""

# Clients name the older charset and then use the additions to it.
_SUPERSETS = {"gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932", "iso8859-1": "cp1252"}
_WIDE_CHARSETS = ("utf", "gb", "big5", "euc", "shift", "ks_c")
_NOT_CHARSETS = ("punycode", "idna", "unicode-escape", "raw-unicode-escape")
_SIGNS_OF_DAMAGE = (
    errors.InvalidBase64LengthDefect,
    errors.InvalidBase64CharactersDefect,
    errors.CloseBoundaryNotFoundDefect,
)


class Body(NamedTuple):
    text: str
    is_html: bool
    is_flowed: bool
    deletes_space: bool


class _Headers(HeaderRegistry):
    """Parses each of one mail's headers once, and only so many: the parser is slow, and asked often."""

    def __init__(self) -> None:
        super().__init__()
        self._parsed: dict[tuple[str, str], BaseHeader] = {}
        self._length = 0

    def __call__(self, name: str, value: str) -> BaseHeader:
        if (name, value) not in self._parsed:
            self._length += len(value)
            if len(value) > _LONGEST_HEADER or self._length > _LONGEST_HEADERS:
                raise Unclear(UNREADABLE)
            self._parsed[name, value] = super().__call__(name, value)
        return self._parsed[name, value]


def bodies(raw: bytes) -> tuple[list[Body], list[Body]]:
    """The mail's text as a client that prefers HTML shows it, and as one that prefers plain text does."""
    if len(raw) > LARGEST_MAIL or raw.count(b"\n") + raw.count(b"\r") - raw.count(b"\r\n") > _MOST_RAW_LINES:
        raise Unclear(TOO_LONG)
    try:
        mail = _parse(raw.removeprefix(codecs.BOM_UTF8))
        return _shown(mail, prefer_html=True), _shown(mail, prefer_html=False)
    except PARSER_FAULTS as fault:
        raise Unclear(UNREADABLE) from fault


def _parse(raw: bytes) -> Message:
    depths: dict[int, int] = {}

    class Part(Message):
        """Stops the parser early, as it compares every line with the boundary of every open part."""

        def attach(self, payload: Message | str) -> None:
            depths[id(payload)] = depth = depths.get(id(self), 0) + 1
            if depth > _DEEPEST_PART or len(depths) > _MOST_PARTS:
                raise Unclear(UNREADABLE)
            super().attach(payload)

    return message_from_bytes(raw, Part, policy=policy.default.clone(header_factory=_Headers()))


def _shown(part: Message, prefer_html: bool) -> list[Body]:
    if part.get_content_disposition() == "attachment" or part.get_filename():
        return []
    kind = part.get_content_type()
    if kind in ("text/plain", "text/html"):
        body = _body(part)
        return [body] if body.text.strip() else []
    if part.get_content_maintype() != "multipart" or not part.is_multipart():
        return []

    _check_whole(part)
    children = [_shown(each, prefer_html) for each in part.get_payload() if isinstance(each, Message)]
    if kind == "multipart/alternative":
        versions = [each for each in children if each]
        preferred = [each for each in versions if any(body.is_html for body in each) == prefer_html]
        return next(iter(preferred or versions), [])
    return [body for each in children for body in each]


def _body(part: Message) -> Body:
    content = part.get_payload(decode=True)
    if not isinstance(content, bytes):
        raise Unclear(UNREADABLE)
    _check_whole(part)
    return Body(
        text=_decoded(content, part.get_content_charset("utf-8")),
        is_html=part.get_content_subtype() == "html",
        is_flowed=str(part.get_param("format")).lower() == "flowed",
        deletes_space=str(part.get_param("delsp")).lower() == "yes",
    )


def _check_whole(part: Message) -> None:
    if any(isinstance(each, _SIGNS_OF_DAMAGE) for each in part.defects):
        raise Unclear(UNREADABLE)


def _decoded(content: bytes, declared: str) -> str:
    # Text in a charset of single bytes is hardly ever valid UTF-8 by chance, so that outweighs the label.
    trusts_label = content.isascii() or declared.startswith(_WIDE_CHARSETS)
    for charset in (declared, "utf-8") if trusts_label else ("utf-8", declared):
        with suppress(LookupError, ValueError):
            if (name := codecs.lookup(charset).name) not in _NOT_CHARSETS:
                return content.decode(_SUPERSETS.get(name, name))
    return content.decode("cp1252", "replace")
