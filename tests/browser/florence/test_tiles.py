"""Holding a tile, by mouse, finger and keyboard, on positions that are set up directly."""

from playwright.sync_api import expect

from tests.browser.florence.pointing import building, covered, square
from tests.browser.person import PHONE
from tests.games.florence.positions import CAT, in_auctions, in_turn


def middle(page, name):
    box = square(page, name).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def control(page, name):
    return page.locator(".placing").get_by_role("button", name=name)


def test_the_mouse_places_a_building_with_no_request_until_it_is_sent(seated):
    ann = seated(in_turn(ann={"florins": 500, "points": 4, "tiles": "lake e6 f6 f5 g5"}))
    page, posts, send, says = ann.page, ann.posts, ann.page.locator("#send"), ann.page.locator("#held-says")

    building(page, "tower").click()
    square(page, "b5").hover()
    assert covered(page) == ["a5", "b5", "c5"]
    expect(send).to_be_disabled()

    square(page, "b3").click()
    expect(says).to_contain_text("Too near a building: a3 b3 c3")
    expect(send).to_be_disabled()
    ann.audit("florence-too-near")
    square(page, "d6").click()
    expect(says).to_contain_text("Not all free: c6 d6 e6")
    expect(send).to_be_disabled()
    control(page, "Turn").click()
    expect(says).to_have_text("Fits on d5 d6 d7")

    page.mouse.move(**middle(page, "d7"))
    page.mouse.down()
    page.mouse.move(**middle(page, "e3"), steps=4)
    page.mouse.up()
    expect(says).to_have_text("Fits on e1 e2 e3")
    expect(send).to_contain_text("Build the Tower for 700")
    expect(send).to_contain_text("would sell 2 points")
    ann.look("florence-fits")
    assert ann.posts == posts

    ann.send()
    expect(page.locator("#log")).to_contain_text("You built the Tower on e1 e2 e3")
    expect(page.locator("#squares")).to_be_hidden()


def test_the_keyboard_alone_or_a_screen_reader_places_a_building(seated):
    ann = seated(in_turn())
    page, posts, keys = ann.page, ann.posts, ann.page.keyboard

    # A screen reader keeps the arrow keys for itself, and presses any square without a pointer.
    building(page, "tower").press("Enter")
    for name, words in [("f4, free", "Fits on e4 f4 g4"), ("b3, free for", "Too near a building: a3 b3 c3")]:
        page.get_by_role("button", name=name).dispatch_event("click", {"detail": 0})
        expect(page.locator("#held-says")).to_have_text(words)
    control(page, "Next fit").press("Enter")
    assert covered(page) == ["d3", "e3", "f3"]
    keys.press("n")
    assert covered(page) == ["e3", "f3", "g3"]
    keys.press("Escape")
    expect(building(page, "tower")).to_be_focused()
    expect(page.locator("#squares")).to_be_hidden()

    building(page, "library").press("Enter")
    assert covered(page) == ["a7", "b5", "b6", "b7", "c5"]
    for key in ["f", *["ArrowRight"] * 6, "ArrowDown"]:
        keys.press(key)
    assert covered(page) == ["e4", "f4", "f5", "f6", "g6"]
    keys.press("r")
    assert covered(page) == ["e5", "e6", "f5", "g4", "g5"]
    keys.press("Enter")
    expect(page.locator("#send")).to_be_focused()
    assert ann.posts == posts

    keys.press("Enter")
    expect(page.locator("#log")).to_contain_text("You built the Library on e5 e6 f5 g4 g5")


def test_a_finger_taps_and_drags_a_landscape(seated):
    position = in_auctions().script("Ann open forest, Ben pass, Cat pass")
    ann = seated(position, width=PHONE, touch=True)
    page, posts = ann.page, ann.posts

    control(page, "Flip").tap()
    square(page, "e5").tap()
    assert covered(page) == ["d5", "e5", "f5", "g5", "g6"]

    start, end = middle(page, "g6"), middle(page, "f4")
    finger, scrolled = page.context.new_cdp_session(page), page.evaluate("scrollY")
    for kind, points in [("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])]:
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(page.locator("#held-says")).to_have_text("Fits on c3 d3 e3 f3 f4")
    ann.audit("florence-dragged")
    assert (ann.posts, page.evaluate("scrollY")) == (posts, scrolled)

    ann.send()
    expect(page.locator("#log")).to_contain_text("You placed a forest on c3 d3 e3 f3 f4")


def test_a_tile_can_be_placed_without_scripts(seated):
    ann = seated(in_turn(), scripts=False)
    page = ann.page

    for button in (building(page, "tower"), square(page, "f4"), control(page, "Turn")):
        ann.press(button)
    ann.send()

    expect(page.locator("#log")).to_contain_text("You built the Tower on f3 f4 f5")


def test_a_recruit_and_a_sale_by_others_leave_the_tile_in_my_hand(seated, rivals):
    ann = seated(
        in_turn(ann={"works": "poet", "bonus": "lakes"}, ben={"points": 5}, cat={"recruiting": 1}),
    )
    page = ann.page
    building(page, "tower").click()
    square(page, "f4").click()

    for rival, move in zip(rivals, ("sell 2", "recruit poet"), strict=True):
        ann.sees_version(rival.send(rival.table(ann.table), move).json()["version"])
    expect(square(page, "f4")).to_be_focused()
    page.keyboard.press("ArrowUp")
    ann.press(page.get_by_label("+2 per lake, now"))
    ann.send()

    expect(page.locator("#log")).to_contain_text("You built the Tower on e5 f5 g5")


def test_another_move_takes_the_tile_out_of_my_hand_and_a_tile_replaces_another_pick(seated):
    ann = seated(in_turn())
    page, send = ann.page, ann.page.locator("#send")
    travel = page.locator("button.ware", has_text="Travel")
    building(page, "tower").click()
    square(page, "f4").click()

    ann.press(travel)
    expect(send).to_have_attribute("value", "freedom travel")
    expect(page.locator("#squares")).to_be_hidden()

    ann.press(building(page, "chapel"))
    expect(travel).to_have_attribute("aria-pressed", "false")
    expect(page.locator("#held-title")).to_have_text("Placing the Chapel")
    ann.press(control(page, "Put back"))
    expect(send).to_have_text("Pick an action")

    building(page, "tower").click()
    square(page, "f4").click()
    expect(page.get_by_role("button", name="End turn")).to_be_hidden()
    page.get_by_text("Type a move").click()
    page.get_by_label("Your move").fill("take a bonus card")
    ann.press(page.get_by_role("button", name="Play", exact=True))
    expect(send).to_have_attribute("value", "bonus")


def test_trying_a_tile_leaves_the_bid_on_the_red_button(seated):
    ann = seated(in_auctions(first=CAT, ann={"florins": 100, "points": 4}).script("Cat open park"))
    page = ann.page

    page.get_by_label("Try a park").click()
    square(page, "e4").click()

    expect(page.locator("#held-says")).to_contain_text("Fits on")
    expect(page.locator("#board")).to_contain_text("Winning at 300 would sell 2 of your 4 prestige points.")
    ann.look("florence-trying")
    ann.settle()
    ann.send()
    expect(page.locator("#log")).to_contain_text("You bid 300")


def test_a_building_that_would_end_the_game_warns_first(seated):
    ann = seated(in_turn(round=7, first=1).script("Ann freedom travel"))

    building(ann.page, "tower").click()
    square(ann.page, "f4").click()
    expect(ann.page.locator("#send")).to_contain_text("Cannot be undone")
    ann.send()

    expect(ann.page.locator("#result")).to_be_visible()


def test_the_keys_turn_a_won_landscape_that_the_mouse_points_at(seated):
    page = seated(in_auctions().script("Ann open lake, Ben pass, Cat pass")).page

    square(page, "e5").hover()
    assert covered(page) == ["d5", "e4", "e5", "f4"]
    page.keyboard.press("f")

    assert covered(page) == ["d4", "e4", "e5", "f5"]
