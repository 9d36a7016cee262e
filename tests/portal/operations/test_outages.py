import errno
import sqlite3

import psycopg
import pytest
from django.db import OperationalError, connection
from psycopg_pool import PoolTimeout

from portal.operations import outages
from portal.operations.outages import Outage
from portal.operations.unavailable import breaker


@pytest.fixture(autouse=True)
def _no_outage_afterwards(monkeypatch):
    monkeypatch.setattr(breaker, "_is_away", False)


def read_only(is_on):
    sqlite = f"PRAGMA query_only = {is_on}"
    postgresql = f"SET default_transaction_read_only = {is_on}"
    connection.cursor().execute(sqlite if connection.vendor == "sqlite" else postgresql)


def failing_with(error):
    def fail(execute, sql, *rest):
        with connection.wrap_database_errors:
            raise error

    return connection.execute_wrapper(fail)


def of_sqlite(code):
    error = sqlite3.OperationalError()
    error.sqlite_errorcode = code
    return error


def test_a_probe_needs_no_known_host(visitor):
    assert visitor.browser.get("/healthz", headers={"Host": "10.0.0.7:8000"}).status_code == 200


def test_a_read_only_database_is_a_503_for_writing_until_it_is_mended(commits, trading, ann):
    move = {"token": ann.read(trading)["decision"]["token"], "move": "draw"}
    assert ann.page(trading).status_code == 200
    ann.browser.raise_request_exception = ann._program.raise_request_exception = False

    read_only(True)
    try:
        health, by_page = ann.get("/healthz"), ann.press(trading, send="draw")
        by_api = ann.api("POST", f"/tables/{trading.pk}/moves", move)
    finally:
        read_only(False)

    assert [(each.status_code, each["Retry-After"]) for each in (health, by_page, by_api)] == [(503, "5")] * 3
    assert "to see whether it arrived" in by_page.text
    assert by_api.json()["error"] == "service_unavailable"
    assert ann.get("/healthz").status_code == 200
    assert ann.api("POST", f"/tables/{trading.pk}/moves", move).status_code == 200


def test_a_failure_in_a_middleware_is_a_503_too_but_a_bug_is_a_500(ann):
    ann.browser.raise_request_exception = False
    with failing_with(OSError(errno.ENOSPC, "No space left on device")):
        assert ann.get("/").status_code == 503
    with failing_with(of_sqlite(sqlite3.SQLITE_ERROR)):
        assert ann.get("/").status_code == 500


@pytest.mark.only_on("postgresql")
def test_once_the_database_is_missed_no_request_waits_for_it(ann, monkeypatch, django_assert_num_queries):
    ann.browser.raise_request_exception = False
    with failing_with(PoolTimeout()):
        assert ann.get("/").status_code == 503

    with monkeypatch.context() as patched, django_assert_num_queries(0):
        options = {**connection.settings_dict["OPTIONS"], "host": "/nonexistent"}
        patched.setitem(connection.settings_dict, "OPTIONS", options)
        patched.setitem(connection.settings_dict, "HOST", "")
        assert [ann.get(path).status_code for path in ("/", "/healthz")] == [503, 503]

    assert ann.get("/").status_code == 200


@pytest.mark.parametrize(
    ("error", "outage"),
    [
        (of_sqlite(sqlite3.SQLITE_IOERR_WRITE), Outage.FULL),
        (of_sqlite(sqlite3.SQLITE_BUSY), Outage.BUSY),
        (psycopg.errors.DiskFull(), Outage.FULL),
        (psycopg.errors.AdminShutdown(), Outage.UNREACHABLE),
        (psycopg.errors.DeadlockDetected(), Outage.BUSY),
        (psycopg.errors.ProgramLimitExceeded(), None),
        (psycopg.errors.UniqueViolation(), None),
        (FileNotFoundError(errno.ENOENT, "No such file"), None),
    ],
)
def test_an_outage_is_told_from_a_fault(error, outage):
    wrapped = OperationalError()
    wrapped.__cause__ = error
    assert outages.outage_behind(wrapped) is outage
