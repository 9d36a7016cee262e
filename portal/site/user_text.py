"""Text that people type, made safe to store."""

import re
import unicodedata

from portal.site.refusals import BadInput

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


def tidy(text: str, longest: int, what: str) -> str:
    text = _CONTROLS.sub("", text).strip()
    if len(text) > longest:
        raise BadInput(f"{what} is at most {longest} characters long; this one has {len(text)}.")
    return text if visible(text).strip() else ""


def visible(text: str) -> str:
    """Without the characters of no width that pasting brings along."""
    return "".join(each for each in text if unicodedata.category(each) != "Cf")


def whole_number(text: str) -> int | None:
    """From an address or a hidden field. One of over nine digits is taken as the largest of nine."""
    if not (text.isascii() and text.isdigit()):
        return None
    return int(text) if len(text) <= 9 else 999_999_999
