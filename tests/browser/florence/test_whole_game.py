from playwright.sync_api import expect

from tests.browser.advice import check_final_scores, play_to_the_end
from tests.browser.florence.pointing import Prince
from tests.browser.person import PHONE


def test_three_people_play_to_the_final_score(person, site):
    people = [person(name=name, width=PHONE).enrol() for name in ("Ann", "Ben", "Cat")]
    ann, *guests = people
    ann.page.goto("/")
    ann.page.get_by_role("link", name="New table").click()
    ann.page.get_by_role("link", name="The Princes of Florence").click()
    ann.page.get_by_label("Start player").select_option("Seat 2")
    ann.look("florence-new-table")
    ann.page.get_by_role("button", name="Open the table").click()
    link = ann.page.get_by_label("Send this link").input_value()
    for guest in guests:
        guest.page.goto(link)
        guest.page.get_by_role("button", name="Join").click()
    for each in people:
        expect(each.prompt).to_contain_text("Keep 3 of these 4 professions.")
        each.page.wait_for_load_state()
    expect(ann.page.locator("#log")).to_contain_text("Ben became the start player.")

    princes = [Prince(each) for each in people]
    assert play_to_the_end(princes) >= {"keep", "open", "bid", "pass", "build", "work"}
    check_final_scores(princes)
    assert site.run("checkgames").returncode == 0
