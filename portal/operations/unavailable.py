"""What is answered while the database is away or its disk is full: 503, and at once."""

import sys
import threading
from collections.abc import Callable

from django.db import Error, connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults

from portal.api.errors import error
from portal.operations import database, outages
from portal.operations.outages import Outage

RETRY_SECONDS = 5
# A connection may break just after its commit, so nothing is said of what became of the request.
_MESSAGE = (
    "Turnpost cannot use its database just now. Try again in a moment. "
    "If you sent a move, send it again with the same token: it is never played twice."
)


class Breaker:
    """Once the database has been missed, no request waits for it until it answers a knock."""

    def __init__(self) -> None:
        self._is_away = False
        self._knocking = threading.Lock()

    def note(self, failure: BaseException | None) -> Outage | None:
        outage = outages.outage_behind(failure)
        if outage is Outage.UNREACHABLE and connection.vendor == "postgresql":
            self._is_away = True
        return outage

    def lets_through(self) -> bool:
        # A knock takes milliseconds, unless the server's machine is silent.
        if self._is_away and self._knocking.acquire(timeout=0.25):
            try:
                self._knock()
            finally:
                self._knocking.release()
        return not self._is_away

    def _knock(self) -> None:
        if self._is_away:
            try:
                database.knock()
                database.renew_connections()
            except Error:
                return
            self._is_away = False


breaker = Breaker()


def middleware(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def handle(request: HttpRequest) -> HttpResponse:
        return respond(request) if breaker.lets_through() else _unavailable(request)

    return handle


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls this for a failure in any view or middleware, while it is still being handled."""
    return _unavailable(request) if breaker.note(sys.exception()) else defaults.server_error(request)


def _unavailable(request: HttpRequest) -> HttpResponse:
    if request.path.startswith("/api/"):
        response = error(503, "service_unavailable", _MESSAGE)
    else:
        # Without the request, since the context that it brings is read from the database.
        response = HttpResponse(render_to_string("503.html"), status=503)
    response["Retry-After"] = RETRY_SECONDS
    response["Cache-Control"] = "no-store"
    return response
