import re

from playwright.sync_api import expect

from tests.browser.agricola.pointing import button, go_to, point, point_at, send
from tests.browser.person import PHONE
from tests.games.agricola.positions import a_farm, at, harvest, placing

OVERFLOWING = """() => [...document.querySelectorAll(".space, :is(.ledger, .supply, .rounds) li, .stores")]
    .filter((each) => each.scrollWidth > each.clientWidth + 6).map((each) => each.innerText)"""


def test_pastures_are_drawn_on_a_phone_with_a_live_verdict_and_sent_as_one_move(seated):
    ann = seated(placing("fences", wood=10, pastures="d1 e1", sheep=3), width=PHONE)
    verdict, count = ann.page.locator(".verdict"), ann.page.locator(".fence-count")
    go_to(ann, "fences")
    expect(ann.page.locator("#mine .farm")).to_be_in_viewport(ratio=1)
    version = ann.version

    point_at(ann, "b3")
    expect(verdict).to_contain_text("must touch")
    expect(ann.page.locator("#send")).to_be_disabled()
    point_at(ann, "b3 d2 e2 d3 e3")
    point(ann, "Another pasture")
    point_at(ann, "c1")
    expect(verdict).to_have_text("Legal. 9 fences for 9 of your 10 wood.")
    expect(count).to_have_text("15 of 15 fences")
    expect(count).to_be_in_viewport()
    ann.audit("agricola-fencing")

    send(ann)
    assert ann.version == version + 1
    expect(ann.page.locator(".tally-sheet")).to_contain_text("3 pastures")


def test_quick_taps_all_count_and_another_player_s_move_leaves_the_drawing_alone(seated, rivals):
    ann = seated(at("fences", wood=8, ben=a_farm(grain=1)))
    ann.page.evaluate("""() => ["d1", "e1", "d2", "e2"].forEach(
        (square) => document.querySelector(`.squares [aria-label^="${square},"]`).click())""")
    expect(ann.page.locator("#send")).to_have_attribute("value", "fence d1 d2 e1 e2")

    version = ann.version
    assert rivals[0].send(rivals[0].table(ann.table), "eat 1 grain").is_success
    ann.sees_version(version + 1)
    expect(ann.page.locator("#send")).to_have_attribute("value", "fence d1 d2 e1 e2")


def test_rooms_and_stables_are_one_visit_with_undo_even_without_scripts(seated):
    ann = seated(placing(wood=7, reed=2), scripts=False)
    go_to(ann, "rooms_stables")
    point_at(ann, "b1")
    ann.send()
    expect(ann.prompt).to_have_text("You may also build stables.")
    point_at(ann, "e3")
    ann.send()
    assert not ann.is_to_move

    ann.press(ann.page.locator("#undo"))
    expect(ann.prompt).to_have_text("You may also build stables.")
    expect(ann.page.locator("#mine .farm")).to_have_attribute(
        "aria-label", re.compile("^Your farm: wood rooms on a1, a2 and b1; nothing on a3, b2,")
    )


def test_the_suggested_meal_is_changed_and_the_young_are_chosen_in_one_visit(seated):
    farm = {"food": 3, "grain": 1, "pastures": "e1, e2", "sheep": 2, "boar": 2}
    ann = seated(harvest(**farm, ben=a_farm(grain=1)), width=PHONE)
    expect(ann.page.locator(".verdict").first).to_contain_text("Everyone eats.")
    point(ann, "Grain: one fewer")
    expect(ann.page.locator("#send")).to_contain_text("takes 1 begging card")
    ann.audit("agricola-begging")
    send(ann)

    ann.press(button(ann, "1 boar"))
    ann.audit("agricola-breeding")
    send(ann)
    for line in ("3 boar", "2 sheep", "1 grain", "1 begging card"):
        expect(ann.page.locator(".tally-sheet")).to_contain_text(line)


def type_key(person, key):
    with person.page.expect_response(lambda response: response.request.method == "POST"):
        person.page.keyboard.press(key)
    expect(person.page.locator("body.busy")).to_have_count(0)


def press_by_keyboard(person, target):
    target.focus()
    type_key(person, "Enter")


def test_sowing_cooking_and_keeping_animals_need_only_a_keyboard(seated):
    farm = {"fields": "c1", "grain": 2, "cards": "fireplace_2", "people": 3, "piles": {"sheep": 3}}
    ann = seated(placing("sow_bake sheep", players=1, **farm).script("place sow_bake"), width=PHONE)

    press_by_keyboard(ann, button(ann, "c1,"))
    ann.audit("agricola-sowing")
    ann.settle()
    type_key(ann, "Control+Enter")
    press_by_keyboard(ann, ann.page.get_by_role("button", name="Make food"))
    expect(button(ann, "Grain: one more")).to_be_in_viewport()
    ann.audit("agricola-making-food")
    press_by_keyboard(ann, button(ann, "Grain: one more"))
    ann.settle()
    type_key(ann, "Control+Enter")
    press_by_keyboard(ann, button(ann, "Sheep:"))
    expect(ann.prompt).to_contain_text("Not all your animals fit")
    ann.audit("agricola-housing")
    ann.settle()
    type_key(ann, "Control+Enter")
    expect(ann.page.locator(".supply b").last).to_have_text("5")


def test_the_fullest_board_fits_at_the_narrow_end_of_each_layout(seated):
    rich = {"wood": 12, "clay": 12, "reed": 12, "stone": 12, "food": 25, "stables": "e1", "pastures": "e1"}
    piles = dict.fromkeys(("wood", "reed", "fishing", "sheep", "p5_reed_stone_wood", "p5_room_traveling"), 12)
    position = placing(players=5, round=14, piles=piles, ben=a_farm(**rich), house="clay", begging=12)
    position.world.workers["plow"] = (4,)
    ann = seated(position)
    for width in (360, 721, 1101):
        ann.width = width
        ann.page.set_viewport_size({"width": width, "height": 800})
        ann.look("agricola-fullest")
        assert ann.page.evaluate(OVERFLOWING) == []
