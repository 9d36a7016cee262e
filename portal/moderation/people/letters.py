"""Telling a person by mail what was done to their account, whatever they have chosen for other notices."""

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from portal.accounts.models import User
from portal.accounts.restraints import why_barred
from portal.moderation.models import Measure, Sanction, Verdict
from portal.moderation.tables.barring import has_seats_kept
from portal.notices import outbox
from portal.site.address import absolute_url
from portal.site.durations import full_moment

_HEADLINES = {
    Measure.WARNING: "A moderator has warned you",
    Measure.MUTE: "A moderator has muted you",
    Measure.SUSPENSION: "A moderator has suspended your account",
    Measure.BAN: "A moderator has banned your account",
    Measure.RENAME: "A moderator has changed your name",
    Measure.HIDING: "A moderator has hidden a message of yours",
}
_LIFTINGS = {
    Measure.WARNING: "withdrawn the warning that you were given",
    Measure.MUTE: "lifted the mute that began",
    Measure.SUSPENSION: "lifted the suspension that began",
    Measure.BAN: "lifted the ban that began",
    Measure.RENAME: "lifted the change that was made to your name",
    Measure.HIDING: "put back the message of yours that was hidden",
}


def tell_imposed(person: User, sanction: Sanction) -> None:
    _write(person, sanction, _HEADLINES[Measure(sanction.measure)], "imposed")


def tell_lifted(person: User, sanction: Sanction) -> None:
    is_upheld = sanction.appeals.filter(verdict=Verdict.UPHELD).exists()
    headline = "A moderator has upheld your appeal" if is_upheld else "A moderator has lifted a sanction"
    lifting = _LIFTINGS[Measure(sanction.measure)]
    _write(
        person,
        sanction,
        headline,
        "lifted",
        is_upheld=is_upheld,
        lifting=lifting,
        has_seats_kept=has_seats_kept(person),
    )


def tell_appointed(person: User) -> None:
    sequel = (
        "You can now handle reports, mend tables and sanction players. Each action goes in the audit log."
    )
    _write_of_account(person, "has made you a moderator", sequel, "moderation")


def tell_dismissed(person: User) -> None:
    sequel = "You play on as before. Any reports that you had claimed are back in the queue."
    _write_of_account(person, "has dismissed you as a moderator", sequel, "home")


def tell_renamed(person: User, former_name: str) -> None:
    sequel = f"You were {former_name}, and now log in and play as {person.username}."
    _write_of_account(person, "has changed your name", sequel, "home")


def _write_of_account(person: User, deed: str, sequel: str, route: str) -> None:
    """Without the reason, which an administrator writes for the audit log alone."""
    context = {"person": person, "deed": deed, "sequel": sequel, "url": absolute_url(reverse(route))}
    body = render_to_string("moderation/people/administered.txt", context)
    outbox.write_to(person, f"[Turnpost] An administrator {deed}", body)


def _write(person: User, sanction: Sanction, headline: str, template: str, **more: object) -> None:
    with timezone.override(person.zone):
        context = {
            "person": person,
            "sanction": sanction,
            "headline": headline,
            "until": sanction.until and full_moment(sanction.until),
            "still_barred": why_barred(person),
            "url": absolute_url(reverse("sanctions")),
            **more,
        }
        body = render_to_string(f"moderation/people/{template}.txt", context)
    outbox.write_to(person, f"[Turnpost] {headline}", body)
