"""A body as tidy lines, each marked as quoted or not."""

import re
from typing import NamedTuple

from portal.replies.reading.mime import Body
from portal.replies.reading.unclear import TOO_LONG, Unclear

MOST_TEXT_LINES = 5000

_NARROWEST_WRAP = 65
_WIDEST_WRAP = 80
_LONGEST_SMTP_LINE = range(900, 1000)
_INVISIBLE = "\u00ad\u034f\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\u20e3\ufe0f\ufeff\ufffc"
# Not NFKC, which would read "1²" as 12.
_PLAIN_FORMS = str.maketrans(
    {
        **{chr(wide): chr(wide - 0xFEE0) for wide in range(0xFF01, 0xFF5F)},
        **{chr(ord("①") + index): f"({index + 1})" for index in range(20)},
        **dict.fromkeys(_INVISIBLE, ""),
        "。": ".",
        "、": ",",
        "’": "'",
    }
)
_LINE_END = re.compile("\r\n|[\r\n\u2028\u2029]")


class Line(NamedTuple):
    text: str
    quoted: bool = False
    width: int = 0
    """Its length as sent, if the client may have broken it to fit without saying so."""

    def may_run_into(self, following: "Line") -> bool:
        """Whether the next line's first word would not have fitted on this one."""
        if not (self.text and following.text):
            return False
        if self.width > _WIDEST_WRAP:
            return self.width in _LONGEST_SMTP_LINE
        first_word = following.text.partition(" ")[0]
        return self.width >= _NARROWEST_WRAP // 2 and self.width + 1 + len(first_word) > _NARROWEST_WRAP


def tidy_line(text: str, quoted: bool = False, width: int = 0) -> Line:
    text = " ".join(text.translate(_PLAIN_FORMS).split())
    return Line(text.lstrip("> "), quoted or text.startswith(">"), width)


def plain_lines(body: Body) -> list[Line]:
    sent = _LINE_END.split(body.text)
    if len(sent) > MOST_TEXT_LINES:
        raise Unclear(TOO_LONG)
    if body.is_flowed:
        return _unflowed(sent, body.deletes_space)
    return [tidy_line(each, width=len(each.rstrip())) for each in sent]


def _unflowed(sent: list[str], deletes_space: bool) -> list[Line]:
    """RFC 3676: a line that ends in a space goes on in the next one that is quoted as deeply."""
    joined: list[tuple[int, list[str]]] = []
    flows = False
    for line in sent:
        depth = len(line) - len(line.lstrip(">"))
        text = line[depth:].removeprefix(" ")
        if not (flows and joined[-1][0] == depth and text != "-- "):
            joined.append((depth, []))
        flows = text.endswith(" ") and text != "-- "
        joined[-1][1].append(text[:-1] if flows and deletes_space else text)
    return [tidy_line("".join(pieces), quoted=depth > 0) for depth, pieces in joined]
