"""Opening several tables at once, from a line of names for each."""

import re
from dataclasses import dataclass, replace
from hashlib import sha256
from itertools import chain

from portal.accounts.models import User
from portal.clubs.events import require_existing, require_organiser
from portal.clubs.models import Event, Receipt
from portal.lobby.arranging import check_seating, lock_people, open_organised
from portal.lobby.models import LONGEST_GREETING
from portal.lobby.names import Occupant, occupants_named
from portal.lobby.terms import Terms
from portal.play.changes import writing
from portal.play.models import Table
from portal.site.refusals import BadInput
from portal.site.user_text import tidy

MOST_IN_A_ROUND = 30
MOST_IN_AN_EVENT = 2000

_LABEL = re.compile(r"\A\s*(table\s*\d+\s*[:.)\t]|\d+\s*[:)]|\d+\.\s)", re.IGNORECASE)
"""As in "Table 3: ann, bob" or "3. ann, bob"."""


class BadLines(BadInput):
    def __init__(self, problems: list[str]) -> None:
        super().__init__(" ".join(problems))
        self.problems = problems


@dataclass(frozen=True)
class Round:
    terms: Terms
    """Each line gives its own number of players, and an event its privacy."""
    lines: str
    greeting: str = ""
    event: Event | None = None
    key: str = ""
    """New each time that the form is shown."""


def open_round(organiser: User, wanted: Round) -> list[Table]:
    """All of its tables or none. The same round with the same key gives no tables a second time."""
    event, terms = wanted.event, wanted.terms
    if event:
        require_organiser(event, organiser)
        terms = replace(terms, private=event.private)
    greeting = tidy(wanted.greeting, LONGEST_GREETING, "A greeting")
    seatings = _read(organiser, wanted)
    with writing():
        lock_people(organiser, chain(*seatings))
        if event:
            require_existing(event)
        if not _is_new(organiser, wanted):
            return []
        if event and event.entries.count() + len(seatings) > MOST_IN_AN_EVENT:
            raise BadInput(f"An event has at most {MOST_IN_AN_EVENT:,} tables.")
        tables = []
        for seating in seatings:
            tables.append(open_organised(organiser, replace(terms, players=len(seating)), seating, greeting))
            if event:
                event.entries.create(table=tables[-1])
    return tables


def _read(organiser: User, wanted: Round) -> list[list[Occupant]]:
    numbered = enumerate(wanted.lines.splitlines(), 1)
    lines = {number: line for number, line in numbered if re.search(r"\w", line)}
    if not lines:
        raise BadLines(["Write a line of names for each table."])
    if len(lines) > MOST_IN_A_ROUND:
        raise BadLines([f"Open at most {MOST_IN_A_ROUND} tables at a time; this list has {len(lines)}."])
    seatings, problems = [], []
    for number, line in lines.items():
        try:
            seatings.append(_seating(organiser, wanted, line))
        except BadInput as problem:
            problems.append(f"Line {number}: {problem}")
    if problems:
        raise BadLines(problems)
    return seatings


def _seating(organiser: User, wanted: Round, line: str) -> list[Occupant]:
    seating = occupants_named(_LABEL.sub("", line))
    if wanted.event and len(seating) == 1:
        raise BadInput("A table in an event needs two seats or more. Write its names on one line.")
    check_seating(organiser, replace(wanted.terms, players=len(seating)), seating)
    return seating


def _is_new(organiser: User, wanted: Round) -> bool:
    sent = (organiser.pk, wanted.key, wanted.terms, wanted.lines, wanted.event and wanted.event.pk)
    digest = sha256(ascii(sent).encode()).hexdigest()
    return not wanted.key or Receipt.objects.get_or_create(digest=digest)[1]
