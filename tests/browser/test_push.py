"""Browser notifications. The browser's own push service is replaced, so that it is never contacted."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.person import PHONE
from tests.live.site import Site, eventually
from tests.portal.push.service import Device

SWITCH_PAGE = "/accounts/notices/"
SERVICE = "https://push.example.org"
STAND_IN = """
const made = %s;
const subscription = {
  endpoint: made.endpoint,
  toJSON: () => made,
  unsubscribe: async () => localStorage.removeItem("subscribed"),
};
PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? subscription : null);
PushManager.prototype.subscribe = async () => {
  localStorage.subscribed = "yes";
  return subscription;
};
// The headless shell has nowhere to show notifications, and so always denies them.
Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
Notification.requestPermission = async () => (localStorage.permission = "granted");
"""
WORKER_STAND_IN = """() => {
  self.seen = [];
  registration.showNotification = async (title, options) => seen.push({ title, ...options });
  clients.openWindow = async (link) => seen.push(`open ${link}`);
  WindowClient.prototype.focus = async function () { seen.push(`focus ${this.url}`); };
}"""
CLICK = """(data) => new Promise((waitUntil) => {
  const notification = { data, close() {} };
  dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
})"""


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    environment = {"TURNPOST_PUSH_HOSTS": SERVICE}
    with Site(tmp_path_factory.mktemp("site"), **environment) as site:
        yield site.start()
        assert "Traceback" not in site.console, site.console


def deliver(page, site, message):
    """To the service worker, as its push service would."""
    registrations = []
    tools = page.context.new_cdp_session(page)
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    tools.send("ServiceWorker.enable")
    # Playwright hears events only while it is being called.
    eventually(lambda: page.title() and registrations)
    address = {"origin": site.url, "registrationId": registrations[0]["registrationId"]}
    tools.send("ServiceWorker.deliverPushMessage", {**address, "data": json.dumps(message)})


def test_notifications_are_turned_on_shown_followed_and_turned_off(person, site):
    ann, device = person(width=PHONE), Device(SERVICE)
    page, here = ann.page, site.url + SWITCH_PAGE
    page.context.add_init_script(STAND_IN % json.dumps({"endpoint": device.endpoint, "keys": device.keys}))
    status, button = page.locator("#push [role=status]"), page.locator("#push button")
    ann.sign_up()
    page.goto(SWITCH_PAGE)
    expect(status).to_have_text("Notifications are off in this browser.")

    with page.context.expect_event("serviceworker") as started:
        button.click()
    expect(status).to_have_text("Notifications are on in this browser.")
    assert site.rows("SELECT endpoint FROM push_subscription") == [(device.endpoint,)]
    page.reload()
    expect(button).to_have_text("Turn notifications off")
    ann.look("notifications")

    worker = started.value
    worker.evaluate(WORKER_STAND_IN)
    deliver(page, site, {"title": "Your turn", "text": "Bob bid 3", "link": here, "tag": "table-7"})
    [shown] = eventually(lambda: worker.evaluate("seen"))
    assert (shown["title"], shown["body"], shown["tag"]) == ("Your turn", "Bob bid 3", "table-7")
    worker.evaluate(CLICK, shown["data"])
    worker.evaluate(CLICK, f"{site.url}/tables/7/")
    assert worker.evaluate("seen.slice(1)") == [f"focus {here}", f"open {site.url}/tables/7/"]

    button.click()
    expect(status).to_have_text("Notifications are off in this browser.")
    assert site.rows("SELECT endpoint FROM push_subscription") == []

    for script, words in [
        ("localStorage.permission = 'denied'", "blocked"),
        ("delete window.PushManager", "does not support"),
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "need HTTPS"),
    ]:
        page.add_init_script(script)
        page.reload()
        expect(status).to_contain_text(words)
        expect(button).to_be_hidden()
