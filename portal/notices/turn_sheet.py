"""All that a player needs for a turn, when they have a mail and no board."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from games.kit.briefing import Briefing, Listing, Section, plain_listings
from games.kit.events import plain_text
from games.kit.running.match import Sight
from portal.chat.notes import notes_of
from portal.notices.deadlines import move_by, what_follows
from portal.play.sights import Sitting

logger = logging.getLogger(__name__)


class Numbered(NamedTuple):
    number: int
    move: str
    gloss: str


class Choices(NamedTuple):
    listing: Listing
    entries: list[Numbered]


@dataclass(frozen=True)
class TurnSheet:
    prompt: str
    move_by: str
    what_follows: str
    choices: Sequence[Choices]
    sections: Sequence[Section]
    note: Sequence[str]

    @property
    def moves(self) -> list[str]:
        return [entry.move for group in self.choices for entry in group.entries]


def turn_sheet(sitting: Sitting, sight: Sight) -> TurnSheet:
    seat, names, numbers = sitting.seat, sitting.names, count(1)
    assert seat is not None
    briefing = _briefing(sight)
    return TurnSheet(
        prompt=plain_text(sight.decision.prompt, names) if sight.decision else "",
        move_by=move_by(seat),
        what_follows=what_follows(seat),
        choices=[
            Choices(
                listing._replace(label=plain_text(listing.label, names)),
                [Numbered(next(numbers), move, plain_text(gloss, names)) for move, gloss in listing.entries],
            )
            for listing in briefing.listings
        ],
        sections=[
            section._replace(
                title=plain_text(section.title, names),
                lines=[plain_text(line, names) for line in section.lines],
            )
            for section in briefing.sections
        ],
        note=notes_of(seat).splitlines(),
    )


def _briefing(sight: Sight) -> Briefing:
    try:
        return sight.briefing()
    except Exception:
        # The rules are sound, so the turn can still be played from its offers.
        logger.exception("A briefing of %s failed.", sight.game.title)
        apology = Section("The position", ["It could not be written out just now. The link shows it."])
        return Briefing([apology], plain_listings(sight.decision))
