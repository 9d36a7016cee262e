"""Keeping a suspended or banned person's session to the few pages that are named here."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import Resolver404, resolve

from portal.accounts.views import addresses, two_factor
from portal.accounts.visitors import visitor

_ROUTES = {
    "sanctions",
    "your_data",
    "delete_account",
    "unsubscribe",
    "account_login",
    "account_logout",
    "account_email_verification_sent",
    "account_reauthenticate",
    "mfa_reauthenticate",
    "account_reset_password",
    "account_reset_password_done",
    "account_reset_password_from_key",
    "account_reset_password_from_key_done",
}
# These stand in front of django-allauth's routes, and have no names of their own.
_VIEWS = {addresses.confirm, two_factor.ask_for_code}


def middleware(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def handle(request: HttpRequest) -> HttpResponse:
        user = visitor(request)
        if user and user.is_barred and not _is_left_open(request.path_info):
            return redirect("sanctions")
        return respond(request)

    return handle


def _is_left_open(path: str) -> bool:
    try:
        match = resolve(path)
    except Resolver404:
        return False
    return match.view_name in _ROUTES or match.func in _VIEWS
