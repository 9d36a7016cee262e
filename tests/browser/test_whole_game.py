from playwright.sync_api import expect

from tests.browser.advice import check_final_scores, play_to_the_end
from tests.browser.person import PHONE
from tests.browser.pointing import Player
from tests.browser.tables import open_table
from tests.live.person import Person as ApiPerson


def test_two_newcomers_sign_up_and_play_to_the_final_score(person, site):
    ann, ben = person(name="Ann"), person(name="Ben", width=PHONE)
    ann.page.goto("/")
    ann.look("front")
    ann.page.get_by_role("link", name="Sign up").click()
    ann.sign_up().look("home-empty")
    link = open_table(ann, private=True)
    ann.look("room")

    ben.page.goto(link)
    ben.look("invited")
    ben.page.get_by_role("link", name="Sign up").click()
    ben.look("sign-up")
    ben.sign_up().look("room")
    ben.page.get_by_role("button", name="Join").click()

    players = [Player(ann, ["a1", "c1", "d1"]), Player(ben, ["a2", "b1", "e1"])]
    verbs = play_to_the_end(players)
    assert verbs >= {"place", "drop", "pick", "draw", "keep", "shop", "upgrade", "take"}
    check_final_scores(players)
    assert site.run("checkgames").returncode == 0


def test_one_click_starts_a_practice_game_whose_bots_answer(person, site):
    cat = person(width=PHONE).sign_up()
    cat.page.goto("/accounts/api-tokens/")
    cat.page.get_by_label("Name", exact=True).fill("Adviser")
    cat.page.get_by_role("button", name="Make an API token").click()
    cat.api = ApiPerson(site, cat.name, cat.page.get_by_label("New API token").input_value())
    cat.page.goto("/")
    cat.page.get_by_role("button", name="Bargello").click()
    player = Player(cat)

    while True:
        expect(cat.page.locator("#prompt.owed")).to_be_attached()
        if "Round 2" in cat.page.locator(".where").inner_text():
            break
        player.move()

    expect(cat.page.locator("#log")).to_contain_text("Quill bot")
    assert "place" in player.verbs
