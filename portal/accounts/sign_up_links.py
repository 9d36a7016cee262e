"""The links by which a member lets one newcomer sign up."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from portal.accounts.models import Admission, SignUpLink, User
from portal.site.refusals import Refusal

MOST_LINKS = 5
LIFE = timedelta(days=7)


def usable() -> QuerySet[SignUpLink]:
    unexpired = SignUpLink.objects.filter(expires_at__gt=timezone.now())
    return unexpired.exclude(key__in=Admission.objects.values("voucher"))


@transaction.atomic
def make_link(maker: User) -> None:
    maker.lock()
    if usable().filter(maker=maker).count() >= MOST_LINKS:
        raise Refusal(f"You can have {MOST_LINKS} unused links at a time. Revoke one first.")
    maker.sign_up_links.create(key=secrets.token_hex(16), expires_at=timezone.now() + LIFE)
