from allauth.account.forms import SignupForm
from allauth.account.views import SignupView
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from portal.accounts import first_admin
from portal.accounts.creation import create_verified_user
from portal.accounts.forms import PreferencesForm
from portal.accounts.models import User
from portal.accounts.tokens import issue_token
from portal.accounts.visitors import member, visitor


class SignUp(SignupView):
    def form_valid(self, form: SignupForm) -> HttpResponse:
        """The name was free when the form was checked, but hashing a password leaves time for a rival."""
        try:
            return super().form_valid(form)
        except IntegrityError:
            form.add_error("username", "That name has just been taken. If that was you, log in.")
            refusal: HttpResponse = self.form_invalid(form)
            return refusal


@login_required
def preferences(request: HttpRequest) -> HttpResponse:
    form = PreferencesForm(request.POST or None, instance=member(request))
    if form.is_valid():
        form.save(commit=False).save(update_fields=form.fields)
        messages.success(request, "Your preferences are saved.")
        return redirect("preferences")
    return render(request, "accounts/preferences.html", {"form": form})


@login_required
@require_POST
def new_api_token(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/api_token.html", {"token": issue_token(member(request))})


@transaction.atomic
def become_first_admin(request: HttpRequest, key: str) -> HttpResponse:
    if not first_admin.is_open(key):
        raise Http404
    user = visitor(request)
    form = None if user else SignupForm(request.POST or None)
    if request.method == "POST" and (user := user or _sign_up(request, form)):
        first_admin.appoint(user)
        messages.success(request, "You are this site's administrator.")
        return redirect("home")
    return render(request, "accounts/first_admin.html", {"form": form})


def _sign_up(request: HttpRequest, form: SignupForm | None) -> User | None:
    if form is None or not form.is_valid():
        return None
    entered = form.cleaned_data
    try:
        user = create_verified_user(entered["username"], entered["email"], entered["password1"])
    except ValidationError as error:
        form.add_error(None, error.messages)
        return None
    login(request, user)
    return user
