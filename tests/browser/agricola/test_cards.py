from playwright.sync_api import expect

from tests.browser.agricola.pointing import button, go_to, point, point_at, send
from tests.browser.agricola.test_farm import OVERFLOWING
from tests.browser.person import PHONE
from tests.games.agricola.deck.tables import at, harvest, placing
from tests.games.agricola.positions import BEN, a_farm, starting

HAND = (
    "woodcutter guildmaster chiefs_daughter tutor chief grocer "
    "axe outhouse bakers_oven helpful_neighbors carp_pond half_timbered_house madonna_statue"
)
IN_PLAY = (
    "mushroom_collector berry_picker raft canoe riding_plow carpenter dock_worker animal_yard bean_field"
)


def card(person, name, where="#play"):
    return person.page.locator(f"{where} .played", has=person.page.get_by_role("heading", name=name)).first


def test_the_page_shows_what_my_cards_add_and_what_my_hand_lacks(seated):
    rival = a_farm(cards="well brush_maker lettuce_patch", hand="spices maid")
    position = placing(
        "improvement", round=6, players=4, cards=IN_PLAY, hand=HAND, wood=4, clay=2, food=1, boar=2, ben=rival
    )
    ann = seated(position, width=PHONE)
    expect(button(ann, "Fishing")).to_contain_text("+1 food or +1 reed")
    expect(card(ann, "Axe")).to_contain_text("Lacks 1 stone")
    expect(card(ann, "Outhouse")).to_contain_text("Playable")
    expect(card(ann, "Riding Plow")).to_contain_text("2 uses left")
    assert "Spices" not in ann.page.content()
    assert ann.page.evaluate(OVERFLOWING) == []
    ann.audit("agricola-placing")
    ann.page.locator(".owned").get_by_text("Well").click()
    expect(ann.page.get_by_role("tooltip")).to_contain_text("Major improvement, 4 points. 1 food")
    ann.page.locator('#mine [href="#fallow"]').first.click()
    expect(ann.page.get_by_role("tooltip")).to_contain_text("Unused square")

    go_to(ann, "improvement")
    ann.audit("agricola-playing")
    point(ann, "Helpful Neighbors: Pay 1 clay")
    expect(ann.prompt).to_have_text("Take 1 stone or take 1 reed, thanks to the Helpful Neighbors.")
    ann.audit("agricola-card-question")
    point(ann, "Take 1 stone")
    send(ann)
    expect(ann.page.locator("#log")).to_contain_text("thanks to the Helpful Neighbors")
    expect(card(ann, "Axe")).to_contain_text("Playable")


def test_two_improvements_are_marked_to_pay_for_the_madonna_statue(seated):
    ann = seated(at("improvement", cards="well fireplace_2 spices", hand="madonna_statue"), width=PHONE)
    point(ann, "Madonna Statue: Return Spices", "Madonna Statue: Return Fireplace")
    expect(ann.page.locator("#send")).to_contain_text("giving up the Fireplace and the Spices")
    ann.look("agricola-returning")
    send(ann)
    expect(ann.page.locator("#my-cards h3")).to_have_text(["Well4 points", "Madonna Statue2 points"])


def test_a_payment_is_picked_for_rooms_and_for_extra_fields(seated):
    ann = seated(at("rooms_stables", cards="clay_roof", wood=5, reed=2, clay=2), width=PHONE)
    point_at(ann, "b1")
    point(ann, "Pay 5 wood and 2 clay")
    ann.audit("agricola-payments")
    send(ann)
    expect(ann.page.locator(".supply b")).to_have_text(["0", "0", "2", "0", "0", "0", "0"])

    ann = seated(at("plow", cards="riding_plow plow_maker", food=1))
    point_at(ann, "c1 c2")
    expect(ann.page.locator("#send")).to_contain_text("Plow c1 and c2 for 1 food")
    point(ann, "Pay a use of the Riding Plow")
    ann.audit("agricola-plows")
    send(ann)
    expect(card(ann, "Riding Plow")).to_contain_text("1 use left")


def test_a_question_from_another_player_s_turn_holds_nobody_up(seated, rivals):
    baker = a_farm(cards="fireplace_2", grain=1)
    position = placing("sow_bake", seat=BEN, cards="master_baker clay_oven", grain=1, ben=baker)
    ann = seated(position, width=PHONE)
    ben, cat, *_ = rivals
    for rival, move in ((ben, "place sow_bake"), (ben, "bake 1"), (cat, "place wood")):
        assert rival.send(rival.table(ann.table), move).is_success
    expect(ann.page.locator("#log")).to_contain_text("Cat took 3")
    expect(ann.prompt).to_have_text("You may bake bread, thanks to the Master Baker.")
    assert not ann.is_to_move
    ann.audit("agricola-loose-end")
    point(ann, "Bake 1")
    expect(ann.prompt).to_have_text("Dan is to move.")
    expect(ann.page.locator(".supply b").last).to_have_text("5")


def test_cards_are_used_at_will_while_feeding(seated):
    ann = seated(
        harvest(cards="clay_seller master_builder", rooms="a3 b1 b2", pastures="e1", sheep=1, clay=4, food=4),
        width=PHONE,
    )
    ann.look("agricola-feeding-cards")
    point(ann, "Trade")
    ann.audit("agricola-trading")
    point(ann, "Trade 2 clay for 1 sheep", "Add a free room")
    point_at(ann, "b3")
    send(ann)
    send(ann)
    expect(ann.page.locator(".tally-sheet")).to_contain_text("3 sheep")
    expect(ann.page.locator(".tally-sheet")).to_contain_text("6 wooden rooms")


def test_many_trades_fit_a_phone(seated):
    ann = seated(
        at("start_player", cards="grocer dock_worker clay_seller", hand="axe spices", food=8, clay=4, wood=3),
        width=PHONE,
    )
    ann.audit("agricola-start-player")
    point(ann, "Trade")
    ann.look("agricola-many-trades")
    point(ann, "Trade 2 food for")
    expect(ann.page.locator(".supply b")).to_have_text(["3", "4", "1", "0", "1", "0", "6"])


def test_packs_queue_in_a_draft(seated, rivals):
    ann = seated(starting(3, variant="standard", draft="yes"), width=PHONE)
    ben, cat, *_ = rivals
    for rival in (ben, cat, cat):
        rival.move(rival.table(ann.table))
    expect(ann.page.locator("#market")).to_contain_text("2 more packs are waiting for you.")
    ann.audit("agricola-draft")
    for number in (1, 2, 3):
        expect(ann.prompt).to_contain_text(f"pick {number} of 7")
        for kind in ("occupation", "minor"):
            ann.press(ann.page.locator(f"#market .{kind} button").first)
        send(ann)
    expect(ann.prompt).to_have_text("Ben is to move.")
    expect(ann.page.locator("#hand .played")).to_have_count(6)
    ann.look("agricola-draft-waiting")


def test_a_visitor_reads_the_guide_and_the_rules_and_searches_the_cards(person):
    visitor = person()
    visitor.page.goto("/rules/agricola/guide/")
    visitor.audit("agricola-guide")
    visitor.page.get_by_role("link", name="Full rules").click()
    expect(visitor.page.get_by_role("navigation", name="Contents")).to_be_visible()
    visitor.audit("agricola-rules")
    visitor.page.get_by_role("link", name="list of all the cards").click()
    expect(visitor.page.locator(".played")).to_have_count(136)
    visitor.page.get_by_label("Search the cards").fill("ploughs")
    visitor.page.get_by_role("button", name="Search").click()
    expect(visitor.page.locator(".played h3").first).to_have_text("Plow Driver")
    card(visitor, "Riding Plow", "main").get_by_text("Rulings and example").click()
    visitor.audit("agricola-card-list")
