"""Putting a notice in the outbox, in the same transaction as whatever it is about."""

from collections.abc import Iterable, Iterator
from datetime import timedelta
from functools import cache, partial
from urllib.parse import urlsplit

from django.db.models import CharField, JSONField, Q, QuerySet
from django.utils import timezone

from portal.accounts.models import MailWhen, User
from portal.notices.addresses import mail_address_of
from portal.notices.models import Channel, Notice
from portal.notices.tasks import deliver
from portal.notices.topics import ANSWER, Topic
from portal.play.models import Seat, Table
from portal.push.models import Subscription
from portal.site import rows
from portal.site.background import soon_after_commit
from portal.site.statements import Blank, Statement, Update

_UNSENT = (Notice.State.WAITING, Notice.State.HELD)
_DELIVERIES = {channel: partial(deliver.delay, channel) for channel in Channel.values}


def post_letter(to: str, subject: str, body: str) -> None:
    _post([Notice(to=to, route=to, subject=" ".join(subject.split()), body=body)])


def write_to(user: User, subject: str, body: str) -> None:
    if address := mail_address_of(user):
        post_letter(address, subject, body)


def tell(user: User, table: Table, about: Topic, delay: timedelta = timedelta(), **facts: object) -> None:
    """On every channel that the user has. It replaces an unsent one that would now say the same."""
    if about.name == ANSWER:
        notices = [Notice(route=user.email)]
    else:
        _cancel_twins(table=table.pk, user=user.pk, topic=about.name, facts=facts)
        notices = [
            each for each in _on_each_channel(user) if each.channel == Channel.MAIL or not about.is_secret
        ]
    for notice in notices:
        notice.topic, notice.user, notice.table, notice.facts = about.name, user, table, facts
    _post(notices, delay)


def tell_seats(
    seats: Iterable[Seat], table: Table, about: Topic, delay: timedelta = timedelta(), **facts: object
) -> None:
    for seat in seats:
        if seat.user and not seat.muted and not table.practice:
            tell(seat.user, table, about, delay, **facts)


def post_trial(user: User, subject: str, body: str) -> None:
    """A letter on every channel, by which a player can see that each works."""
    notices = list(_on_each_channel(user))
    for notice in notices:
        notice.user, notice.subject, notice.body = user, subject, body
    _post(notices)


def cancel(seats: Iterable[Seat], table: Table, *about: Topic | str) -> None:
    names = tuple(each.name if isinstance(each, Topic) else each for each in about)
    for seat in seats:
        if seat.user_id:
            _cancel_topics(names)(table=table.pk, user=seat.user_id)


def cancel_all_to(user: User) -> None:
    user.notices.filter(state__in=_UNSENT).update(state=Notice.State.CANCELLED)


def failing_channels(user: User) -> list[str]:
    """Those in use on which the last notice to be tried has not got through."""
    tried = user.notices.filter(Q(state=Notice.State.SENT) | ~Q(last_error="")).order_by("pk")
    channels = dict.fromkeys(notice.channel for notice in _on_each_channel(user))
    latest = (tried.filter(channel=channel).last() for channel in channels)
    return [notice.channel for notice in latest if notice and notice.state != Notice.State.SENT]


def _unsent() -> QuerySet[Notice]:
    return Notice.objects.filter(table=Blank("table"), user=Blank("user"), state__in=_UNSENT)


@cache
def _cancel_topics(names: tuple[str, ...]) -> Update:
    return Update(lambda: _unsent().filter(topic__in=names), state=Notice.State.CANCELLED)


_cancel_twins = Update(
    lambda: _unsent().filter(topic=Blank("topic", CharField()), facts=Blank("facts", JSONField())),
    state=Notice.State.CANCELLED,
)
_browsers = Statement(lambda: Subscription.objects.filter(user=Blank("user")).values_list("pk", "endpoint"))


def _on_each_channel(user: User) -> Iterator[Notice]:
    if user.mail_when != MailWhen.NEVER:
        yield Notice(route=user.email)
    if user.webhook:
        yield Notice(channel=Channel.WEBHOOK, route=urlsplit(user.webhook).netloc)
    for pk, endpoint in _browsers(user=user.pk):
        yield Notice(channel=Channel.PUSH, to=str(pk), route=urlsplit(endpoint).netloc)


def _post(notices: list[Notice], delay: timedelta = timedelta()) -> None:
    for notice in notices:
        notice.due_at = timezone.now() + delay
    rows.insert(notices)
    if not delay:
        for channel in dict.fromkeys(notice.channel for notice in notices):
            soon_after_commit(_DELIVERIES[channel])
