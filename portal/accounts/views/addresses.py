"""Changing, confirming and correcting an account's address."""

from contextlib import suppress

from allauth.account.internal.flows.email_verification import send_verification_email_to_address
from allauth.account.internal.flows.signup import prevent_enumeration
from allauth.account.models import EmailConfirmationHMAC
from allauth.account.utils import perform_login
from allauth.account.views import confirm_email
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.debug import sensitive_post_parameters

from portal.accounts import addresses
from portal.accounts.address_forms import TOO_SOON, AddressForm, CorrectionForm
from portal.accounts.visitors import member, require_recent_login, visitor
from portal.site.limits import Limit
from portal.site.refusals import Refusal
from portal.site.showing_refusals import refusal_in_form
from portal.site.transactions import writing


@login_required
def change(request: HttpRequest) -> HttpResponse:
    waiting = addresses.pending(member(request)).first()
    if "action_send" in request.POST or "action_remove" in request.POST:
        if waiting is None or waiting.email != request.POST.get("email"):
            messages.error(request, "That change is no longer waiting, so nothing was done.")
        elif "action_remove" in request.POST:
            addresses.pending(member(request)).filter(pk=waiting.pk).delete()
            messages.success(request, "Your address stays as it was.")
        elif not send_verification_email_to_address(request, waiting):
            messages.error(request, TOO_SOON)
        return redirect("account_email")
    form = AddressForm(request)
    if form.is_valid():
        require_recent_login(request)
        try:
            _move(request, form.cleaned_data["email"])
        except ValidationError as error:
            form.add_error("email", error)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect("account_email")
    return render(request, "account/email_change.html", {"form": form, "unconfirmed": waiting})


def confirm(request: HttpRequest, key: str) -> HttpResponse:
    """A link alone confirms a sign-up. A change needs its owner too, since it may have gone to a stranger."""
    if confirmation := EmailConfirmationHMAC.from_key(key):
        address = confirmation.email_address
        if address in addresses.pending(address.user) and visitor(request) != address.user:
            if visitor(request):
                logout(request)
            messages.info(request, "To confirm the new address, log in to the account that asked for it.")
            return redirect_to_login(request.path)
        with suppress(Http404, Refusal), writing():
            address.user.lock()
            addresses.lock_address(address.email)
            page: HttpResponse = confirm_email(request, key=key)
            return page
    return render(request, "account/email_confirm.html")


@sensitive_post_parameters("password")
def correct(request: HttpRequest) -> HttpResponse:
    if visitor(request) or not settings.HAS_MAIL_SERVER:
        return redirect("account_email")
    form = CorrectionForm(request)
    if form.is_valid():
        with refusal_in_form(form):
            return _start_again(request, form)
    return render(request, "accounts/correct_address.html", {"form": form})


def _move(request: HttpRequest, email: str) -> None:
    user = member(request)
    Limit.ADDRESSES.spend(user.pk)
    if settings.HAS_MAIL_SERVER:
        send_verification_email_to_address(request, addresses.ask_to_move(user, email))
    else:
        addresses.move_at_once(user, email)
        messages.success(request, "Your address is changed.")


def _start_again(request: HttpRequest, form: CorrectionForm) -> HttpResponse:
    """As at sign-up, the page does not say whether another account has the address. The mail does."""
    email = form.cleaned_data["email"].lower()
    Limit.ADDRESSES.spend(form.user.pk)
    page: HttpResponse
    try:
        addresses.set_address(form.user, email, confirmed=False)
    except ValidationError:
        page = prevent_enumeration(request, email=email)
    else:
        page = perform_login(request, form.user)
    return page
