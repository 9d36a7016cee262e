"""Reading the names that people type or paste."""

import re
import unicodedata
from enum import Enum

from portal.accounts import admission
from portal.accounts.lookup import account_named
from portal.accounts.models import User
from portal.site.refusals import BadInput
from portal.site.user_text import tidy, visible

MOST_NAMES = 10
_SEPARATORS = re.compile(r"""[\s,;"“”]+""")


class Unnamed(Enum):
    """A seat that is for nobody in particular."""

    ANYONE = "anyone"
    BOT = "bot"


Occupant = User | Unnamed


def people_named(text: str) -> list[User]:
    return [_person(name) for name in _names_in(text)]


def occupants_named(text: str) -> list[Occupant]:
    words = {each.value: each for each in Unnamed}
    return [words.get(name.lower()) or _person(name) for name in _names_in(text)]


def _names_in(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", visible(tidy(text, 500, "A list of names")))
    names = [name for name in _SEPARATORS.split(plain) if name]
    if len(names) > MOST_NAMES:
        raise BadInput(f"Invite at most {MOST_NAMES} people at a time.")
    return names


def _person(name: str) -> User:
    person = account_named(name)
    if person is None:
        raise BadInput(f"Nobody here is called “{name[:40]}”. {_way_in()}")
    return person


def _way_in() -> str:
    if admission.is_closed():
        return "A newcomer needs an account from whoever runs this site."
    return "A newcomer can join by the table's link."
