"""The outermost middleware. It counts and logs every request, and takes probes straight to their views."""

import logging
from collections.abc import Callable
from time import perf_counter

from django.http import HttpRequest, HttpResponse
from django.urls import resolve

from portal.operations.logs.requests import method_of, route_of
from portal.operations.metrics.process import count_request

logger = logging.getLogger("portal.requests")

# They come to a process's own address, which is no allowed host and has no HTTPS, and need no session.
_PROBES = ("/healthz", "/metrics")


def middleware(respond: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def handle(request: HttpRequest) -> HttpResponse:
        began = perf_counter()
        is_probe = request.path_info in _PROBES and request.method in ("GET", "HEAD")
        response = _answer_probe(request) if is_probe else respond(request)
        seconds, status = perf_counter() - began, response.status_code

        method, route = method_of(request), route_of(request)
        count_request(method, route, status, seconds)
        if logger.isEnabledFor(logging.INFO) and not (is_probe and status == 200):
            facts = {"request": request, "status_code": status, "seconds": seconds}
            logger.info("%s %s %s", method, route, status, extra=facts)
        return response

    return handle


def _answer_probe(request: HttpRequest) -> HttpResponse:
    request.resolver_match = resolve(request.path_info)
    response: HttpResponse = request.resolver_match.func(request)
    return response
