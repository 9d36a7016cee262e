"""The files, lines and lists that the manual shows."""

import json
import logging
import re
from pathlib import Path

import pytest
import yaml
from django.core.management import CommandError

from portal.history.files.gamefile import GameFile
from portal.hosting.production.nginx import _metrics_locations
from portal.operations.logs.formats import Json
from portal.play.models import Table
from tests.docs.manual import ROOT, claim, code_in, page
from tests.docs.shell import commands_in
from tests.portal.commands import manage
from tests.portal.persons import Person

FILES, OPERATING = "docs/api/files.md", "docs/hosting/operating.md"

IMPORT = claim(FILES, "importgame")
REFUSED_IMPORT = claim(FILES, "The file is refused")
LOG_LINE = claim(OPERATING, '"logger"')
SCRAPING = claim(OPERATING, "scrape_configs")
SEATING = claim("docs/playing/clubs.md", "anyone")


@pytest.fixture
def export(db, tmp_path, monkeypatch):
    """A game between marta and tobias, in the file that the example names."""
    monkeypatch.chdir(tmp_path)
    game = json.loads((ROOT / "tests/games/recorded/agricola-2-variant-family.json").read_text())
    for player, name in zip(game["players"], ("marta", "tobias"), strict=True):
        player["name"] = name
    return Path(commands_in(IMPORT.text)[0][2]), game


def test_an_import_gives_the_seats_to_the_accounts(export):
    path, game = export
    path.write_text(json.dumps(game))
    accounts = [Person.named(name).user for name in ("marta", "toby")]

    manage(*commands_in(IMPORT.text)[0][1:])

    assert [seat.user for seat in Table.objects.get().seats.all()] == accounts


def test_a_damaged_file_is_refused_in_those_words(export):
    path, game = export
    game["moves"][0] |= {"seat": 0, "move": "place nowhere"}
    path.write_text(json.dumps(game))

    with pytest.raises(CommandError) as refusal:
        manage("importgame", path)

    assert f"CommandError: {refusal.value}".startswith(REFUSED_IMPORT.text.removesuffix("…\n"))


def test_an_export_has_the_listed_fields():
    assert set(code_in(*(row[0] for row in page(FILES).rows("Field")))) == set(GameFile.__struct_fields__)


def test_the_results_have_the_listed_columns(ann):
    titles = ann.get("/archive/mine.csv").getvalue().decode("utf-8-sig").strip()

    assert set(titles.split(",")) == {
        name for row in page(FILES).rows("Column") for name in row[0].split(", ")
    }


def test_a_request_is_logged_like_the_sample(a_table, ann, bob, caplog):
    sample, table = json.loads(LOG_LINE.text), a_table(ann, bob)
    logger = logging.getLogger(sample["logger"])
    logger.addHandler(caplog.handler)
    try:
        with caplog.at_level(logging.INFO, logger.name):
            ann.get(f"/tables/{table.pk}/")
    finally:
        logger.removeHandler(caplog.handler)

    line = json.loads(Json().format(caplog.records[-1]))
    assert line == sample | {name: line[name] for name in ("time", "pid", "user", "duration_ms")}


def test_the_metrics_are_those_listed(visitor, settings):
    settings.METRICS_TOKEN = "token"
    text = visitor.browser.get("/metrics", headers={"Authorization": "Bearer token"}).text
    tables = ("Of one process: use `sum`", "Of the whole site: use `max`")
    listed = set(code_in(*(row[0] for title in tables for row in page(OPERATING).rows(title))))

    only_with_redis = {"turnpost_redis_up"}
    assert {*re.findall(r"# TYPE (turnpost_\w+)", text), *only_with_redis, "process_*"} == listed


def test_prometheus_is_sent_to_paths_that_the_proxy_passes_on():
    (job,) = yaml.safe_load(SCRAPING.text)["scrape_configs"]

    for target in job["static_configs"]:
        assert f"location = {target['labels']['__metrics_path__']} " in _metrics_locations([8001, 8002])


def test_a_seating_opens_a_table_for_each_line(send_round):
    for name in ("marta", "tobias", "wren", "ines", "oskar"):
        Person.named(name)

    send_round(SEATING.text)

    assert [(table.players, table.holds.count()) for table in Table.objects.order_by("pk")] == [
        (3, 3),
        (4, 2),
    ]
