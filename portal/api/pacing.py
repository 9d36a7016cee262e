"""Counting every request but those for static files and /healthz, and refusing those that come too fast."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from portal.accounts.visitors import visitor
from portal.api.errors import refused
from portal.site.clients import client_address_of
from portal.site.fragments import wants_fragment
from portal.site.limits import latest_wait
from portal.site.paces import Pace
from portal.site.refusals import TooFast

# django-allauth does not say how long its own limits last. This is the shortest.
_SECONDS_FOR_ALLAUTH = 60


def middleware(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def handle(request: HttpRequest) -> HttpResponse:
        try:
            _count(request)
        except TooFast as refusal:
            return _answer(request, refusal)
        latest_wait.set(_SECONDS_FOR_ALLAUTH)
        response = respond(request)
        if response.status_code == TooFast.status:
            response.setdefault("Retry-After", str(latest_wait.get()))
        return response

    return handle


def _count(request: HttpRequest) -> None:
    if request.path == "/healthz":
        return
    address = client_address_of(request)
    # First, since finding out whose session or token it is costs a query.
    Pace.ADDRESS.spend(address)
    if not request.path.startswith("/api/"):
        if user := visitor(request):
            Pace.PAGES.spend(user.pk)
        else:
            Pace.VISITORS.spend(address)
    elif request.path.endswith("/openapi.json"):
        # The API's other routes are counted where their token is read.
        Pace.VISITORS.spend(address)


def _answer(request: HttpRequest, refusal: TooFast) -> HttpResponse:
    if request.path.startswith("/api/"):
        return refused(refusal)
    headers = {"Retry-After": str(refusal.seconds), "Cache-Control": "no-store"}
    if wants_fragment(request):
        # Nothing is replaced, so what was typed stays. The page's script shows the words.
        headers |= {"HX-Reswap": "none", "Content-Type": "text/plain; charset=utf-8"}
        return HttpResponse(str(refusal), status=refusal.status, headers=headers)
    # Without the request, whose top bar would cost queries.
    page = render_to_string("429.html", {"refusal": refusal, "was_a_form": request.method == "POST"})
    return HttpResponse(page, status=refusal.status, headers=headers)
