from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods

from games.kit import listed
from portal.accounts.lookup import person_named, person_numbered
from portal.accounts.models import User
from portal.accounts.visitors import member
from portal.people import tying
from portal.people.models import Tie
from portal.people.ties import blocked_by, friends_of
from portal.site.refusals import BadInput, Refusal


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def people(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    back = _way_back(request)
    try:
        done = _carry_out(member(request), request.POST.get("action", ""), _person(request))
    except Refusal as refusal:
        if not back and "person" not in request.POST:
            return _page(request, refusal)
        messages.error(request, str(refusal))
    else:
        messages.success(request, done)
    return HttpResponseRedirect(back) if back else redirect("people")


def _person(request: HttpRequest) -> User:
    if "person" in request.POST:
        return person_numbered(request.POST.get("person", ""))
    return person_named(request.POST.get("name", ""))


def _carry_out(user: User, action: str, other: User) -> str:
    match action:
        case "befriend":
            tying.befriend(user, other)
            return f"{other.username} is among your friends."
        case "block":
            left = tying.block(user, other)
            return f"{other.username} is blocked, and is not told.{_leaving(left)}"
        case "unfriend":
            if tying.untie(user, other, Tie.Kind.FRIEND):
                return f"{other.username} is no longer among your friends."
            raise Refusal("They were not among your friends, so nothing has changed.")
        case "unblock":
            if tying.untie(user, other, Tie.Kind.BLOCK):
                return f"{other.username} is no longer blocked."
            raise Refusal("You had not blocked them, so nothing has changed.")
    raise BadInput("Choose whether to add or to block them.")


def _leaving(table_ids: list[int]) -> str:
    if not table_ids:
        return ""
    numbers = listed(map(str, table_ids))
    return f" You have left table{pluralize(table_ids)} {numbers}, where you were waiting with them."


def _way_back(request: HttpRequest) -> str:
    path = request.POST.get("next", "")
    is_plain = path.startswith("/") and path.isascii() and path.isprintable() and len(path) <= 2000
    return path if is_plain and url_has_allowed_host_and_scheme(path, allowed_hosts=None) else ""


def _page(request: HttpRequest, refusal: Refusal | None = None) -> HttpResponse:
    user = member(request)
    context = {
        "friends": friends_of(user),
        "blocks": blocked_by(user),
        "most": tying.MOST_OF_A_KIND,
        "refusal": refusal,
        "typed": request.POST.get("name", ""),
    }
    return render(request, "people/people.html", context, status=refusal.status if refusal else 200)
