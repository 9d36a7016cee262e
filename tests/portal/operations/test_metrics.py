from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from prometheus_client.parser import text_string_to_metric_families

from portal.clocks.tasks import sweep
from portal.notices.delivery import due
from portal.sockets.crowding import open_sockets

TOKEN = "a token for Prometheus"


@pytest.fixture
def scrape(visitor, settings):
    settings.METRICS_TOKEN = TOKEN

    def figures():
        text = visitor.browser.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
        samples = [each for family in text_string_to_metric_families(text) for each in family.samples]
        return {" ".join([each.name, *each.labels.values()]): each.value for each in samples}

    return figures


def test_they_are_off_without_a_token_and_otherwise_need_it(visitor, settings):
    def status(authorization):
        return visitor.browser.get("/metrics", headers={"Authorization": authorization}).status_code

    assert [status(""), status("Bearer ")] == [404, 404]
    settings.METRICS_TOKEN = TOKEN
    assert [status(each) for each in ("", "Bearer ", "Bearer é", TOKEN, f"Basic {TOKEN}")] == [401] * 5
    assert status(f"bearer {TOKEN}") == 200


def test_requests_are_counted_by_their_route_and_never_by_their_path(scrape, trading, ann):
    before = scrape()
    ann.page(trading)
    ann.page(trading)
    ann.get("/unsubscribe/hush/")
    ann.browser.generic("HUSH", "/hush/")
    after = scrape()

    for name, more in {
        "turnpost_requests_total GET /tables/<int:table_id>/ 200": 2,
        "turnpost_request_seconds_count GET /tables/<int:table_id>/": 2,
        "turnpost_requests_total OTHER (no route) 404": 1,
    }.items():
        assert after[name] == before.get(name, 0) + more
    assert "hush" not in str(after).lower()


def test_the_sites_figures(scrape, trading, a_table, ann, clock, monkeypatch):
    a_table(ann, players=2)
    before = scrape()
    ann.play(trading, "draw")
    monkeypatch.setattr("portal.clocks.tasks.deliver.delay", lambda channel: None)
    sweep()
    clock.shift(timedelta(hours=1))
    monkeypatch.setitem(open_sockets, "someone", 3)
    after = scrape()

    assert after["turnpost_moves_total"] == before["turnpost_moves_total"] + 1
    assert [after[f"turnpost_tables {status}"] for status in ("open", "running", "finished")] == [1, 1, 0]
    assert after["turnpost_outbox_waiting mail"] == due().count() > 0
    assert 3000 < after["turnpost_outbox_age_seconds mail"] <= after["turnpost_sweep_age_seconds"] == 3600
    assert after["turnpost_open_sockets"] == 3
    assert (after["turnpost_database_up"], after["turnpost_queue_length bots"]) == (1, 0)


def test_they_are_answered_while_the_database_is_away(scrape):
    def fail(*_):
        raise OperationalError

    with connection.execute_wrapper(fail):
        figures = scrape()
    assert figures["turnpost_database_up"] == 0
    assert "turnpost_open_sockets" in figures
