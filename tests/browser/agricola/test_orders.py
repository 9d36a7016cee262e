from playwright.sync_api import expect

from tests.browser.agricola.pointing import point, point_at
from tests.games.agricola.positions import BEN, placing


def test_spaces_are_ranked_on_the_board_and_played_and_a_feeding_plan_is_cancelled(seated, rivals):
    ann = seated(placing(first=BEN, grain=2))
    panel, marks = ann.page.locator("#orders"), ann.page.locator("#board .rank-mark")

    ann.press(panel.get_by_role("button", name="Rank spaces"))
    point(ann, "Wood:", "Plow:")
    point_at(ann, "c2")
    ann.audit("agricola-order")
    ann.press(ann.page.locator("#set-order"))
    expect(panel.locator(".given")).to_contain_text("Plow, to plow c2")
    expect(marks).to_contain_text(["1", "2"])

    assert rivals[0].send(rivals[0].table(ann.table), "place wood").is_success
    expect(panel).to_contain_text("Sent your first person of round 1 to Plow.")
    expect(ann.page.locator(".tally-sheet")).to_contain_text("1 field")
    expect(marks).to_have_count(0)

    ann.press(panel.get_by_role("button", name="Plan the feeding"))
    ann.press(ann.page.locator('.supply button[value="order feed grain"]'))
    ann.send()
    expect(panel.locator(".given")).to_contain_text("on food, then grain")
    ann.press(panel.get_by_role("button", name="Cancel"))
    expect(panel.locator(".given")).to_have_count(0)
