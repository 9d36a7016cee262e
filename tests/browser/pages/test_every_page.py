"""Every kind of page and mail, on a small phone in both themes. The games' boards have tests of their own."""

from pathlib import Path

import pytest
from django.conf import settings

from tests.browser.pages.album import is_page, open_album
from tests.browser.pages.touring import tour, tour_empty_site
from tests.browser.pages.viewer import open_viewer
from tests.portal.access.club import standing_club

pytestmark = [pytest.mark.django_db, pytest.mark.only_on("sqlite")]


@pytest.fixture(scope="module")
def album(django_db_setup, django_db_blocker, tmp_path_factory):
    with open_album() as album:
        with django_db_blocker.unblock():
            tour_empty_site(album)
        with standing_club(django_db_blocker, tmp_path_factory.mktemp("club")) as club:
            tour(club, album)
    return album


def test_the_tour_leaves_out_no_page(album):
    """A page that no stated visit leads to needs a detour in `touring`."""
    folder = Path(settings.TEMPLATES[0]["DIRS"][0])
    pages = {str(each.relative_to(folder)) for each in folder.rglob("*.html") if is_page(each.read_text())}

    assert pages - album.templates == set()


def test_every_page_passes_the_audit(album):
    with open_viewer() as viewer:
        found = [finding for name, html in album.pages.items() for finding in viewer.audit(name, html)]

    assert not found, "\n".join(found)


def test_the_audit_notices_a_bad_page():
    with open_viewer() as viewer:
        found = viewer.audit("bad", '<main><h2 style="width: 400px; color: #ccc">Wide and pale</h2></main>')

    for fault in ("one h1", "light: color-contrast", "dark: It scrolls sideways"):
        assert fault in " ".join(found)


def test_a_new_table_offers_a_bot_for_each_seat_but_the_hosts(album):
    with open_viewer() as viewer:
        viewer.page.set_content(album.pages["lobby-new_table"])
        for players in (2, 3, 4, 5):
            viewer.page.check(f"[name=players][value='{players}']")
            assert viewer.page.locator("label:has([name=bots]):visible").count() == players
