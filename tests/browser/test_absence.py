"""Pausing, leaving and taking over, as the players at a table see it."""

from datetime import date, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.tables import reach_first_placement


def unfold(person, title):
    person.page.get_by_text(title, exact=True).click()


def take_a_vacation(mover, other):
    before = other.page.locator(".postmark time").get_attribute("datetime")

    mover.page.goto("/accounts/")
    mover.page.get_by_role("link", name="Vacation").click()
    today = date.fromisoformat(mover.page.get_by_label("First day").input_value())
    mover.page.get_by_label("Last day").fill(str(today + timedelta(days=9)))
    mover.page.get_by_role("button", name="Book it").click()
    expect(mover.page.get_by_role("button", name="I am back")).to_be_visible()
    mover.look("vacation")

    expect(other.page.locator("#players")).to_contain_text("Vacation")
    after = other.page.locator(".postmark time").get_attribute("datetime")
    assert datetime.fromisoformat(after) - datetime.fromisoformat(before) > timedelta(days=8)
    other.look("waiting-for-a-vacation")


def test_a_pause_is_agreed_and_ended_early_and_a_vacation_puts_the_deadline_off(person):
    mover, other = reach_first_placement(person(width=PHONE).enrol(), person().enrol())

    unfold(mover, "Clock and notices")
    expect(mover.page.locator("#timing")).to_contain_text("time bank, which holds 2 days")
    mover.look("clock-and-notices")
    mover.page.get_by_label("Length of the pause").select_option("7")
    mover.page.get_by_role("button", name="Propose a pause").click()

    expect(other.page.locator("#proposal")).to_contain_text("pause the game for 7 days")
    other.look("proposal")
    other.page.get_by_role("button", name="Agree").click()
    expect(mover.prompt).to_contain_text("paused until")
    mover.look("paused")

    mover.page.get_by_role("button", name="Propose to play on").click()
    other.page.get_by_role("button", name="Agree").click()
    expect(mover.page.locator("#prompt.owed .postmark")).to_be_visible()

    take_a_vacation(mover, other)


def test_a_player_resigns_and_a_substitute_takes_the_seat(person):
    stayer, leaver = reach_first_placement(person(width=PHONE).enrol(), person().enrol())
    substitute = person(width=PHONE).sign_up()

    unfold(leaver, "Resign or abandon")
    leaver.page.get_by_role("button", name="Resign").click()
    expect(leaver.page.get_by_role("button", name="Come back")).to_be_visible()
    leaver.look("resigned")

    unfold(stayer, f"Invite a substitute for {leaver.name}")
    stayer.page.get_by_label("The substitute’s name").fill(substitute.name)
    stayer.page.get_by_role("button", name="Invite").click()
    expect(substitute.page.get_by_text(f"take over from {leaver.name}")).to_be_visible()
    substitute.look("asked-to-substitute")
    substitute.page.get_by_role("button", name="Join").click()

    expect(stayer.page.locator("#players")).to_contain_text(substitute.name)
    expect(leaver.page.locator("#prompt")).to_contain_text("Watching")
