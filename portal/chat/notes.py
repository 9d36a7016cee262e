"""A seat's private notes. They never change the table's version."""

from hashlib import sha256

from django.db import transaction

from portal.chat.models import LONGEST_NOTE, Pad
from portal.play.models import Seat
from portal.site.refusals import Refusal
from portal.site.typed import tidy


class ChangedElsewhere(Refusal):
    code = "changed_elsewhere"


def notes_of(seat: Seat) -> str:
    return Pad.objects.filter(seat=seat).values_list("notes", flat=True).first() or ""


def edition(notes: str) -> str:
    return sha256(notes.encode()).hexdigest()[:16]


@transaction.atomic
def keep_notes(seat: Seat, text: str, edited: str | None) -> None:
    """`edited` is the edition that the writer started from, or None to replace whatever is there."""
    if seat.user:
        seat.user.lock()
    text, stored = tidy(text, LONGEST_NOTE, "A note"), notes_of(seat)
    if edited not in (None, edition(stored)) and stored not in ("", text):
        raise ChangedElsewhere(f"Not saved, because on another page you wrote: “{stored}”")
    Pad.objects.update_or_create(seat=seat, defaults={"notes": text})


def clear_pad(seat: Seat) -> None:
    Pad.objects.filter(seat=seat).delete()
