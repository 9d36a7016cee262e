"""Text that people type, made safe to store."""

import re

from portal.site.refusals import BadInput

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


def tidy(text: str, longest: int, what: str) -> str:
    text = _CONTROLS.sub("", text).strip()
    if len(text) > longest:
        raise BadInput(f"{what} is at most {longest} characters long; this one has {len(text)}.")
    return text
