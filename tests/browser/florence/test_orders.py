from playwright.sync_api import expect

from tests.browser.florence.pointing import put_down
from tests.browser.person import PHONE
from tests.games.florence.positions import BEN, in_auctions


def test_orders_are_set_by_pointing_and_play_for_their_owner(seated, rivals):
    position = in_auctions(first=BEN, ann={"florins": 300, "points": 4}).script("Ben open park")
    ann = seated(position, width=PHONE)
    page, (ben, cat) = ann.page, rivals
    panel, given = page.locator("#orders"), page.locator("#orders .given li")

    ann.press(page.get_by_label("Set a limit for the park"))
    ann.press(page.get_by_label("Raise your limit for the park"))
    more = panel.get_by_label("More: Bid for me up to")
    more.scroll_into_view_if_needed()
    before = more.bounding_box()["y"]
    ann.press(more)
    assert abs(more.bounding_box()["y"] - before) < 2
    expect(panel).to_contain_text("Winning at 500 would sell 2 points.")
    ann.audit("florence-limit")
    ann.press(page.locator("#set-order"))
    expect(page.locator(".order-mark")).to_contain_text("500")

    ann.press(page.get_by_label("If I win a park", exact=True))
    put_down(page, "park", ["d1", "d2", "e1"])
    expect(panel).to_contain_text("places it on d1 d2 e1.")
    expect(page.locator("#set-order")).to_have_attribute("value", "order place park d1 d2 e1")
    ann.look("florence-plan")
    ann.send()
    expect(page.locator("#squares")).to_be_hidden()
    expect(page.locator(".planned")).to_have_count(1)

    ann.press(panel.get_by_role("button", name="What to open"))
    ann.press(page.get_by_label("Rank the jester"))
    ann.press(page.locator("#set-order"))
    ann.look("florence-orders")
    ann.press(given.filter(has_text="opens the jester").get_by_role("button", name="Cancel"))
    expect(given).to_have_count(2)

    for rival, move in ((cat, "pass"), (ben, "bid 400"), (ben, "pass")):
        rival.send(rival.table(ann.table), move)
    expect(panel).to_contain_text("Bid 500 for the park.")
    expect(page.locator("#log")).to_contain_text("You placed a park on d1 d2 e1")
    expect(page.locator(".planned, .order-mark, #orders .given li")).to_have_count(0)
