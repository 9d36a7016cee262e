"""A notice's headline, for a webhook or a browser. Others may read both, so it holds no secret."""

from typing import NamedTuple

from django.utils import timezone

from portal.notices.deadlines import move_by
from portal.notices.models import Notice
from portal.notices.topics import worded
from portal.notices.webhooks import post_webhook
from portal.push.sending import push
from portal.site.address import absolute_url


class Alert(NamedTuple):
    title: str
    text: str
    link: str


def send_to_webhook(notice: Notice) -> Notice.State:
    if not (notice.user and notice.user.webhook and (alert := _alert(notice))):
        return Notice.State.CANCELLED
    post_webhook(notice.user.webhook, *alert)
    return Notice.State.SENT


def send_to_browser(notice: Notice) -> Notice.State:
    is_theirs = notice.user and notice.user.push_subscriptions.filter(pk=int(notice.to)).exists()
    if not (is_theirs and (alert := _alert(notice))):
        return Notice.State.CANCELLED
    push(int(notice.to), *alert, tag=f"table-{notice.table_id or 0}")
    return Notice.State.SENT


def _alert(notice: Notice) -> Alert | None:
    if not (notice.user and notice.user.is_active):
        return None
    if not notice.topic:
        return Alert(notice.subject, notice.body, absolute_url("/"))
    with timezone.override(notice.user.zone):
        if (found := worded(notice)) is None:
            return None
        wording, sitting = found
        deadline = move_by(sitting.seat) if sitting.seat and sitting.has_turn and wording.tells_turn else ""
    link = absolute_url(wording.path or sitting.table.get_absolute_url())
    return Alert(str(sitting.table), f"{wording.headline} {deadline}".strip(), link)
