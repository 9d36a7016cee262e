import pytest

from portal.push.identity import public_key
from portal.push.models import Subscription
from portal.push.sending import push
from portal.push.subscribing import subscribe
from portal.site.outgoing import NotDelivered
from tests.portal.push.service import Device, claims
from tests.web import WebServer

LINK = "https://games.example.org/tables/7/"


@pytest.fixture
def service(settings):
    with WebServer() as service:
        service.status = 201
        settings.PUSH_HOSTS = (service.origin,)
        yield service


@pytest.fixture
def device(service):
    return Device(service.origin)


@pytest.fixture
def subscription_id(ann, device):
    return subscribe(ann.user, **device.fields).pk


def test_a_push_is_signed_by_the_site_and_readable_by_the_browser(service, device, subscription_id, settings):
    settings.DEFAULT_FROM_EMAIL = "Turnpost <post@example.org>"

    push(subscription_id, "Your turn", "Zoë bid 3", LINK, "table-7")

    [posted] = service.posts
    assert service.origin + posted.path == device.endpoint
    assert device.read(posted) == {"title": "Your turn", "text": "Zoë bid 3", "link": LINK, "tag": "table-7"}
    assert claims(posted, public_key())["sub"] == "mailto:post@example.org"
    assert posted.headers["TTL"] == "86400"


def test_the_sites_key_follows_from_its_secret(settings):
    key = public_key()
    assert public_key() == key

    settings.SECRET_KEY = "another site's"
    assert public_key() != key


def test_a_later_push_with_the_same_tag_replaces_one_that_waits(service, subscription_id):
    for tag in ("table-7", "table-7", "table-8", ""):
        push(subscription_id, "Your turn", "", LINK, tag)

    first, second, other, untagged = (posted.headers["Topic"] for posted in service.posts)
    assert first == second != other
    assert untagged is None


def test_a_long_message_is_cut_to_fit(service, device, subscription_id):
    push(subscription_id, "🎲" * 5000, "\x01" * 5000, LINK, "table-7")

    assert device.read(service.posts[0])["title"].endswith("🎲…")


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_has_ended_is_deleted(service, subscription_id, status):
    service.status = status

    for _ in range(2):
        push(subscription_id, "Your turn", "", LINK, "")

    assert not Subscription.objects.exists()
    assert len(service.posts) == 1


@pytest.mark.parametrize("status", [429, 503])
def test_a_passing_failure_is_raised(service, subscription_id, status):
    service.status = status

    with pytest.raises(NotDelivered):
        push(subscription_id, "Your turn", "", LINK, "")
    assert Subscription.objects.exists()


def test_a_lasting_refusal_is_only_logged(service, subscription_id, caplog):
    service.status = 403

    push(subscription_id, "Your turn", "", LINK, "")

    assert "status 403" in caplog.text
    assert "hush" not in caplog.text


def test_nothing_is_sent_once_notifications_are_off(service, subscription_id, settings):
    settings.PUSH_HOSTS = ()

    push(subscription_id, "Your turn", "", LINK, "")

    assert service.connections == 0
