"""The two forms of a line. Both tell only what `secrecy` lets through."""

import json
import sys
from dataclasses import dataclass
from datetime import UTC, datetime
from logging import Formatter, LogRecord

from django.http import HttpRequest

from portal.operations.logs.requests import method_of, route_of, user_of
from portal.operations.logs.secrecy import described, message_of, trace_of

_OWN_REQUESTS = "portal.requests"


@dataclass(frozen=True)
class _Line:
    record: LogRecord

    @property
    def request(self) -> HttpRequest | None:
        request = getattr(self.record, "request", None)
        return request if isinstance(request, HttpRequest) else None

    @property
    def status(self) -> int | None:
        return getattr(self.record, "status_code", None)

    @property
    def error(self) -> BaseException | None:
        if str(self.record.msg).startswith("Traceback"):
            return sys.exception()  # Daphne logs some as text, of which only the first line is told.
        error = self.record.exc_info[1] if self.record.exc_info else None
        # Celery wraps it.
        inner = getattr(error, "exc", None)
        return inner if isinstance(inner, BaseException) else error

    @property
    def message(self) -> str:
        if self.record.name == _OWN_REQUESTS:
            return self.record.getMessage()
        if self.request and self.record.name.startswith("django."):
            # Django's own words quote the path, or what was sent.
            what = "Internal Server Error" if self.status == 500 else f"Status {self.status}"
            why = f" ({described(self.error)})" if self.error else ""
            return f"{what}: {method_of(self.request)} {route_of(self.request)}{why}"
        return message_of(self.record)

    @property
    def trace(self) -> str:
        # In an outage every request fails in the same way, and the disk may be full.
        return trace_of(self.error) if self.error and self.status != 503 else ""


class Plain(Formatter):
    def format(self, record: LogRecord) -> str:
        line = _Line(record)
        return f"{self.formatTime(record)} {record.levelname} {line.message}\n{line.trace}".rstrip()


class Json(Formatter):
    def format(self, record: LogRecord) -> str:
        line = _Line(record)
        fields: dict[str, object] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": line.message,
            "pid": record.process,
        }
        if request := line.request:
            fields |= {"method": method_of(request), "route": route_of(request)}
            fields |= {"status": line.status, "user": user_of(request)}
        if seconds := getattr(record, "seconds", None):
            fields["duration_ms"] = round(1000 * seconds, 2)
        if trace := line.trace:
            fields["traceback"] = trace
        return json.dumps(fields)
