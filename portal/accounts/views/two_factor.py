"""django-allauth's pages, guarded against forms that are sent twice, late or in part."""

from collections.abc import Callable
from contextlib import suppress

from allauth.mfa.base.views import authenticate
from allauth.mfa.totp.views import activate_totp
from allauth.mfa.utils import is_mfa_enabled
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect

from portal.accounts.visitors import member

View = Callable[[HttpRequest], HttpResponseBase]


@login_required
def turn_on(request: HttpRequest) -> HttpResponseBase:
    """A second press should show the recovery codes, and not offer to turn it off again."""
    if not is_mfa_enabled(member(request)):
        with suppress(IntegrityError):
            return activate_totp(request)
    return redirect("mfa_view_recovery_codes")


def while_on(view: View) -> View:
    """For a page that may still be open after two-factor login was turned off on another."""

    def guarded(request: HttpRequest) -> HttpResponseBase:
        if is_mfa_enabled(member(request)):
            with suppress(Http404):
                return view(request)
        else:
            messages.info(request, "Two-factor login is off.")
        return redirect("mfa_index")

    return login_required(guarded)


def ask_for_code(request: HttpRequest) -> HttpResponseBase:
    """Without a code, django-allauth would take the form for a security key's."""
    if request.method == "POST" and "code" not in request.POST:
        return redirect("mfa_authenticate")
    return authenticate(request)
