"""Pages update themselves by asking, with htmx, for parts of the same address."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.cache import add_never_cache_headers, patch_vary_headers
from django_htmx.http import HttpResponseClientRedirect
from django_htmx.middleware import HtmxDetails


def wants_fragment(request: HttpRequest) -> bool:
    return bool(HtmxDetails(request))


def unchanged(request: HttpRequest, stamp: str) -> bool:
    """The page says which stamp it shows. If that is current, the answer is 204 and nothing is redrawn."""
    return wants_fragment(request) and request.GET.get("stamp") == stamp


def middleware(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    """A redirect, say to the login form, must move the whole page and not land inside a part of it."""

    def handle(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        if wants_fragment(request) and isinstance(response, HttpResponseRedirect):
            response = HttpResponseClientRedirect(response.url)
        patch_vary_headers(response, ["HX-Request"])
        # The back button must not show an old board, or a hand to the next person at a shared computer.
        add_never_cache_headers(response)
        return response

    return handle
