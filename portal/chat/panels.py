"""What the chat and notes panels of the table page show."""

from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from django.core.paginator import Page, Paginator

from portal.chat import talk
from portal.chat.models import LONGEST_MESSAGE, LONGEST_NOTE, Message
from portal.chat.notes import edition, notes_of
from portal.play.models import Seat
from portal.play.sights import Sitting


@dataclass
class Panels:
    sitting: Sitting
    seat: Seat
    longest_message = LONGEST_MESSAGE
    longest_note = LONGEST_NOTE

    @cached_property
    def messages(self) -> list[tuple[Seat | None, Message]]:
        """Newest first, each with its author's seat."""
        seats = {seat.user_id: seat for seat in self.sitting.seats}
        return [(seats.get(message.author_id), message) for message in talk.latest(self.seat)]

    @cached_property
    def earlier(self) -> int:
        """How many the panel has no room for."""
        is_full = len(self.messages) == talk.MESSAGES_SHOWN
        return talk.readable(self.seat).count() - talk.MESSAGES_SHOWN if is_full else 0

    @cached_property
    def hidden_authors(self) -> list[str]:
        return talk.hidden_authors(self.seat)

    def page(self, number: str) -> Page[Message]:
        """Of the whole chat, oldest first."""
        return Paginator(talk.readable(self.seat).select_related("author"), talk.MESSAGES_SHOWN).get_page(
            number
        )

    @cached_property
    def unread(self) -> int:
        return talk.unread_at(self.seat) if self.messages else 0

    @property
    def stamp(self) -> str:
        """A block, a moderator, a new name or a deleted account changes the panel without a new message."""
        shown = [(message.pk, message.hidden, message.author.username) for _, message in self.messages]
        return f"{crc32(repr((shown, self.hidden_authors)).encode())} {self.unread} {self.earlier}"

    @cached_property
    def notes(self) -> str:
        return notes_of(self.seat)

    @property
    def notes_edition(self) -> str:
        return edition(self.notes)
