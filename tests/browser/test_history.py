"""A finished game of Florence: its page, its replay, its file, and the profiles of its players."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.seating import rivals_at
from tests.live.person import is_owed
from tests.live.site import PASSWORD

NAMES = ("alma", "bruno", "cosima")


@pytest.fixture(scope="module")
def game(site):
    """Its last state as the API gives it, and how many moves it took."""
    players = rivals_at(site, *NAMES)
    table_id = players[0].open_table(3, game="florence")
    for player in players[1:]:
        player.join(table_id)
    moves = 0
    while True:
        for player in players:
            table = player.table(table_id)
            while is_owed(table):
                table, moves = player.move(table), moves + 1
            if table["result"]:
                return {**table, "moves": moves, "path": f"/tables/{table_id}/"}


def logged_in(person, name, to):
    person.page.goto(f"/accounts/login/?next={to}")
    person.page.get_by_label("Name or e-mail").fill(name)
    person.page.get_by_label("Password").fill(PASSWORD)
    person.page.get_by_label("Password").press("Enter")
    person.page.wait_for_url(f"**{to}")
    return person.page


def shows(page, move):
    expect(page.locator("#since h2")).to_have_text(f"Move {move}" if move else "The set-up")
    expect(page.get_by_role("slider")).to_have_value(str(move))


def test_a_player_steps_scrubs_and_plays_through_a_game_and_plays_on(person, game):
    alma = person()
    page = logged_in(alma, "alma", game["path"])
    expect(page.locator("#aftermath .chart polyline")).to_have_count(3)
    alma.look("finished")
    page.get_by_role("link", name="Replay").click()
    shows(page, 0)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    loads = alma.loads

    page.get_by_role("link", name="Next move").click()
    shows(page, 1)
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    shows(page, 3)
    page.get_by_role("button", name="Play", exact=True).click()
    shows(page, 5)
    page.keyboard.press("End")
    shows(page, game["moves"])
    expect(page.locator("#stage")).to_have_text("Final scores")
    expect(page.get_by_role("button", name="Play on from here")).to_be_disabled()

    slider = page.get_by_role("slider").bounding_box()
    page.mouse.move(slider["x"] + slider["width"] - 6, slider["y"] + slider["height"] / 2)
    page.mouse.down()
    page.mouse.move(slider["x"] + slider["width"] / 2, slider["y"] + slider["height"] / 2, steps=5)
    page.mouse.up()
    middle = int(page.get_by_role("slider").input_value())
    assert abs(middle - game["moves"] / 2) <= 1
    shows(page, middle)

    page.evaluate("location.hash = 'choices'")
    page.get_by_role("link", name="Round 3").click()
    expect(page.locator("#since")).to_contain_text("Round 3 began")
    move = int(page.get_by_role("slider").input_value())
    expect(page).to_have_url(re.compile(rf"move={move}$"))
    expect(page.get_by_label("Link to this move")).to_have_value(page.url)
    assert (alma.loads, page.evaluate("scrollY")) == (loads, 0)
    alma.look("replay")

    page.get_by_role("link", name="bruno").click()
    expect(page.locator(".estate .avatar")).to_have_attribute("title", "bruno")
    shows(page, move)
    page.get_by_role("button", name="Play on from here").click()
    expect(page.locator("#log-lines")).to_contain_text(f"Play went on from move {move}")
    expect(page.locator("#prompt.owed")).to_be_visible()
    expect(page.locator(".where")).to_contain_text("Round 3")


def test_a_link_to_a_move_works_for_a_visitor_without_scripts(person, game):
    visitor = person(width=PHONE, scripts=False)
    visitor.page.goto(f"{game['path']}replay/?move=20")
    shows(visitor.page, 20)
    visitor.page.get_by_role("link", name="Previous move").click()
    shows(visitor.page, 19)
    visitor.page.get_by_role("slider").fill("7")
    visitor.page.get_by_role("button", name="Go").click()
    shows(visitor.page, 7)
    visitor.look("replay")


def test_a_player_exports_the_game_and_finds_it_on_their_profile(person, site, game):
    bruno = person(width=PHONE)
    page = logged_in(bruno, "bruno", game["path"])
    bruno.look("finished")
    with page.expect_download() as download:
        page.get_by_role("link", name="Export as JSON").click()
    file = json.loads(download.value.path().read_text())
    assert (file["version"], len(file["moves"])) == (1, game["moves"])
    assert file["result"]["scores"] == game["result"]["scores"]
    imported = site.run("importgame", str(download.value.path()))
    assert f"bruno {game['result']['scores'][1]}" in imported.stdout, imported.stderr

    rating = re.search(r"→ (\d+)", page.locator("#ratings li", has_text="bruno").inner_text())[1]
    page.locator("#ratings").get_by_role("link", name="bruno").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("bruno")
    expect(page.locator("main")).to_contain_text(rating)
    expect(page.locator("main")).to_contain_text("100%")
    expect(page.locator(".chart")).to_be_visible()
    bruno.look("profile")

    page.get_by_role("link", name="Archive").first.click()
    bruno.look("archive")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    (row,) = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert str(game["result"]["scores"][1]) == {key.lower(): cell for key, cell in row.items()}["score"]

    page.goto(game["path"])
    page.get_by_role("button", name="Rematch").click()
    expect(page.locator("#seats")).to_contain_text("cosima")
