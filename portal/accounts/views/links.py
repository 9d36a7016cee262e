"""Making, revoking and following sign-up links."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from portal.accounts import admission, sign_up_links
from portal.accounts.visitors import member, visitor
from portal.site.address import url_to_share
from portal.site.showing_refusals import refusal_as_message


@login_required
def own_links(request: HttpRequest) -> HttpResponse:
    if not admission.is_by_invitation():
        raise Http404
    user = member(request)
    if request.method == "POST":
        with refusal_as_message(request):
            sign_up_links.make_link(user)
        return redirect("sign_up_links")
    context = {
        "links": [
            (link, url_to_share(request, reverse("sign_up_link", args=[link.key])))
            for link in sign_up_links.usable().filter(maker=user)
        ],
        "may_sponsor": admission.may_sponsor(user),
        "most_links": sign_up_links.MOST_LINKS,
        "life": sign_up_links.LIFE,
        "most_newcomers": admission.MOST_NEWCOMERS,
        "period": admission.NEWCOMERS_PERIOD,
    }
    return render(request, "accounts/sign_up_links.html", context)


@login_required
@require_POST
def revoke(request: HttpRequest, link_id: int) -> HttpResponse:
    member(request).sign_up_links.filter(pk=link_id).delete()
    messages.success(request, "That link no longer works.")
    return redirect("sign_up_links")


@require_safe
def follow(request: HttpRequest, key: str) -> HttpResponse:
    """Only signing up spends a link, so a chat program that previews it does not."""
    if visitor(request):
        messages.success(request, "You have an account already. That link is for someone who has none.")
        return redirect("home")
    if admission.is_by_invitation():
        voucher = admission.voucher_of_link(key)
        if not (voucher and voucher.is_good()):
            return render(request, "accounts/dead_link.html", status=404)
        request.session[admission.FOLLOWED_SIGN_UP_LINK] = key
    return redirect("account_signup")
