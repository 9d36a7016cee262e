import re

import pytest
from django.test import Client

from portal.clocks.tasks import sweep
from tests.portal.mail import mail_to, recipients, unsubscribe_link
from tests.portal.pages import button


@pytest.fixture
def link(stocking, new_mail):
    return unsubscribe_link(mail_to("bob", new_mail()))


@pytest.fixture
def stranger():
    return Client(enforce_csrf_checks=True)


def test_one_click_needs_neither_login_nor_token(settings, server, a_table, ann, bob, stranger):
    a_table(bob, bots=1)
    sweep()
    headers = dict(server.offered[0].raw_items())
    assert headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    path = re.fullmatch(r"\s*<https?://[^/]+(\S+)>", headers["List-Unsubscribe"])[1]

    a_table(ann, bob)
    assert stranger.post(path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    sweep()
    assert server.recipients == ["bob", "ann"]


def test_following_the_link_changes_nothing(link, stranger, stocking, ann, new_mail):
    assert stranger.get(link, {"mute": "yes", "List-Unsubscribe": "One-Click"}).status_code == 200
    ann.act(stocking, "pause", number=1)
    assert recipients(new_mail()) == ["bob"]


def test_a_forged_link_is_not_found(link, stranger, ann, bob):
    for forged in (link.replace(f"/{bob.user.pk}-", f"/{ann.user.pk}-"), f"{link[:-2]}/", "/unsubscribe/é/"):
        assert stranger.get(forged).status_code == stranger.post(forged).status_code == 404


def test_the_page_can_mute_just_that_table(link, stranger, stocking, a_table, ann, bob, new_mail):
    stranger.post(link, button(stranger.get(link), "mute"))
    ann.act(stocking, "pause", number=1)
    assert new_mail() == []
    a_table(ann, bob)
    assert recipients(new_mail()) == ["ann", "bob"]
