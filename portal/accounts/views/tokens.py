from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from portal.accounts.forms import TokenForm
from portal.accounts.tokens import MOST_TOKENS, issue_token
from portal.accounts.visitors import member, require_recent_login
from portal.site.refusals import Refusal

_SECONDS_TO_COLLECT = 60


@login_required
def api_tokens(request: HttpRequest) -> HttpResponse:
    user = member(request)
    # A new token waits out the redirect in memory, since a session is written to the database.
    waiting = f"new-api-token:{request.session.session_key}"
    form = TokenForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        require_recent_login(request)
        try:
            cache.set(waiting, issue_token(user, form.cleaned_data["name"]), _SECONDS_TO_COLLECT)
        except Refusal as refusal:
            form.add_error("name", str(refusal))
        else:
            return redirect("api_tokens")
    context = {"form": form, "tokens": user.api_tokens.all(), "most": MOST_TOKENS, "new": cache.get(waiting)}
    cache.delete(waiting)
    return render(request, "accounts/api_tokens.html", context)


@login_required
@require_POST
def revoke(request: HttpRequest, token_id: int) -> HttpResponse:
    member(request).api_tokens.filter(pk=token_id).delete()
    messages.success(request, "That token no longer works.")
    return redirect("api_tokens")
