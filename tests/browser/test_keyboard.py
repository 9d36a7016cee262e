"""The table page by keyboard alone, and what a screen reader is told."""

from playwright.sync_api import expect

from tests.browser.tables import begin_unseen


def test_a_turn_is_played_and_announced_without_a_pointer(person):
    table, first, second = begin_unseen(person().enrol(), person().enrol())
    page = second.page
    page.goto(f"/tables/{table}/")
    heard = page.locator("#announcer")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Skip to the content")).to_be_focused()
    rival = page.locator("#players").get_by_role("link", name=first.name)
    rival.focus()

    first.api.send(first.api.table(table), "place e1")
    expect(heard).to_have_text("YOUR TURN. Place a worker on an empty space.")
    expect(rival).to_be_focused()

    space = page.get_by_role("button", name="E2,")
    page.get_by_role("button", name="E3,").focus()
    page.keyboard.press("Shift+Tab")
    expect(page.get_by_role("tooltip")).to_contain_text("E2,")
    page.keyboard.press("Enter")
    expect(heard).to_contain_text("Ready to send: Place on Workshop 2.")
    expect(space).to_be_focused()

    page.keyboard.press("Control+Enter")
    expect(page.locator("#headline:focus")).to_contain_text(f"{first.name} is to move.")
    expect(heard).not_to_contain_text("is to move")

    headline = page.locator("#headline").element_handle()
    first.api.send(first.api.table(table), "place e3")
    expect(heard).to_have_text("YOUR TURN. Place a worker on an empty space.")
    assert headline.evaluate("(same) => same === document.activeElement")


def test_my_games_announces_a_new_turn(person):
    table, first, second = begin_unseen(person().enrol(), person().enrol())
    second.page.goto("/")
    archive = second.page.get_by_role("link", name="Archive")
    archive.focus()

    first.api.send(first.api.table(table), "place e1")

    expect(second.page.locator("#announcer")).to_have_text("1 table is waiting for you")
    expect(archive).to_be_focused()
