"""The frame round every mail about games: text and HTML, and the way to get no more."""

from collections.abc import Mapping

from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string
from django.urls import reverse

from portal.accounts.models import User
from portal.notices.unsubscribing import unsubscribe_url
from portal.play.models import Table
from portal.site.address import absolute_url


def laid_out(
    template: str, subject: str, context: Mapping[str, object], user: User, table: Table | None = None
) -> EmailMultiAlternatives:
    unsubscribe = unsubscribe_url(user, table)
    context = {
        **context,
        "unsubscribe": unsubscribe,
        "may_mute": table is not None,
        "settings_url": absolute_url(reverse("notices")),
    }
    message = EmailMultiAlternatives(
        f"[Turnpost] {subject}",
        render_to_string(f"notices/mail/{template}.txt", context),
        headers={
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
        },
    )
    message.attach_alternative(render_to_string(f"notices/mail/{template}.html", context), "text/html")
    return message
