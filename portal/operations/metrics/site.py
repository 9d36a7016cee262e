"""Figures of the whole site. They are read at each scrape, so every web process tells the same."""

from collections.abc import Iterator, Mapping
from datetime import datetime

from django.conf import settings
from django.db import Error
from django.db.models import Count, Min, Model, QuerySet
from django.utils import timezone
from prometheus_client import Metric
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from portal.notices.delivery import due
from portal.notices.models import Channel, Notice
from portal.operations import broker, counters
from portal.operations.unavailable import breaker
from portal.play.models import Fault, Heartbeat, Move, Pause, Status, Table


class SiteCollector(Collector):
    def collect(self) -> Iterator[Metric]:
        stored = _stored()
        yield GaugeMetricFamily("turnpost_database_up", "1 if the database answers.", bool(stored))
        yield from stored
        try:
            lengths = broker.queue_lengths()
        except broker.FAILURES:
            lengths = {}
        if settings.REDIS_URL:
            yield GaugeMetricFamily("turnpost_redis_up", "1 if Redis answers.", bool(lengths))
        yield _gauge("turnpost_queue_length", "Tasks that no worker has taken.", "queue", lengths)


def _stored() -> list[Metric]:
    try:
        return [*_games(), *_outbox(), *_sweep()] if breaker.lets_through() else []
    except Error as error:
        breaker.note(error)
        return []


def _games() -> Iterator[Metric]:
    # Counting millions of rows would be slow, and counting in memory would miss the workers' moves.
    last_ids = counters.last_ids()
    moves, faults = (last_ids.get(model._meta.db_table, 0) for model in (Move, Fault))
    yield CounterMetricFamily("turnpost_moves", "Moves stored, by anyone.", moves)
    yield CounterMetricFamily("turnpost_faults", "Faults in a game's rules.", faults)
    yield _gauge(
        "turnpost_tables", "Tables.", "status", _counted(Table.objects.all(), "status", Status.values)
    )
    broken = Table.objects.filter(status=Status.PAUSED, pause=Pause.FAULT).count()
    yield GaugeMetricFamily("turnpost_faulty_tables", "Tables that a fault keeps paused.", broken)


def _outbox() -> Iterator[Metric]:
    for state, words in ((Notice.State.WAITING, "Notices to be sent."), (Notice.State.FAILED, "Given up.")):
        counted = _counted(Notice.objects.filter(state=state), "channel", Channel.values)
        yield _gauge(f"turnpost_outbox_{state}", words, "channel", counted)
    oldest = dict(due().values_list("channel").annotate(Min("due_at")))
    ages = {channel: _age(oldest[channel]) if channel in oldest else 0 for channel in Channel.values}
    yield _gauge("turnpost_outbox_age_seconds", "How long a notice has been due.", "channel", ages)


def _sweep() -> Iterator[Metric]:
    swept_at = Heartbeat.objects.values_list("swept_at", flat=True).first()
    age = _age(swept_at) if swept_at else float("inf")
    yield GaugeMetricFamily("turnpost_sweep_age_seconds", "Since the last sweep.", age)


def _counted(rows: QuerySet[Model], column: str, kinds: list[str]) -> dict[str, int]:
    return dict.fromkeys(kinds, 0) | dict(rows.values_list(column).annotate(count=Count("*")))


def _gauge(name: str, words: str, label: str, values: Mapping[str, float]) -> Metric:
    family = GaugeMetricFamily(name, words, labels=[label])
    for kind, value in values.items():
        family.add_metric([kind], value)
    return family


def _age(moment: datetime) -> float:
    return round((timezone.now() - moment).total_seconds(), 3)
