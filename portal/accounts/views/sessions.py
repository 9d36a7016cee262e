from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from portal.accounts import logins
from portal.accounts.visitors import member


@login_required
@require_safe
def sessions(request: HttpRequest) -> HttpResponse:
    every, here = logins.logins_of(member(request)), request.session.session_key
    context = {
        "this": next((login for login in every if login.session_id == here), None),
        "others": [login for login in every if login.session_id != here],
        "minutes": logins.NOTED_EVERY_MINUTES,
    }
    return render(request, "accounts/sessions.html", context)


@login_required
@require_POST
def end_one(request: HttpRequest, login_id: int) -> HttpResponse:
    logins.end_other(request, login_id)
    messages.success(request, "That browser is logged out.")
    return redirect("sessions")


@login_required
@require_POST
def end_others(request: HttpRequest) -> HttpResponse:
    logins.end_all_others(request)
    messages.success(request, "You are logged out everywhere else.")
    return redirect("sessions")
