"""Making an account: by signing up, or as the first administrator."""

from allauth.account.forms import SignupForm
from allauth.account.views import SignupView
from django.contrib import messages
from django.contrib.auth import login
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from portal.accounts import first_admin
from portal.accounts.creation import create_verified_user
from portal.accounts.models import User
from portal.accounts.visitors import visitor
from portal.site.locks import lock_until_commit
from portal.site.refusals import Refusal


class SignUp(SignupView):
    def form_valid(self, form: SignupForm) -> HttpResponse:
        """Hashing a password leaves time for a rival to take the name, or to use the invitation."""
        try:
            return super().form_valid(form)
        except ValidationError as error:
            form.add_error("username", f"{error.messages[0]} If that was you just now, log in.")
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        page: HttpResponse = self.form_invalid(form)
        return page

    def closed(self) -> HttpResponse:
        return render(self.request, "account/signup_closed.html", status=403)


@transaction.atomic
def become_first_admin(request: HttpRequest, key: str) -> HttpResponse:
    lock_until_commit("first administrator")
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
