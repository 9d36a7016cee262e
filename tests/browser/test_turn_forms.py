from playwright.sync_api import expect

from tests.browser.tables import click_to_first_placement, place, reach_first_placement


def test_a_turn_and_its_undo_work_without_scripts(person):
    host, guest = person(scripts=False).sign_up(), person(scripts=False).sign_up()
    first, second = click_to_first_placement(host, guest)

    place(first, "C2")
    expect(first.prompt).to_have_text(f"{second.name} is to move.")
    first.press(first.page.get_by_role("button", name="Undo"))
    expect(first.page.locator(".areas .pawn")).to_have_count(0)

    first.page.get_by_label("Message").fill("No scripts here.")
    first.page.get_by_role("button", name="Send").click()
    second.page.reload()
    expect(second.page.get_by_text("No scripts here.")).to_be_visible()


def test_a_player_who_does_not_confirm_moves_with_one_tap(person):
    first, second = reach_first_placement(person().enrol(), person().enrol())
    table = first.page.url
    first.page.goto("/accounts/")
    expect(first.page.get_by_label("Time zone")).to_have_value("Europe/Rome")
    first.page.get_by_label("Confirm the end of every turn").uncheck()
    first.page.get_by_role("button", name="Save").click()
    first.look("preferences")
    first.page.goto(table)

    first.press(first.page.get_by_role("button", name="E1,"))

    expect(first.prompt).to_have_text(f"{second.name} is to move.")


def test_a_typed_move_that_is_refused_says_why_and_stays(person):
    first, _ = reach_first_placement(person().enrol(), person().enrol())
    first.page.get_by_text("Type a move").click()
    first.page.get_by_label("Your move").fill("place workshop 9")

    first.press(first.page.get_by_role("button", name="Play", exact=True))

    expect(first.page.locator("#problem")).to_contain_text("no open space E9")
    expect(first.page.get_by_label("Your move")).to_have_value("place workshop 9")


def test_the_keyboard_keeps_its_place_after_a_pick(person):
    first, _ = reach_first_placement(person().enrol(), person().enrol())
    space = first.page.get_by_role("button", name="D2,")

    space.press("Enter")

    expect(space).to_have_attribute("aria-pressed", "true")
    expect(space).to_be_focused()


def test_quick_taps_in_the_shop_all_count(person):
    first, _ = reach_first_placement(person().enrol(), person().enrol(), then="C1 E1 E2 E3 E4 E5")
    button = first.page.get_by_role("button", name="Red to the left end")
    expect(button).to_be_visible()

    button.evaluate("button => { button.click(); button.click(); button.click(); }")

    expect(first.page.locator("#send")).to_have_attribute("value", "shop red left red left red left")


def test_a_double_click_on_the_red_button_does_not_play_the_next_decision(person):
    _, second = reach_first_placement(person().enrol(), person().enrol(), then="C1 C2 E1 E2 D1")
    expect(second.page.locator("#prompt.owed")).to_be_attached()
    second.page.clock.install()
    second.page.clock.pause_at(second.page.evaluate("Date.now() / 1000 + 5"))
    place(second, "A1")

    second.page.locator("#send").click()

    expect(second.page.locator("body.busy")).to_have_count(0)
    expect(second.prompt).to_contain_text("to drop into the tower")
