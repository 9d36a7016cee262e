"""Telling a person of a sanction by mail, whatever they have chosen for other notices."""

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from portal.accounts.models import User
from portal.accounts.restraints import why_barred
from portal.moderation.models import Measure, Sanction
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


def tell_imposed(person: User, sanction: Sanction) -> None:
    _write(person, sanction, _HEADLINES[Measure(sanction.measure)], "imposed")


def tell_lifted(person: User, sanction: Sanction) -> None:
    _write(person, sanction, "A moderator has lifted a sanction", "lifted")


def _write(person: User, sanction: Sanction, headline: str, template: str) -> None:
    with timezone.override(person.zone):
        context = {
            "person": person,
            "sanction": sanction,
            "headline": headline,
            "until": sanction.until and full_moment(sanction.until),
            "still_barred": why_barred(person),
            "url": absolute_url(reverse("sanctions")),
        }
        body = render_to_string(f"moderation/people/{template}.txt", context)
    outbox.write_to(person, f"[Turnpost] {headline}", body)
