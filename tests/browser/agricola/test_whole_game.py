from playwright.sync_api import expect

from tests.browser.agricola.pointing import Farmer
from tests.browser.person import PHONE


def test_two_people_play_to_the_final_score(person, site):
    people = ann, ben = [person(name="Ann").sign_up(), person(name="Ben", width=PHONE).sign_up()]
    ann.page.get_by_role("link", name="New table").click()
    ann.page.get_by_role("link", name="Agricola").click()
    ann.look("agricola-new-table")
    ann.page.get_by_role("button", name="Open the table").click()
    ben.page.goto(ann.page.get_by_label("Send this link").input_value())
    ben.page.get_by_role("button", name="Join").click()
    for each in people:
        expect(each.page.locator("#log")).to_contain_text("Round 1 began.")
        each.page.wait_for_load_state()

    farmers, loads = [Farmer(each) for each in people], [each.loads for each in people]
    while mover := next((farmer for farmer in farmers if farmer.person.is_to_move), None):
        mover.move()
        expect(mover.page.locator("#problem")).to_be_hidden()
        version = mover.person.version
        for each in people:
            each.sees_version(version)

    assert [each.loads for each in people] == loads
    assert farmers[0].verbs | farmers[1].verbs >= {"place", "rooms", "plow", "sow", "fence", "play", "feed"}
    scores = farmers[0].table()["result"]["scores"]
    for each in people:
        each.look("agricola-final-scores")
        expect(each.prompt).to_contain_text(f"with {max(scores)} point")
        for name, score in zip(("Ann", "Ben"), scores, strict=True):
            lines = each.page.locator(".standings > li", has=each.page.get_by_role("heading", name=name))
            assert sum(map(int, lines.locator(".ledger b").all_inner_texts())) == score
    assert site.run("checkgames").returncode == 0
