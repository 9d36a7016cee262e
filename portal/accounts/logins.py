"""Where an account is logged in. The cache knows which sessions were noted lately, to spare queries."""

import time
from collections.abc import Callable
from contextlib import suppress

from allauth.account.adapter import get_adapter
from allauth.account.signals import password_changed, password_reset, password_set
from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.auth.signals import user_logged_in
from django.contrib.sessions.models import Session
from django.core.cache import caches
from django.core.exceptions import ImproperlyConfigured, PermissionDenied
from django.db import IntegrityError
from django.db.models import QuerySet
from django.dispatch import Signal, receiver
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from portal.accounts.devices import device_name
from portal.accounts.models import Login, User
from portal.accounts.visitors import member, visitor

logged_out_elsewhere = Signal()
"""Sent with `request` and `user`, when every session but that of the request, if any, has been ended."""

sessions_ended = Signal()
"""Sent with `user`, when any of their sessions may have been ended from outside it."""

NOTED_EVERY_MINUTES = 15
_BEGAN = "logged_in_at"


def logins_of(user: User) -> list[Login]:
    """The latest first. A session from before a change of password may be stored, but does not work."""
    unexpired = user.logins.filter(session__expire_date__gt=timezone.now()).select_related("session")
    password_mark = user.get_session_auth_hash()
    return [
        login
        for login in unexpired.order_by("-seen_at", "-pk")
        if login.session.get_decoded().get(HASH_SESSION_KEY) == password_mark
    ]


def end_other(request: HttpRequest, login_id: int) -> None:
    _end(member(request), member(request).logins.filter(pk=login_id), but=request.session.session_key)


def end_all_others(request: HttpRequest) -> None:
    _end(member(request), member(request).logins.all(), but=request.session.session_key)
    logged_out_elsewhere.send(User, request=request, user=member(request))


def end_all(user: User) -> None:
    _end(user, user.logins.all(), but=None)
    logged_out_elsewhere.send(User, request=None, user=user)


def began_lately(request: HttpRequest) -> bool:
    began: float = request.session.get(_BEGAN, 0)
    return time.time() - began < settings.ACCOUNT_REAUTHENTICATION_TIMEOUT


@receiver(user_logged_in)
def note_logging_in(request: HttpRequest, user: User, **_: object) -> None:
    request.session[_BEGAN] = time.time()
    if request.session.session_key is None:
        request.session.save()
    _note(request, user)


@receiver([password_changed, password_reset, password_set])
def forget_others(request: HttpRequest, user: User, **_: object) -> None:
    """They no longer work, but would keep their IP addresses."""
    _end(user, user.logins.all(), but=request.session.session_key)


def middleware(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def handle(request: HttpRequest) -> HttpResponse:
        user = visitor(request)
        response = respond(request)
        # Afterwards, since the view may have ended the session or given it a new key.
        if user and request.session.get(SESSION_KEY) == str(user.pk):
            _note(request, user)
        return response

    return handle


def _end(user: User, logins: QuerySet[Login], but: str | None) -> None:
    Session.objects.filter(pk__in=logins.values("session")).exclude(pk=but).delete()
    sessions_ended.send(User, user=user)


def _note(request: HttpRequest, user: User) -> None:
    key = request.session.session_key
    if key is None or not caches["local"].add(f"login-noted:{key}", True, 60 * NOTED_EVERY_MINUTES):
        return
    facts = {
        "device": device_name(request.headers.get("User-Agent", "")),
        "address": _address(request),
        "seen_at": timezone.now(),
    }
    if not Login.objects.filter(session=key).update(**facts):
        # Another browser may have ended the session during this request.
        with suppress(IntegrityError):
            Login.objects.create(user=user, session_id=key, **facts)


def _address(request: HttpRequest) -> str | None:
    try:
        return get_adapter().get_client_ip(request)
    except (PermissionDenied, ImproperlyConfigured):
        return None
