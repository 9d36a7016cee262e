import re

from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.tables import open_table, place, reach_first_placement, sit_down


def refuse_sockets(person):
    person.page.route_web_socket(re.compile("/ws/"), lambda socket: socket.close())


def stop_fetching(page):
    page.route(re.compile(r"\?stamp="), lambda route: route.abort())


def test_home_and_its_title_follow_invitations_and_turns(person):
    host, guest = person().enrol(), person().sign_up()
    loads = guest.loads
    open_table(host, private=True)
    host.page.get_by_label("Invite by name").fill(guest.name.upper())
    host.page.get_by_role("button", name="Invite").click()

    expect(guest.page.get_by_text(f"{host.name} invites you")).to_be_visible()
    assert guest.loads == loads
    guest.page.get_by_role("button", name="Join").click()
    for each in (guest, host):
        expect(each.prompt).to_be_visible()
        if "starting threads" in each.prompt.inner_text():
            each.send()
    for each in (guest, host):
        expect(each.page.locator(".where")).to_contain_text("Placing workers")
    first, second = (host, guest) if host.is_to_move else (guest, host)
    second.page.goto("/")
    expect(second.page).to_have_title("My games · Turnpost")

    place(first, "E1")

    expect(second.page).to_have_title("(1) My games · Turnpost")
    expect(second.page.locator(".letter")).to_contain_text("Place a worker")


def test_a_page_that_never_had_a_socket_catches_up(person):
    first, second = reach_first_placement(person().enrol(), person().enrol())
    refuse_sockets(second)
    second.page.reload()

    place(first, "E1")

    expect(second.prompt).to_have_text("Place a worker on an empty space.")


def test_a_page_catches_up_when_it_wakes(person):
    first, second = reach_first_placement(person().enrol(), person().enrol())
    second.page.route_web_socket(re.compile("/ws/"), lambda socket: None)
    second.page.clock.install()
    with second.page.expect_response(re.compile(r"/chat/\?stamp=")):
        second.page.reload()
    second.page.clock.pause_at(second.page.evaluate("Date.now() / 1000 + 5"))
    place(first, "E1")
    assert not second.is_to_move

    second.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    expect(second.prompt).to_have_text("Place a worker on an empty space.")


def test_an_open_page_outlives_a_restart_of_the_site(person, site):
    first, second = reach_first_placement(person().enrol(), person().enrol())
    first.press(first.page.get_by_role("button", name="E1,"))
    site.stop()
    first.page.locator("#send").click()
    expect(first.page.locator("#delivery")).to_contain_text("No answer yet")

    site.start()
    expect(first.page.locator("#delivery")).to_contain_text("has not gone through")
    first.settle()
    first.send()

    expect(first.page.locator(".toast:visible")).to_have_count(0)
    expect(second.prompt).to_have_text("Place a worker on an empty space.")


def test_a_stale_tab_is_refused_and_shown_the_current_board(person):
    first, second = reach_first_placement(person().enrol(), person().enrol())
    stale = first.new_tab()
    stop_fetching(stale)
    stale.goto(first.page.url)
    stale.get_by_role("button", name="C1,").click()
    expect(stale.locator("#send")).to_be_enabled()
    place(first, "E1")
    expect(second.page.locator("#prompt.owed")).to_be_attached()
    place(second, "E2")

    stale.locator("#send").click()

    expect(stale.locator("#problem")).to_contain_text("already played")
    expect(stale.locator(".workshop .pawn")).to_have_count(2)
    expect(stale.locator(".areas .pawn")).to_have_count(0)


def test_an_update_leaves_alone_what_is_being_typed(person):
    first, second = reach_first_placement(person().enrol(), person().enrol())
    second.page.get_by_role("tab", name="Chat").click()
    second.page.get_by_text("What the equipment on offer does").click()
    second.page.get_by_label("Message").press_sequentially("Half a thou")

    place(first, "E1")
    expect(second.page.locator("#prompt.owed")).to_be_attached()
    second.page.keyboard.type("ght <b>")

    expect(second.page.locator("#equipment-help")).to_have_attribute("open", "")
    second.page.keyboard.press("Enter")
    expect(first.page.get_by_role("tab", name="Chat")).to_contain_text("1 new")
    first.page.get_by_role("tab", name="Chat").click()
    expect(first.page.locator("#messages")).to_contain_text("Half a thought <b>")
    expect(first.page.get_by_role("tab", name="Chat")).not_to_contain_text("new")
    expect(second.page.get_by_label("Message")).to_have_value("")


def test_an_update_keeps_a_pick_and_a_half_typed_move(person):
    first, _ = reach_first_placement(person().enrol(), person().enrol())
    first.press(first.page.get_by_role("button", name="E3,"))
    first.page.get_by_text("Type a move").click()
    first.page.get_by_label("Your move").press_sequentially("place ")

    other_tab = first.new_tab()
    other_tab.goto("/")
    other_tab.get_by_role("button", name="Gather threads").click()
    expect(first.page.locator("#next-game")).to_be_visible()
    first.page.keyboard.type("b2")

    expect(first.page.locator("#send")).to_have_text("Place on Workshop 3")
    expect(first.page.get_by_label("Your move")).to_have_value("place b2")


def test_notes_save_themselves(person):
    host, guest = person(width=PHONE).enrol(), person().enrol()
    sit_down(host, guest)
    host.page.get_by_role("tab", name="Notes").click()
    for text in ("Keep yellows", "Keep yellows on the left."):
        host.page.get_by_label("Private notes").fill(text)
        expect(host.page.locator("#notes-status")).to_have_text("Saved.")

    host.page.reload()

    expect(host.page.get_by_label("Private notes")).to_have_value("Keep yellows on the left.")


def test_a_visitor_watches_a_public_table_live(person):
    first, _ = reach_first_placement(person().enrol(), person().enrol())
    visitor = person(width=PHONE)
    visitor.page.goto(first.page.url)

    place(first, "E1")

    expect(visitor.page.locator(".workshop .pawn")).to_have_count(1)
    expect(visitor.page.get_by_text("Your commissions")).to_have_count(0)
    visitor.look("watching")
