"""Standing orders, set by pointing at the board."""

from playwright.sync_api import expect

from games.bargello.game import BARGELLO
from games.kit.running.match import Match
from tests.browser.person import PHONE
from tests.browser.seating import rivals_at, seat_at
from tests.games.bargello.positions import BEN, selecting


def test_an_order_is_set_by_pointing_fires_and_is_cancelled(person, site):
    position = selecting(first=BEN, ann={"tray": "r g b"})
    position.match = Match(BARGELLO, position.state)
    (ben,) = rivals_at(site, "Ben")
    ann = seat_at(position, person(width=PHONE).enrol(), [ben])
    page, panel = ann.page, ann.page.locator("#orders")

    for name in ("Place my workers", "C1, Thread Shop", "Workshop, best free space", "B2, Commissions"):
        ann.press(page.get_by_role("button", name=name))
    expect(page.locator(".order-caption")).to_contain_text("Place your next 3 workers in round 1")
    expect(page.locator(".order-caption")).to_be_in_viewport()
    ann.audit("bargello-order")
    ann.press(page.locator("#set-order"))
    expect(panel).to_contain_text("Place your next 3 workers in round 1")
    expect(page.locator(".workshop h3 .rank-mark")).to_contain_text("2")

    assert ben.send(ben.table(ann.table), "place c1").is_success

    expect(panel).to_contain_text("Placed a worker on Workshop 1.")
    expect(page.locator("#log")).to_contain_text("You went to Workshop 1")

    ann.press(panel.get_by_role("button", name="Cancel"))

    expect(page.locator(".rank-mark")).to_have_count(0)
    assert ben.send(ben.table(ann.table), "place c2").is_success
    expect(ann.prompt).to_have_text("Place a worker on an empty space.")
