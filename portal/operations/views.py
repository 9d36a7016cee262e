"""What a load balancer and Prometheus ask for."""

import logging

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from portal.operations import database
from portal.operations.metrics.process import registry
from portal.operations.metrics.site import SiteCollector
from portal.operations.unavailable import RETRY_SECONDS, breaker

logger = logging.getLogger(__name__)


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    """Healthy means that a move could be stored, which takes neither Redis nor a worker."""
    if breaker.lets_through() and _takes_writes():
        return _text("ok")
    return _text("The database is not taking writes.", 503, {"Retry-After": str(RETRY_SECONDS)})


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        return _text("Metrics are off.", 404)
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not constant_time_compare(token.strip(), settings.METRICS_TOKEN):
        return _text("Send the token as “Authorization: Bearer TOKEN”.", 401, {"WWW-Authenticate": "Bearer"})
    figures = generate_latest(registry) + generate_latest(SiteCollector())
    return HttpResponse(figures, content_type=CONTENT_TYPE_PLAIN_0_0_4)


def _takes_writes() -> bool:
    try:
        database.renew_connections()
        database.prove_writable()
    except Error as error:
        logger.warning("The database is not taking writes: %s", error)
        breaker.note(error)
        return False
    return True


def _text(line: str, status: int = 200, headers: dict[str, str] | None = None) -> HttpResponse:
    return HttpResponse(f"{line}\n", status=status, content_type="text/plain; charset=utf-8", headers=headers)
