"""Which subscription is this browser's. A cookie says so, since a subscription outlives a session."""

from datetime import timedelta

from django.conf import settings
from django.http import HttpRequest, HttpResponse

_COOKIE = "push"
# No browser keeps a cookie for longer.
_LIFE = timedelta(days=400)


def subscription_id(request: HttpRequest) -> int | None:
    value = request.get_signed_cookie(_COOKIE, default=None)
    return int(value) if value else None


def remember(response: HttpResponse, subscription_id: int) -> None:
    response.set_signed_cookie(
        _COOKIE,
        str(subscription_id),
        max_age=_LIFE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
