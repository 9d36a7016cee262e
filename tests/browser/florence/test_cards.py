"""The hand, the draws and the any-time moves, on positions that are set up directly."""

import re

from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.games.florence.positions import BEN, CAT, in_auctions, in_turn

PATRON = {
    "tiles": "theater e7 f7 g7 f6 f5, lake a4 b4 b3 c3",
    "jesters": 1,
    "hand": "poet dramatist painter",
    "bonus": "lakes jesters",
    "prestige": "most_lakes",
}


def value_of(page, name):
    return page.locator(".hand .profession", has_text=name).locator("footer")


def test_ticking_bonus_cards_changes_the_sums_and_the_work(seated, rivals):
    ann = seated(in_turn(round=4, ann=PATRON, ben={"points": 1}), width=PHONE)
    page = ann.page
    expect(value_of(page, "Poet")).to_have_text("Work value 2 short of 14 12")

    ann.press(page.get_by_label("Complete the Poet"))
    expect(page.locator("#send")).to_be_disabled()
    ann.press(page.get_by_label("+2 per lake, now +2"))
    expect(value_of(page, "Poet")).to_have_text("Work value Reaches 14 14")
    expect(value_of(page, "Dramatist")).to_have_text("Work value 3 short of 14 11")
    ann.press(page.get_by_role("button", name="4 points 600 florins"))
    ann.audit("florence-payout")

    ben = rivals[0]
    ann.sees_version(ben.send(ben.table(ann.table), "sell 1").json()["version"])
    ann.send()
    expect(page.locator(".purse")).to_contain_text("4100 florins 4 prestige")


def test_a_draw_warns_that_it_cannot_be_undone_and_then_is_not(seated):
    ann = seated(in_turn(ann=PATRON, top="parks forests builders freedoms buildings"))
    page = ann.page

    ann.press(page.locator("button.ware", has_text="Bonus card"))
    expect(page.locator("#send")).to_contain_text("Cannot be undone")
    ann.send()
    expect(page.locator("#undo")).to_be_disabled()

    page.get_by_role("button", name="+2 per freedom").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="+1 per building", pressed=True)).to_be_focused()
    page.get_by_text("Order the cards that go back").click()
    ann.press(page.get_by_label("Move up: +2 per freedom"))
    ann.audit("florence-draw")
    ann.send()
    expect(page.locator("#log")).to_contain_text(
        "put back “+2 per park”, “+2 per forest”, “+2 per freedom” and “+2 per builder”"
    )


def test_out_of_turn_i_can_count_bonus_cards_sell_points_and_recruit(seated):
    ann = seated(in_turn(BEN, ann={**PATRON, "points": 5, "recruiting": 1}, cat={"works": "composer"}))
    page = ann.page

    ann.press(page.get_by_label("+2 per jester, now"))
    expect(value_of(page, "Poet")).to_contain_text("15")
    ann.press(page.get_by_role("button", name="Sell points"))
    ann.press(page.get_by_label("Sell one point more"))
    page.get_by_text("Look closer").last.click()
    page.get_by_text("Recruit a profession").click()
    ann.audit("florence-any-time")
    ann.send()
    expect(page.locator(".purse")).to_contain_text("3700 florins 3 prestige")

    ann.press(page.get_by_label("Recruit the Composer"))
    ann.settle()
    ann.send()
    expect(value_of(page, "Composer")).to_contain_text("9")
    expect(ann.prompt).to_have_text("Ben is to move.")


def test_a_sale_picked_out_of_turn_stays_on_the_red_button_when_the_turn_comes(seated, rivals):
    ann, cat = seated(in_auctions(first=CAT, ann={"points": 5})), rivals[1]
    ann.press(ann.page.get_by_role("button", name="Sell points"))

    ann.sees_version(cat.send(cat.table(ann.table), "open jester").json()["version"])

    assert ann.is_to_move
    expect(ann.page.locator("#send")).to_have_attribute("value", "sell 1")


def test_a_click_meant_for_a_sale_does_not_make_the_bid_that_has_just_taken_its_place(seated, rivals):
    """Ann moves in a second tab, and the first hears nothing until it is her turn again."""
    ann, (ben, cat) = seated(in_auctions(ann={"points": 5})), rivals
    page, tab = ann.page, ann.new_tab()
    ann.press(page.get_by_role("button", name="Sell points"))
    page.route(re.compile("stamp="), lambda route: route.fulfill(status=204))
    tab.goto(page.url.partition("?")[0])
    tab.locator('[value="open jester"]').click()
    tab.locator('#send[value="open jester"]').click()
    expect(tab.locator("#log")).to_contain_text("jester")
    tab.close()
    ben.send(ben.table(ann.table), "bid 300")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 5"))
    posts = ann.posts

    version = cat.send(cat.table(ann.table), "pass").json()["version"]
    expect(page.locator("#send")).to_have_attribute("value", "sell 1")
    page.unroute_all(behavior="wait")
    page.evaluate('dispatchEvent(new Event("online"))')
    ann.sees_version(version)
    page.locator("#send").click()

    expect(page.locator("#send")).to_have_attribute("value", "bid 400")
    assert ann.posts == posts
    page.clock.run_for(1000)
    ann.send()
    expect(page.locator("#log")).to_contain_text("You bid 400")


def test_the_longest_names_and_their_sums_fit_the_narrowest_phone(seated):
    ann = seated(in_turn(round=7, ann={"hand": "choreographer mathematician", "jesters": 4}), width=360)

    ann.look("florence-narrow")
    parts = ann.page.locator(".profession, .profession header, .building")
    assert parts.evaluate_all("all => all.filter(each => each.scrollWidth > each.clientWidth).length") == 0
    expect(ann.page.locator("button.ware").first).to_be_in_viewport()


def test_the_guide_the_rules_and_the_cards_fit_a_phone_and_give_credit(person):
    reader = person(width=360)
    page = reader.page
    page.goto("/rules/florence/guide/")
    reader.audit("florence-guide")

    page.goto("/rules/florence/")
    reader.audit("florence-rules")
    expect(page.locator("main")).to_contain_text("Wolfgang Kramer and Richard Ulrich")

    page.get_by_role("link", name="marked “our own”").click()
    expect(page.locator(".profession")).to_have_count(21)
    expect(page.locator(".tag", has_text="our own")).to_have_count(4)
    reader.look("florence-cards")
