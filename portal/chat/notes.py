"""A seat's private notes. They never change the table's version."""

from hashlib import sha256

from portal.chat.models import LONGEST_NOTE, Pad
from portal.play.changes import changing
from portal.play.models import Seat, seat_of
from portal.site.refusals import Refusal
from portal.site.statements import Blank, Statement
from portal.site.user_text import tidy

_notes = Statement(lambda: Pad.objects.filter(seat=Blank("seat")).values_list("notes", flat=True))


class ChangedElsewhere(Refusal):
    code = "changed_elsewhere"


def notes_of(seat: Seat) -> str:
    return "".join(_notes(seat=seat.pk))


def edition(notes: str) -> str:
    return sha256(notes.encode()).hexdigest()[:16]


def keep_notes(seat: Seat, text: str, edited: str | None) -> None:
    """`edited` is the edition that the writer started from, or None to replace whatever is there."""
    assert seat.user is not None
    text = tidy(text, LONGEST_NOTE, "A note")
    with changing(seat.table_id) as change:
        seat.user.lock()
        if seat_of(seat.user, change.seats) != seat:
            raise Refusal("Not saved, because a substitute has taken over your seat.")
        stored = notes_of(seat)
        if edited not in (None, edition(stored)) and stored not in ("", text):
            raise ChangedElsewhere(f"Not saved, because on another page you wrote: “{stored}”")
        Pad.objects.update_or_create(seat=seat, defaults={"notes": text})


def clear_pad(seat: Seat) -> None:
    Pad.objects.filter(seat=seat).delete()
