"""A page for whoever opens a button's address, as happens when they had to log in on pressing it."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string


def middleware(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def handle(request: HttpRequest) -> HttpResponse:
        response = respond(request)
        is_blank = response.status_code == 405 and not response.content
        if is_blank and request.method == "GET" and request.resolver_match:
            table_id = request.resolver_match.kwargs.get("table_id")
            response.content = render_to_string("405.html", {"table_id": table_id}, request)
        return response

    return handle
