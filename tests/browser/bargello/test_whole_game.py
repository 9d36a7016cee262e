from playwright.sync_api import expect

from tests.browser.advice import check_final_scores, play_to_the_end
from tests.browser.bargello.pointing import Player
from tests.browser.person import PHONE
from tests.browser.tables import open_table
from tests.live.person import Person as ApiPerson


def test_two_newcomers_sign_up_and_play_to_the_final_score(person, site):
    ann, ben = person(name="Ann", width=PHONE), person(name="Ben", width=PHONE)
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

    players = [Player(ann, ["a1", "c1", "d1"], audits=True), Player(ben, ["a2", "b1", "e1"], audits=True)]
    verbs = play_to_the_end(players)
    assert verbs >= {"place", "drop", "pick", "draw", "keep", "shop", "upgrade", "take"}
    check_final_scores(players)
    assert site.run("checkgames").returncode == 0


def test_the_guide_leads_to_a_practice_game_with_hints_whose_bots_answer(person, site):
    cat = person(width=PHONE).enrol()
    cat.page.goto("/accounts/api-tokens/")
    cat.page.get_by_label("Name", exact=True).fill("Adviser")
    cat.page.get_by_role("button", name="Make an API token").click()
    cat.api = ApiPerson(site, cat.name, cat.page.get_by_label("New API token").input_value())
    page, player = cat.page, Player(cat)

    page.goto("/rules/bargello/cards/")
    assert page.locator(".card-list img").evaluate_all("all => all.filter(i => i.naturalWidth).length") == 40
    cat.audit("bargello-cards")
    page.goto("/rules/bargello/")
    expect(page.get_by_text("Ellie Dix").first).to_be_visible()
    cat.audit("bargello-rules")
    page.goto("/rules/bargello/guide/")
    cat.audit("bargello-guide")
    page.get_by_role("button", name="Start a practice game").click()

    expect(page.locator("#prompt.owed")).to_be_attached()
    page.wait_for_load_state()
    if "starting threads" in cat.prompt.inner_text():
        player.move()
    hint = page.get_by_role("heading", name="Hint: Placing workers")
    expect(hint).to_be_visible()
    player.move()

    expect(page.locator("#prompt.owed")).to_be_attached()
    expect(hint).to_have_count(0)
    expect(page.locator("#log")).to_contain_text("Quill bot went to")
