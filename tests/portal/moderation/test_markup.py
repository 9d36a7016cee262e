"""Markup in names, and the pages that no route leads to.

The walk in `tests/portal/access` reads every route's answers for all other typed text, and
`tests/portal/notices/test_markup.py` reads mail and webhooks.
"""

import csv
import json

import pytest
from django.http import HttpResponse

from portal.accounts.models import User
from portal.play.models import Table
from tests.portal.commands import manage
from tests.portal.history.endings import ONE_ROUND, play_out
from tests.portal.hostile import hostile
from tests.portal.markup import read_html, read_page
from tests.portal.persons import PASSWORD

NAME = hostile("import")


@pytest.mark.parametrize(
    "html",
    [
        f"<p>{hostile('chat')}</p>",
        f"<p>{NAME}</p>",
        '<p title="" zap="">',
        "<script>go()</script>",
        "<style>p {}</style>",
        '<p style="color: red">',
        '<p onclick="go()">',
        '<a href=" JavaScript:go()">',
        "<!channel>",
    ],
)
def test_the_reader_finds_markup_that_acts(html):
    assert read_html(html).faults


def test_the_reader_finds_changed_text_and_a_weak_policy():
    page = HttpResponse(headers={"Content-Security-Policy": "default-src 'self'; script-src 'unsafe-inline'"})

    assert read_page(page).faults
    assert read_page(HttpResponse()).faults
    assert read_html("=~chat~&amp;lt;/textarea&amp;gt;").garbled


@pytest.mark.parametrize(
    "name", ["a<b>c", 'a"b', "a'b", "{{ 7*7 }}", "@everyone", "[@9]", "=ab", "a\r\nBcc: b"]
)
def test_no_form_gives_an_account_a_name_with_markup(visitor, ann, mod, name):
    mod.prefer(is_superuser=True)
    account = {"username": name, "email": "new@example.org", "password1": PASSWORD, "reason": "A test."}

    pages = [
        visitor.post("/accounts/signup/", **account),
        ann.post("/accounts/name/", username=name),
        mod.post(f"/moderation/people/{ann.user.pk}/?deed=rename", name=name, reason="A test."),
        mod.post(f"/admin/accounts/user/{ann.user.pk}/change/", **account),
    ]

    assert sorted(User.objects.values_list("username", flat=True)) == ["ann", "mona"]
    assert all("Use 2 to 24 letters" in page.text and not read_page(page).faults for page in pages)


def test_the_names_in_an_imported_game(a_table, ann, bob, mod, tmp_path, monkeypatch):
    monkeypatch.setattr("portal.site.commands.migrate", lambda: None)
    file = ann.page(play_out(a_table(ann, bob, options=ONE_ROUND), 3, 5), "export.json").json()
    file["players"][1]["name"] = NAME
    (tmp_path / "game.json").write_text(json.dumps(file))
    manage("importgame", tmp_path / "game.json", "--player", "ann")
    table = Table.objects.get(imported=True)

    pages = [ann.page(table, part) for part in ("", "log/", "replay/")]
    pages += [ann.get("/archive/"), ann.get("/players/ann/")]
    pages += [mod.get(f"/moderation/tables/{table.pk}/"), mod.get("/moderation/search/", q=table.pk)]

    for page in pages:
        reading = read_page(page)
        assert (reading.faults, reading.garbled, reading.shown) == ([], [], {"import"}), page.request
    rows = csv.DictReader(ann.get("/archive/mine.csv").getvalue().decode("utf-8-sig").splitlines())
    assert {row["Opponents"][:10] for row in rows} == {"bob", "'=~import~"}


@pytest.mark.parametrize("game", ["agricola", "bargello", "florence"])
def test_such_a_name_on_each_games_board(a_table, ann, game):
    """It is put where an import puts it, which spares playing a whole game to export."""
    table = a_table(ann, game=game, bots=2)
    table.seats.filter(user=None).update(bot="", guest=NAME)

    for page in (ann.page(table), ann.page(table, "replay/"), ann.get(f"/rules/{game}/")):
        reading = read_page(page)
        assert (reading.faults, reading.garbled) == ([], [])
    assert read_page(ann.page(table, htmx=True)).shown == {"import"}


def test_error_pages_are_under_the_policy_too(visitor, monkeypatch):
    monkeypatch.setattr("portal.learning.views.offered_games", lambda: int(hostile("fault")))
    browser = visitor.browser
    browser.raise_request_exception = False

    pages = [browser.get("/", headers={"Host": "<zap>"}), browser.get("/<zap>/"), browser.post("/healthz")]
    pages.append(browser.get("/rules/"))
    browser.handler.enforce_csrf_checks = True
    pages.append(browser.post("/accounts/login/"))

    assert [page.status_code for page in pages] == [400, 404, 405, 500, 403]
    assert [read_page(page).faults for page in pages] == [[]] * 5
    assert not any("zap" in page.text for page in pages)
