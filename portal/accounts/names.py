"""What a player's name may be. Plain letters keep names easy to type and hard to imitate."""

import re
import unicodedata

from django.core.exceptions import ValidationError

LONGEST_NAME = 24
_RULE = f"Use 2 to {LONGEST_NAME} letters (a to z) or digits. After the first, . _ and - are fine too."

_SHAPE = re.compile(rf"[A-Za-z0-9][A-Za-z0-9_.-]{{1,{LONGEST_NAME - 1}}}")
# Wide letters are split, not pairs joined, so that "vw" and "wv" both meet "vvv".
_LOOK_ALIKES = str.maketrans({"0": "o", "1": "l", "i": "l", "m": "rn", "w": "vv"})


def skeleton(name: str) -> str:
    """The same for names that a reader could take for each other."""
    return name.lower().translate(_LOOK_ALIKES)


def check_spelling(name: str) -> None:
    if foreign := next((each for each in name if not each.isascii()), None):
        # It may look just like a plain letter, or like nothing at all, so it is named and not shown.
        called = unicodedata.name(foreign, "unknown").capitalize()
        raise ValidationError(f"Character {name.index(foreign) + 1} ({called}) is not allowed. {_RULE}")
    if not _SHAPE.fullmatch(name):
        raise ValidationError(_RULE)
    if skeleton(name) == "you":
        raise ValidationError("The log uses that word for the reader. Choose another.")


validators = [check_spelling]
