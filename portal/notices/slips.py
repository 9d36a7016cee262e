"""Reply addresses. Each holds a key that nobody can guess."""

import base64
import json
import re
from collections.abc import Iterable, Sequence

from django.conf import settings
from django.utils.crypto import salted_hmac

from portal.notices.addresses import is_confirmed
from portal.notices.models import Slip
from portal.play.models import Seat


def reply_address(seat: Seat, choices: Sequence[str]) -> str:
    """Empty if no reply would be taken. The same decision and list give the same address."""
    if not (settings.REPLY_ADDRESS and seat.user and is_confirmed(seat.user)):
        return ""
    key = key_for(seat.pk, seat.user.pk, seat.token, choices)
    Slip.objects.get_or_create(
        key=key, defaults={"seat": seat, "user": seat.user, "token": seat.token, "choices": choices}
    )
    return address_with(key)


def key_for(*facts: object) -> str:
    """130 bits, in one case, since mail servers may change it."""
    digest = salted_hmac("reply", json.dumps(facts), algorithm="sha256").digest()
    return base64.b32encode(digest).decode().lower()[: settings.REPLY_KEY_LENGTH]


def address_with(key: str) -> str:
    return settings.REPLY_ADDRESS.replace("{key}", key)


def keys_in(addresses: Iterable[str]) -> set[str]:
    """The domain is not checked: forwarding may have changed it."""
    pattern = re.compile(rf"[a-z2-7]{{{settings.REPLY_KEY_LENGTH}}}")
    before, _, after = settings.REPLY_ADDRESS.lower().rpartition("@")[0].partition("{key}")
    local_parts = (address.lower().rpartition("@")[0] for address in addresses)
    keys = (part.removeprefix(before).removesuffix(after) for part in local_parts)
    return {key for key in keys if pattern.fullmatch(key)}
