import pytest

from portal.push.models import Subscription
from portal.push.subscribing import subscribe
from tests.portal.persons import PASSWORD, Person
from tests.portal.push.service import Device

SERVICE = "https://eu.push.example.org"
SWITCH_PAGE = "/accounts/notices/"


@pytest.fixture(autouse=True)
def _one_push_service(settings):
    settings.PUSH_HOSTS = ("https://*.push.example.org",)


def turn_on(person, device=None):
    device = device or Device(SERVICE)
    assert person.post("/push/subscribe/", **device.fields).status_code == 204
    return device


def endpoints(person):
    return [each.endpoint for each in person.user.push_subscriptions.order_by("pk")]


def test_each_browser_is_turned_on_and_off_by_itself(ann):
    phone, laptop = turn_on(Person(ann.user)), turn_on(ann)
    assert endpoints(ann) == [phone.endpoint, laptop.endpoint]

    assert ann.post("/push/unsubscribe/").status_code == 204
    assert endpoints(ann) == [phone.endpoint]


def test_a_browser_has_one_subscription(ann):
    turn_on(ann)
    again = turn_on(ann)

    assert endpoints(ann) == [again.endpoint]


def test_an_endpoint_passes_to_its_new_user_without_what_was_queued(ann, bob):
    device = turn_on(ann)
    anns = Subscription.objects.get().pk

    turn_on(bob, device)

    assert (endpoints(ann), endpoints(bob)) == ([], [device.endpoint])
    assert Subscription.objects.get().pk != anns


def test_the_eleventh_browser_replaces_the_first(ann):
    devices = [Device(SERVICE) for _ in range(11)]
    for device in devices:
        subscribe(ann.user, **device.fields)

    assert endpoints(ann) == [device.endpoint for device in devices[1:]]


@pytest.mark.parametrize(
    "spoilt",
    [
        {"endpoint": ""},
        {"endpoint": "https://other.invalid/1"},
        {"endpoint": "http://eu.push.example.org/1"},
        {"endpoint": f"{SERVICE}/{'x' * 2000}"},
        {"p256dh": "B" + "A" * 86},
        {"p256dh": "é"},
        {"auth": "short"},
    ],
)
def test_a_bad_subscription_is_refused(ann, spoilt):
    assert ann.post("/push/subscribe/", **Device(SERVICE).fields | spoilt).status_code == 422
    assert endpoints(ann) == []


@pytest.mark.parametrize("address", ["/push/subscribe/", "/push/unsubscribe/"])
def test_only_a_members_own_page_may_ask(ann, visitor, address):
    fields = Device(SERVICE).fields
    ann.browser.handler.enforce_csrf_checks = True

    assert "/accounts/login/" in visitor.post(address, **fields)["Location"]
    assert ann.get(address).status_code == 405
    assert ann.post(address, **fields).status_code == 403


def test_the_operator_can_turn_notifications_off(ann, settings):
    settings.PUSH_HOSTS = ()

    assert ann.post("/push/subscribe/", **Device(SERVICE).fields).status_code == 422
    assert "does not send browser notifications" in ann.get(SWITCH_PAGE).text


def test_logging_out_stops_that_browser_only(ann):
    phone = turn_on(Person(ann.user))
    turn_on(ann)

    ann.post("/accounts/logout/")

    assert endpoints(ann) == [phone.endpoint]


@pytest.mark.parametrize(("name", "left"), [("ann", 1), ("bob", 0)])
def test_after_a_login_lapses_only_someone_elses_stops_them(ann, bob, name, left):
    turn_on(ann)
    del ann.browser.cookies["sessionid"]

    assert ann.post("/accounts/login/", login=name, password=PASSWORD).status_code == 302
    assert Subscription.objects.count() == left


def test_a_new_password_stops_the_other_browsers(ann):
    turn_on(Person(ann.user))
    laptop = turn_on(ann)

    new = "a new skein of silk"
    ann.post("/accounts/password/change/", oldpassword=PASSWORD, password1=new, password2=new)

    assert endpoints(ann) == [laptop.endpoint]
