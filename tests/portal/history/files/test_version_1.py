"""People keep their exports, so every later Turnpost must open this one. Never write it again."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from games.bargello.game import BARGELLO
from games.kit import IllegalMove, Rules
from games.kit.running.registry import register
from tests.portal.history.looking import imported
from tests.portal.pages import words

VERSION_1 = Path(__file__).with_name("export-version-1.json")


@pytest.fixture(params=["as the rules are", "after a fix that breaks every move"])
def rules(request, monkeypatch):
    def refuse(*_):
        raise IllegalMove("Not any more.")

    if "fix" in request.param:
        monkeypatch.setattr(Rules, "apply", refuse)
        register(replace(BARGELLO, fixes=BARGELLO.fixes + 1))
    yield
    register(BARGELLO)


def test_it_imports_and_opens(rules, visitor):
    file, table = json.loads(VERSION_1.read_bytes()), imported(VERSION_1.read_bytes())
    assert (file["version"], table.result["scores"]) == (1, file["result"]["scores"])

    page = words(visitor.page(table))
    for part in ("Final scores", "How it went", "ann", "bob"):
        assert part in page
    assert "Round 2" in words(visitor.page(table, "log/"))
    assert 'class="still"' in visitor.page(table, "replay/", move=20, seat=1).text
