from playwright.sync_api import expect

from tests.browser.advice import check_final_scores, play_to_the_end
from tests.browser.agricola.pointing import Farmer
from tests.browser.person import PHONE
from tests.browser.seating import deal_again


def test_two_people_draft_and_play_to_the_final_score(person, site):
    people = ann, ben = [person(name=name, width=PHONE).enrol() for name in ("Ann", "Ben")]
    ann.page.goto("/tables/new/?game=agricola")
    ann.page.get_by_label("Draft").select_option("yes")
    ann.page.get_by_label("Leave out").fill("Ratcatcher, chiefs daughter")
    ann.look("agricola-new-table")
    ann.page.get_by_role("button", name="Open the table").click()
    ben.page.goto(ann.page.get_by_label("Send this link").input_value())
    ben.page.get_by_role("button", name="Join").click()
    for each in people:
        expect(each.prompt).to_contain_text("pick 1 of 7")
    deal_again(site, int(ann.page.url.split("/")[4]), Farmer.game, "whole game")
    for each in people:
        each.page.reload()

    farmers = [Farmer(each) for each in people]
    assert play_to_the_end(farmers) >= {"pick", "place", "plow", "fence", "play", "feed"}
    check_final_scores(farmers)
    assert site.run("checkgames").returncode == 0
