"""The first minutes on a phone."""

from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.browser.tables import begin_unseen, place


def test_from_the_front_page_to_a_practice_game(person):
    newcomer = person(width=PHONE, touch=True)
    page = newcomer.page
    page.goto("/")
    expect(page.frame_locator("iframe").first.locator(".figure .play")).to_be_visible()
    newcomer.audit("front")

    page.get_by_role("main").get_by_role("link", name="Sign up").click()
    newcomer.sign_up()
    expect(page.get_by_role("heading", name="Welcome")).to_be_visible()
    expect(page.locator("#practice-bargello")).to_be_in_viewport()
    newcomer.audit("welcome")
    page.locator("#practice-bargello").click()

    expect(page.locator("#prompt.owed")).to_be_attached()
    newcomer.look("first-turn")
    page.locator("#players .tray .icon").first.tap()
    expect(page.get_by_role("tooltip")).to_contain_text("thread")
    page.keyboard.press("Escape")
    expect(page.get_by_role("tooltip")).to_be_hidden()


def test_coming_back_shows_what_changed_and_where(person):
    table, first, _ = begin_unseen(person(width=PHONE).enrol(), person(width=PHONE).enrol(), then="a1 e3")
    page = first.page
    page.goto(f"/tables/{table}/")

    line, pin = page.locator("#since li"), page.locator(".workshop .pin.on")
    expect(line).to_be_in_viewport()
    expect(pin).to_have_text(line.locator(".pin").inner_text())
    line.click()
    expect(pin).to_be_in_viewport()

    # As Safari on a phone sends a long press: no contextmenu, and a click as the finger lifts.
    space = page.get_by_role("button", name="E1,")
    space.dispatch_event("pointerdown", {"pointerType": "touch"})
    expect(page.get_by_role("tooltip")).to_contain_text("E1,")
    space.dispatch_event("pointerup")
    space.dispatch_event("click", {"detail": 1})
    assert page.locator("body.busy, [aria-pressed=true]").count() == 0

    place(first, "E1")
    expect(page.locator("#since")).not_to_have_attribute("open", "")


def test_the_site_can_be_added_to_a_home_screen(person):
    page = person(width=PHONE).page
    page.goto("/accounts/login/")

    found = page.context.new_cdp_session(page).send("Page.getAppManifest")

    assert found["errors"] == []
    manifest = found["manifest"]
    assert (manifest["name"], manifest["display"]) == ("Turnpost", "kStandalone")
    assert manifest["startUrl"] == page.evaluate("location.origin") + "/"
    assert [icon["sizes"] for icon in manifest["icons"]] == ["192x192", "512x512"]
    for icon in manifest["icons"]:
        assert page.request.get(icon["url"]).headers["content-type"] == "image/png"
