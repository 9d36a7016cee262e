import logging
from http import HTTPStatus

import msgspec
from django.conf import settings
from django.utils.crypto import salted_hmac
from webpush.types import WebPushSubscription

from portal.push.identity import sender
from portal.push.models import Subscription
from portal.site.outgoing import NotDelivered, Parcel, allowed_url, clipped, post

logger = logging.getLogger(__name__)

# How long a push service keeps a notification for a browser that is closed.
_SECONDS_KEPT = 24 * 3600
# However they are encoded, these leave room for a link and a tag in the 3,993 bytes that a push may hold.
_LONGEST_TITLE = 100
_LONGEST_TEXT = 400


class _Notification(msgspec.Struct):
    title: str
    text: str
    link: str
    tag: str


def push(subscription_id: int, title: str, text: str, link: str, tag: str) -> None:
    """Raises NotDelivered only if trying again may help. It replaces an earlier one with the same tag."""
    subscription = Subscription.objects.filter(pk=subscription_id).first()
    if subscription is None or allowed_url(subscription.endpoint, settings.PUSH_HOSTS) is None:
        return
    notification = _Notification(clipped(title, _LONGEST_TITLE), clipped(text, _LONGEST_TEXT), link, tag)
    try:
        post(subscription.endpoint, _sealed(notification, subscription), settings.PUSH_HOSTS)
    except NotDelivered as failure:
        if failure.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            subscription.delete()
        elif _may_pass(failure.status):
            raise
        else:
            logger.warning("A browser notification was refused: %s", failure)


def _may_pass(status: int | None) -> bool:
    return (
        status is None
        or status >= 500
        or status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS)
    )


def _sealed(notification: _Notification, subscription: Subscription) -> Parcel:
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    browser = WebPushSubscription.model_validate({"endpoint": subscription.endpoint, "keys": keys})
    message = sender().get(msgspec.json.encode(notification), browser, ttl=_SECONDS_KEPT)
    headers = {name: str(value) for name, value in message.headers.items()}
    headers["content-type"] = "application/octet-stream"
    if notification.tag:
        # The push service reads this header, and could otherwise tell who shares a table.
        topic = salted_hmac(
            "turnpost.push.topic", f"{subscription.pk} {notification.tag}", algorithm="sha256"
        )
        headers["topic"] = topic.hexdigest()[:32]
    return Parcel(message.encrypted, headers)
