"""The page that leads to every setting, and changing one's name."""

from copy import copy

from allauth.mfa.utils import is_mfa_enabled
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from portal.accounts import naming
from portal.accounts.forms import NameForm, PreferencesForm
from portal.accounts.logins import logins_of
from portal.accounts.visitors import member, require_recent_login
from portal.site.limits import Limit
from portal.site.refusals import Refusal


@login_required
def preferences(request: HttpRequest) -> HttpResponse:
    user = member(request)
    # A copy, since even a refused form writes to it, and the page is drawn from the user.
    form = PreferencesForm(request.POST or None, instance=copy(user))
    if form.is_valid():
        form.instance.save_unless_closed(form.fields)
        messages.success(request, "Your preferences are saved.")
        return redirect("preferences")
    context = {"form": form, "has_two_factor": is_mfa_enabled(user), "logins": len(logins_of(user))}
    return render(request, "accounts/preferences.html", context)


@login_required
def change_name(request: HttpRequest) -> HttpResponse:
    user = member(request)
    form = NameForm(request.POST if request.method == "POST" else None, initial={"username": user.username})
    if form.is_valid():
        require_recent_login(request)
        try:
            naming.rename(user, form.cleaned_data["username"])
        except ValidationError as error:
            form.add_error("username", error)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, f"You are now called {user.username}.")
            return redirect("preferences")
    return render(request, "accounts/name.html", {"form": form, "most": Limit.RENAMES.most})
