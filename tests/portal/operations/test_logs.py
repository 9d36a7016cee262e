import json
import logging
from io import StringIO
from smtplib import SMTPDataError

import pytest
from celery.app.trace import build_tracer
from django.db import IntegrityError, transaction

from portal.notices.slips import key_for
from portal.operations.logs.configuration import logging_settings
from portal.operations.logs.formats import Json, Plain
from portal.play.models import Seat, Table
from portal.play.refusals import TableBroken
from portal.play.tasks import play_bot
from portal.site.outgoing import NotDelivered
from tests.bazaar import rules

# In two parts, since a traceback shows the source.
SECRET = "-".join(["hush", "hush"])

logger = logging.getLogger("portal.somewhere")


class Log:
    def __init__(self):
        self.as_json, self.as_text = StringIO(), StringIO()

    @property
    def lines(self):
        return [json.loads(line) for line in self.as_json.getvalue().splitlines()]

    def __contains__(self, words):
        return words in self.as_json.getvalue() or words in self.as_text.getvalue()


@pytest.fixture
def log(caplog):
    caplog.set_level(logging.INFO, "portal.requests")
    caplog.set_level(logging.INFO, "django")
    log = Log()
    handlers = [logging.StreamHandler(log.as_json), logging.StreamHandler(log.as_text)]
    for handler, formatter in zip(handlers, (Json(), Plain()), strict=True):
        handler.setFormatter(formatter)
        logging.root.addHandler(handler)
    yield log
    for handler in handlers:
        logging.root.removeHandler(handler)


def fail(*_, **__):
    raise KeyError(SECRET)


def test_json_is_the_default_in_production_mode():
    def form(chosen, in_production):
        return logging_settings(chosen, in_production=in_production)["handlers"]["console"]["formatter"]

    assert [form("", True), form("", False), form(" JSON", False)] == ["json", "plain", "json"]
    with pytest.raises(SystemExit, match="TURNPOST_LOG must be json or plain"):
        form("xml", False)


def test_a_request_is_one_line_with_its_route_and_its_user(trading, ann, visitor, log):
    ann.page(trading)
    ann.read(trading)
    visitor.get("/rules/")
    visitor.get("/healthz")

    assert [(line["route"], line["status"], line["user"]) for line in log.lines] == [
        ("/tables/<int:table_id>/", 200, ann.user.pk),
        ("/api/v1/tables/<int:id>", 200, ann.user.pk),
        ("/rules/", 200, None),
    ]
    assert {"time", "level", "logger", "message", "duration_ms"} <= set(log.lines[0])
    assert ann.api_token not in log


def test_no_link_is_logged_whatever_becomes_of_it(visitor, log, monkeypatch):
    visitor.browser.raise_request_exception = False
    links = ["/join/{}/", "/unsubscribe/{}/", "/accounts/password/reset/key/1-{}/", "/{}/", "/?next={}"]
    for link in links:
        visitor.get(link.format(SECRET))
    monkeypatch.setattr("django.core.signing.Signer.unsign", fail)

    assert visitor.get(f"/unsubscribe/{SECRET}/").status_code == 500
    assert "Internal Server Error: GET /unsubscribe/<str:key>/ (KeyError)" in log
    assert "in fail" in log
    assert SECRET not in log


def test_a_fault_in_the_rules_is_logged_without_its_words(trading, ann, log, monkeypatch):
    monkeypatch.setattr(rules.Trade, "play", fail)
    with pytest.raises(TableBroken):
        ann.play(trading, "draw")

    assert f"The rules failed at table {trading.pk}." in log
    assert SECRET not in log
    assert SECRET in trading.faults.get().traceback


def test_a_failed_task_is_logged_without_its_arguments(log, monkeypatch):
    monkeypatch.setattr("portal.play.tasks.sitting_at", fail)
    run = build_tracer(play_bot.name, play_bot, eager=True, propagate=False, app=play_bot.app)
    run("an id", (1, 0, SECRET), {}, {})

    [line] = log.lines
    assert "portal.play.tasks.play_bot" in line["message"]
    assert line["traceback"].endswith("raise KeyError(SECRET)\nKeyError")
    assert SECRET not in log


def test_a_row_that_the_database_refuses_is_not_quoted(trading, log):
    Seat.objects.update(prompt=SECRET)
    for change in (lambda: Seat.objects.update(token=None), lambda: Table.objects.update(seed=None)):
        with pytest.raises(IntegrityError) as refusal, transaction.atomic():
            change()
        logger.error("It failed.", exc_info=refusal.value)

    assert "token" in log.lines[0]["traceback"].splitlines()[-1]
    assert SECRET not in log
    assert "Failing row" not in log


def test_a_librarys_values_are_withheld(log):
    daphne = logging.getLogger("daphne.server")
    daphne.warning("Application instance %r took %d seconds", f"<WebRequest uri=/join/{SECRET}/>", 10)
    daphne.error(f"Task exception was never retrieved\nfuture: <Task exception=KeyError('{SECRET}')>")

    assert log.lines[0]["message"] == "Application instance [withheld] took 10 seconds"
    assert SECRET not in log


def test_an_error_keeps_what_helps_to_mend_it(log):
    logger.warning("%r", NotDelivered("chat.example.org answered with status 502."))
    logger.warning("%r", SMTPDataError(554, f"Spam: {SECRET}".encode()))
    logger.warning("%s", ConnectionRefusedError(111, "Connection refused"))

    assert [line["message"] for line in log.lines] == [
        "NotDelivered: chat.example.org answered with status 502.",
        "SMTPDataError 554",
        "ConnectionRefusedError: [Errno 111] Connection refused",
    ]


@pytest.mark.parametrize(
    ("words", "secret"),
    [
        ("redis://:{}@redis.example.org/0", SECRET),
        ("postgres://turnpost:p@{}@db.example.org/turnpost", SECRET),
        ("unix:///run/redis.sock?password={}", SECRET),
        ("https://chat.example.org/hooks/{}", SECRET),
        ("Authorization: Bearer {}", SECRET),
        ("The token {} is stale", "tp_" + "a-Z_9" * 8),
        ("The token {} is stale", "0123456789abcdef" * 2),
        pytest.param("To: turnpost+{}@example.org", key_for("a seat"), id="a reply key"),
        ("The server said {}", "the mail password"),
    ],
)
def test_a_secret_that_slips_into_a_message_is_caught_by_its_shape(words, secret, log, settings):
    settings.EMAIL_HOST_PASSWORD = "the mail password"
    logger.warning("%s", words.format(secret))
    logger.warning("%s", OSError(words.format(secret)))

    assert ["[withheld]" in line["message"] for line in log.lines] == [True, True]
    assert secret not in log
