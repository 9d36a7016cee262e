"""A staller, a broken table, a rewind and a ban, as the players and a moderator see them."""

import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.tables import place, reach_first_placement
from tests.live.person import Person as ApiPerson
from tests.live.site import PASSWORD, Site

MARKUP = '<img src=x onerror="alert(1)"> [@9]'


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    environment = {"TURNPOST_RATE_LIMITS": "off", "DJANGO_SETTINGS_MODULE": "tests.browser.faulty"}
    with Site(tmp_path_factory.mktemp("site"), **environment) as site:
        yield site.start()
        assert "Internal Server Error" not in site.console, site.console


@pytest.fixture(scope="module")
def cookies_of_mona(site):
    site.run("adduser", "mona", "--email", "mona@example.org", "--password", PASSWORD, "--moderator")
    cookies = ApiPerson(site, "mona").log_in().cookies
    return [{"name": name, "value": cookies[name], "url": site.url} for name in ("sessionid", "csrftoken")]


@pytest.fixture
def moderator(person, cookies_of_mona):
    def make(**settings):
        mona = person(name="mona", **settings)
        mona.page.context.add_cookies(cookies_of_mona)
        mona.page.goto("/")
        return mona

    return make


def table_of(person):
    return int(person.page.url.split("/")[-2])


def unfolded(person, title):
    fold = person.page.locator("details", has=person.page.locator("summary", has_text=title))
    fold.locator("summary").click()
    return fold


def send(fold, reason):
    fold.get_by_role("textbox").last.fill(reason)
    fold.get_by_role("button").click()


def test_a_staller_is_reported_and_replaced_and_the_game_finishes(person, moderator):
    staller, waiter = reach_first_placement(person(width=PHONE).enrol(), person(width=PHONE).enrol())
    table = table_of(waiter)

    waiter.page.get_by_role("link", name="Report a problem").click()
    waiter.page.get_by_label(staller.name).check()
    waiter.page.get_by_label("Stalling").check()
    waiter.page.get_by_label("What happened?").fill(f"Not a move for weeks. {MARKUP}")
    waiter.look("reporting")
    waiter.page.get_by_role("button", name="Send the report").click()

    mona = moderator(width=PHONE)
    mona.page.get_by_role("link", name="Moderation: 1 waiting").click()
    mona.look("overview")
    mona.page.get_by_text("Not a move for weeks.").click()
    expect(mona.page.get_by_role("main")).to_contain_text(MARKUP)
    mona.page.get_by_role("button", name="Claim").click()
    mona.look("report")
    report = mona.page.url
    mona.page.locator(f"a[href='/moderation/tables/{table}/']").first.click()
    fold = unfolded(mona, "Replace a player")
    fold.get_by_label(staller.name).check()
    mona.look("replacing")
    send(fold, f"The others have waited long enough. {MARKUP}")
    expect(mona.page.locator("#seats")).to_contain_text("Replaced")

    expect(staller.prompt).to_have_text("A bot keeps your seat.")
    expect(staller.page.locator("#log")).to_contain_text(f"waited long enough. {MARKUP}")
    expect(staller.page.get_by_role("button", name="Come back")).to_have_count(0)
    staller.look("replaced")
    staller.page.close()

    mona.page.goto(report)
    fold = unfolded(mona, "Resolve")
    fold.get_by_role("radio").first.check()
    send(fold, "A bot plays that seat now.")
    waiter.page.goto("/accounts/reports/")
    expect(waiter.page.get_by_role("main")).to_contain_text("A bot plays that seat now.")
    waiter.look("own-reports")

    waiter.api.play_to_the_end(table)
    waiter.page.goto(f"/tables/{table}/")
    expect(waiter.page.locator("#prompt .label")).to_have_text("Game over")
    expect(waiter.page.locator("#ratings li", has_text=staller.name)).to_contain_text("Left")


def test_a_fault_pauses_a_table_and_a_moderator_brings_it_back(site, person, moderator):
    mover, other = reach_first_placement(person(width=PHONE).enrol(), person().enrol())
    (site.data / "fault").touch()
    place(mover, "E1")
    expect(other.prompt).to_have_text("This table is paused until a fault is mended.")
    mover.look("broken")
    (site.data / "fault").unlink()

    mona = moderator()
    mona.page.get_by_role("link", name="Moderation: 1 waiting").click()
    mona.look("overview")
    mona.page.get_by_text("Broken by a fault").click()
    mona.look("broken-table")
    send(unfolded(mona, "Look at secrets"), "To read the fault.")
    expect(mona.page.locator("#faults")).to_contain_text("the loom is jammed")
    expect(other.page.locator("#log")).to_contain_text("A moderator looked at this table’s secrets")
    mona.look("secrets")
    mona.page.get_by_role("link", name="Back").click()
    send(unfolded(mona, "Retry the table"), "The rules are mended.")

    expect(mover.page.locator("#prompt.owed")).to_be_visible()
    place(mover, "E1")
    expect(other.page.locator("#prompt.owed")).to_be_visible()

    mona.page.get_by_role("link", name="Rewind to an earlier move").click()
    mona.look("choosing-a-move")
    mona.page.locator("#steps a").first.click()
    expect(mona.page.get_by_role("heading", name="The game would go back by 1 move")).to_be_visible()
    mona.look("rewind-preview")
    send(mona.page.locator("form.sheet"), "That was only a trial.")
    expect(mover.page.locator("#prompt.owed")).to_be_visible()
    assert site.run("checkgames").returncode == 0


def test_the_players_rewind_by_consent(person):
    first, second = reach_first_placement(person(width=PHONE).enrol(), person(width=PHONE).enrol(), "E1")

    first.page.get_by_role("link", name="Rewind, or replace a player").click()
    unfolded(first, "Replace a player")
    first.look("remedies")
    first.page.get_by_role("link", name="Rewind to an earlier move").click()
    first.look("choosing-a-move")
    first.page.locator("#steps a").first.click()
    first.look("rewind-preview")
    send(first.page.locator("form.sheet"), "My thumb slipped.")

    expect(second.page.locator("#proposal")).to_contain_text("My thumb slipped.")
    second.page.goto("/")
    second.look("answer-wanted")
    second.page.get_by_role("link", name="Agree or refuse").click()
    second.look("asked-to-rewind")
    second.page.get_by_role("button", name="Agree").click()
    expect(first.page.locator("#prompt.owed")).to_be_visible()
    expect(first.page.locator("#log")).to_contain_text("The players agreed to rewind the game by 1 move")
    expect(first.page.locator("#ruling")).to_contain_text("My thumb slipped.")
    first.look("rewound")


def test_a_ban_reaches_an_open_page_at_once(person, moderator):
    troll, other = reach_first_placement(person(width=PHONE).enrol(), person().enrol())
    mona = moderator()
    mona.page.goto(f"/moderation/tables/{table_of(other)}/")
    mona.page.locator("#seats").get_by_role("link", name=troll.name).click()
    fold = unfolded(mona, "Ban")
    mona.look("person")
    send(fold, "Threats in the chat.")

    expect(other.page.locator("#players")).to_contain_text("Away")
    expect(troll.page.get_by_role("link", name="Log in")).to_be_visible()
    assert troll.api.api("GET", "/turns").status_code == 401

    troll.page = troll.new_tab()  # The old one may still be on its way to the login form.
    troll.page.goto("/accounts/login/")
    troll.page.get_by_label("Name or e-mail").fill(troll.name)
    troll.page.get_by_label("Password").fill(PASSWORD)
    troll.page.get_by_label("Password").press("Enter")
    expect(troll.page.get_by_role("main")).to_contain_text("Threats in the chat.")
    troll.look("banned")
    send(unfolded(troll, "Appeal"), "It was a quotation.")
    mona.page.goto("/moderation/reports/")
    expect(mona.page.get_by_text("It was a quotation.")).to_be_visible()
