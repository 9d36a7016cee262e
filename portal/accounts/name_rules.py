"""What a player's name may be. Plain letters keep names easy to type and hard to imitate."""

import re
import unicodedata

from django.core.exceptions import ValidationError

LONGEST_NAME = 24
FORMER_PLAYER = "Former player"
NAME_RULE = f"Use 2 to {LONGEST_NAME} letters (a to z) or digits. Between them, . _ and - are fine too."

_SHAPE = re.compile(rf"[A-Za-z0-9][A-Za-z0-9_.-]{{0,{LONGEST_NAME - 2}}}[A-Za-z0-9]")
_SITES_WORDS = ("you", "bot", "anyone", "turnpost")
_TELLING_LENGTH = 4
# Wide letters are split, not pairs joined, so that "vw" and "wv" both meet "vvv".
_LOOK_ALIKES = str.maketrans({"0": "o", "1": "l", "i": "l", "m": "rn", "w": "vv"})


def skeleton(name: str) -> str:
    """The same for names that a reader could take for each other."""
    return name.lower().translate(_LOOK_ALIKES)


def check_spelling(name: str) -> None:
    if foreign := next((each for each in name if not each.isascii()), None):
        # It may look just like a plain letter, or like nothing at all, so it is named and not shown.
        called = unicodedata.name(foreign, "unknown").capitalize()
        raise ValidationError(f"Character {name.index(foreign) + 1} ({called}) is not allowed. {NAME_RULE}")
    if not _SHAPE.fullmatch(name):
        raise ValidationError(NAME_RULE)
    if skeleton(name) in map(skeleton, _SITES_WORDS):
        raise ValidationError("The site uses that word itself. Choose another.")
    if _run_together(name).startswith(_run_together(FORMER_PLAYER)):
        raise ValidationError("That looks like the name of a deleted account. Choose another.")


def recalls(name: str, other: str) -> bool:
    """Whether a reader would see `other` in it. A very short name is part of too many others to count."""
    letters, others = _run_together(name), _run_together(other)
    return letters == others or (len(other) >= _TELLING_LENGTH and others in letters)


def _run_together(name: str) -> str:
    return "".join(filter(str.isalnum, skeleton(name)))


validators = [check_spelling]
