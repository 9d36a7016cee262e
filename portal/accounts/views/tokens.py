from cryptography.fernet import InvalidToken
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from portal.accounts.ciphers import cipher_for
from portal.accounts.forms import TokenForm
from portal.accounts.tokens import MOST_TOKENS, issue_token
from portal.accounts.visitors import member, require_recent_login
from portal.site.showing_refusals import refusal_in_form

_WAITING = "new-api-token"
_SECONDS_TO_COLLECT = 60


@login_required
def api_tokens(request: HttpRequest) -> HttpResponse:
    user = member(request)
    form = TokenForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        require_recent_login(request)
        with refusal_in_form(form, "name"):
            _keep(request, issue_token(user, form.cleaned_data["name"]))
            return redirect("api_tokens")
    context = {"form": form, "tokens": user.api_tokens.all(), "most": MOST_TOKENS, "new": _collect(request)}
    return render(request, "accounts/api_tokens.html", context)


@login_required
@require_POST
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    member(request).api_tokens.filter(pk=token_id).delete()
    messages.success(request, "That token no longer works.")
    return redirect("api_tokens")


def _keep(request: HttpRequest, token: str) -> None:
    """Until after the redirect, which any process may answer. A session is written to the database."""
    request.session[_WAITING] = cipher_for(_WAITING).encrypt(token.encode()).decode()


def _collect(request: HttpRequest) -> str | None:
    try:
        return cipher_for(_WAITING).decrypt(request.session.pop(_WAITING, ""), _SECONDS_TO_COLLECT).decode()
    except InvalidToken:
        return None
