"""What this web process counts for itself, in memory."""

from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.metrics import disable_created_metrics

from portal.sockets.crowding import open_sockets

_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

disable_created_metrics()
registry = CollectorRegistry()
ProcessCollector(registry=registry)

_requests = Counter(
    "turnpost_requests", "Requests answered.", ["method", "route", "status"], registry=registry
)
_durations = Histogram(
    "turnpost_request_seconds", "Time to answer.", ["method", "route"], buckets=_BUCKETS, registry=registry
)
Gauge("turnpost_open_sockets", "Open WebSockets.", registry=registry).set_function(open_sockets.total)


def count_request(method: str, route: str, status: int, seconds: float) -> None:
    requests, durations = _series(method, route, status)
    requests.inc()
    durations.observe(seconds)


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    """Finding a series by its labels takes longer than counting in it."""
    return _requests.labels(method, route, status), _durations.labels(method, route)
