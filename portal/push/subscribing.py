import re
from base64 import urlsafe_b64decode

from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.db import transaction

from portal.accounts.models import User
from portal.push.models import LONGEST_ENDPOINT, MOST_SUBSCRIPTIONS, Subscription
from portal.site.locks import lock_until_commit
from portal.site.outgoing import allowed_url
from portal.site.refusals import BadInput

_POINT = re.compile(r"[\w-]{87}=?", re.ASCII)
_SECRET = re.compile(r"[\w-]{22}(==)?", re.ASCII)


@transaction.atomic
def subscribe(
    user: User, endpoint: str, p256dh: str, auth: str, replacing: int | None = None
) -> Subscription:
    """The user's oldest subscription makes way if there are too many."""
    tidied = allowed_url(endpoint, settings.PUSH_HOSTS)
    if tidied is None or len(tidied) > LONGEST_ENDPOINT:
        raise BadInput("This site does not send notifications through this browser's push service.")
    if not (_is_public_key(p256dh) and _SECRET.fullmatch(auth)):
        raise BadInput("This browser's keys for notifications are not valid.")
    user.lock()
    lock_until_commit(f"browser {tidied}")
    # Always a new row, so that nothing queued for the browser's last user reaches this one.
    Subscription.objects.filter(endpoint=tidied).delete()
    unsubscribe(replacing)
    subscription = Subscription.objects.create(user=user, endpoint=tidied, p256dh=p256dh, auth=auth)
    for surplus in Subscription.objects.filter(user=user).order_by("-pk")[MOST_SUBSCRIPTIONS:]:
        surplus.delete()
    return subscription


def unsubscribe(subscription_id: int | None) -> None:
    if subscription_id is not None:
        Subscription.objects.filter(pk=subscription_id).delete()


def _is_public_key(text: str) -> bool:
    if not _POINT.fullmatch(text):
        return False
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(f"{text}="))
    except ValueError:
        return False
    return True
