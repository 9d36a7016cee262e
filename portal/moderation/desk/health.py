"""Whether the sweep runs and notices get through.

No error is shown as it was stored: its text may quote an address, or a letter with a password's link.
"""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Count, Min, Q, QuerySet, Value
from django.db.models.functions import StrIndex, Substr
from django.utils import timezone

from portal.accounts.models import User
from portal.notices.models import Channel, Notice
from portal.play.models import Heartbeat

OLD_SWEEP = timedelta(minutes=1)
FAILURES_SHOWN_FOR = timedelta(days=7)
_LATE = timedelta(minutes=5)
_MOST_ROUTES = 5

_TITLES = {Channel.MAIL: "Mail", Channel.WEBHOOK: "Webhooks", Channel.PUSH: "Browser notifications"}
_UNREACHABLE = "The mail server could not be reached"
_KINDS = {
    "": "Not tried yet",
    "SMTPRecipientsRefused": "The mail server refused the address",
    "SMTPSenderRefused": "The mail server refused this site as a sender",
    "SMTPAuthenticationError": "The mail server refused this site’s password",
    "SMTPDataError": "The mail server refused the message",
    "SMTPServerDisconnected": "The mail server hung up",
    "SMTPConnectError": _UNREACHABLE,
    "ConnectionRefusedError": _UNREACHABLE,
    "TimeoutError": _UNREACHABLE,
    "gaierror": "The mail server’s name was not found",
    "SSLError": "The connection could not be encrypted",
    "SSLCertVerificationError": "The mail server’s certificate is not trusted",
    "NotDelivered": "The other service did not take it",
    "BadInput": "The address is no longer allowed",
}


@dataclass(frozen=True)
class Sweep:
    age: timedelta | None
    """None if it has never run."""

    @property
    def is_old(self) -> bool:
        return self.age is None or self.age > OLD_SWEEP


def last_sweep() -> Sweep:
    swept_at = Heartbeat.objects.values_list("swept_at", flat=True).first()
    return Sweep(max(timezone.now() - swept_at, timedelta(seconds=1)) if swept_at else None)


@dataclass(frozen=True)
class Failures:
    title: str
    waiting: int
    oldest: datetime | None
    """When the one that has waited longest was posted."""
    given_up: int
    kinds: list[tuple[str, int]]
    routes: list[tuple[str, int]]
    """The mailboxes or hosts that fail most, for an administrator only."""


def failures(reader: User) -> list[Failures]:
    """For each channel that has any."""
    now = timezone.now()
    waiting = Q(state=Notice.State.WAITING) & (~Q(last_error="") | Q(due_at__lt=now - _LATE))
    given_up = Q(state=Notice.State.FAILED, due_at__gt=now - FAILURES_SHOWN_FOR)
    failing = Notice.objects.filter(waiting | given_up)
    channels = failing.values("channel").annotate(
        waiting=Count("pk", filter=waiting),
        oldest=Min("posted_at", filter=waiting),
        given_up=Count("pk", filter=given_up),
    )
    return [
        Failures(
            _TITLES[Channel(each["channel"])],
            each["waiting"],
            each["oldest"],
            each["given_up"],
            _kinds(notices := failing.filter(channel=each["channel"])),
            _routes(notices) if reader.is_superuser else [],
        )
        for each in channels.order_by("channel")
    ]


def _kinds(notices: QuerySet[Notice]) -> list[tuple[str, int]]:
    """An error is stored as its `repr`, which begins with the name of its class."""
    named = notices.annotate(kind=Substr("last_error", 1, StrIndex("last_error", Value("("))))
    kinds: Counter[str] = Counter()
    for start, count in named.values("kind").annotate(count=Count("pk")).values_list("kind", "count"):
        name = start.removesuffix("(")
        kinds[_KINDS.get(name, f"Another error ({name})" if name.isidentifier() else "Another error")] += (
            count
        )
    return kinds.most_common()


def _routes(notices: QuerySet[Notice]) -> list[tuple[str, int]]:
    counted = notices.values("route").annotate(count=Count("pk")).order_by("-count", "route")
    return list(counted.values_list("route", "count")[:_MOST_ROUTES])
