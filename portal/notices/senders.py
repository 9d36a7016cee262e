"""Sharing a worker's threads, so that a mailbox or a host that hangs holds up nobody else."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db.models import QuerySet

from portal.notices.models import Notice


class Senders:
    """A route gets one of them at a time, and the notices that have failed before get all but one."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._at_work: list[Notice] = []
        self._lock = threading.Lock()

    @contextmanager
    def next_of(self, due: QuerySet[Notice]) -> Iterator[Notice | None]:
        with self._lock:
            notice = self._choose(due) if len(self._at_work) < self._most else None
            if notice:
                self._at_work.append(notice)
        try:
            yield notice
        finally:
            if notice:
                with self._lock:
                    self._at_work.remove(notice)

    def _choose(self, due: QuerySet[Notice]) -> Notice | None:
        due = due.exclude(route__in=[notice.route for notice in self._at_work])
        if sum(bool(notice.last_error) for notice in self._at_work) >= self._most - 1:
            due = due.filter(last_error="")
        return due.select_related("user").order_by("due_at", "pk").first()
