"""Who may sign up: anyone, those for whom a member vouches, or nobody."""

from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.dispatch import Signal, receiver
from django.http import HttpRequest
from django.utils import timezone

from portal.accounts import sign_up_links
from portal.accounts.models import Admission, User
from portal.site.refusals import NotAllowed

vouchers_wanted = Signal()
"""Sent with a visitor's `request`. A receiver returns the Voucher that they hold from it, or None."""

FOLLOWED_SIGN_UP_LINK = "followed_sign_up_link"
# Links and tables cost nothing to make, so their own limits would let one member fill the site.
MOST_NEWCOMERS = 30
NEWCOMERS_PERIOD = timedelta(days=7)


@dataclass(frozen=True)
class Voucher:
    """A member's word for a number of new accounts. `code` tells it from every other."""

    code: str
    sponsor: User
    accounts: int

    def is_good(self) -> bool:
        return Admission.objects.filter(voucher=self.code).count() < self.accounts and may_sponsor(
            self.sponsor
        )


def may_sponsor(user: User) -> bool:
    lately = user.admissions.filter(at__gt=timezone.now() - NEWCOMERS_PERIOD)
    return user.is_active and not user.is_barred and lately.count() < MOST_NEWCOMERS


def is_by_invitation() -> bool:
    return settings.SIGNUP == "invitation"


def is_closed() -> bool:
    return settings.SIGNUP == "closed"


def may_sign_up(request: HttpRequest) -> bool:
    if is_by_invitation():
        return any(voucher.is_good() for voucher in _vouchers(request))
    return settings.SIGNUP == "open"


def admit(request: HttpRequest) -> None:
    """Spends the visitor's voucher, if they need one. Call it in the transaction that makes the account."""
    if not is_by_invitation():
        return
    for voucher in _vouchers(request):
        if voucher.sponsor.is_active:
            voucher.sponsor.lock()
        if voucher.is_good():
            voucher.sponsor.admissions.create(voucher=voucher.code)
            return
    raise NotAllowed("Your invitation has just been used up or withdrawn. Ask for another.")


def voucher_of_link(key: str) -> Voucher | None:
    link = sign_up_links.usable().filter(key=key).select_related("maker").first()
    return Voucher(link.key, link.maker, accounts=1) if link else None


@receiver(vouchers_wanted)
def offer_followed_link(request: HttpRequest, **_: object) -> Voucher | None:
    key = request.session.get(FOLLOWED_SIGN_UP_LINK)
    return voucher_of_link(key) if key else None


def _vouchers(request: HttpRequest) -> list[Voucher]:
    answers: list[object] = [answer for _, answer in vouchers_wanted.send(Voucher, request=request)]
    return [answer for answer in answers if isinstance(answer, Voucher)]
