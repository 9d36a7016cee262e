"""django-allauth's pages, guarded against forms that are sent twice or in part."""

from contextlib import suppress

from allauth.mfa.base.views import authenticate
from allauth.mfa.totp.views import activate_totp
from allauth.mfa.utils import is_mfa_enabled
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect

from portal.accounts.visitors import member


@login_required
def turn_on(request: HttpRequest) -> HttpResponseBase:
    """A second press should show the recovery codes, and not offer to turn it off again."""
    if not is_mfa_enabled(member(request)):
        with suppress(IntegrityError):
            return activate_totp(request)
    return redirect("mfa_view_recovery_codes")


def ask_for_code(request: HttpRequest) -> HttpResponseBase:
    """Without a code, django-allauth would take the form for a security key's."""
    if request.method == "POST" and "code" not in request.POST:
        return redirect("mfa_authenticate")
    return authenticate(request)
