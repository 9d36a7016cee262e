import pytest

from portal.lobby.models import Invitation
from portal.people.tying import befriend
from portal.play.models import Table
from tests.portal.lobby.test_opening import open_table
from tests.portal.pages import forms, words


@pytest.fixture(autouse=True)
def _friends(ann, bob):
    befriend(ann.user, bob.user)


def ticks(page):
    return [box for form in forms(page) for box in form.boxes if box]


def test_a_friend_is_invited_with_a_tick_beside_the_names(ann, bob, cat):
    open_table(ann, friends=ticks(ann.get("/tables/new/")), guests="cat bob")
    assert [each.guest for each in Invitation.objects.all()] == [bob.user, cat.user]


def test_the_room_offers_a_friend_until_they_are_invited(a_table, ann, bob):
    table = a_table(ann, players=3)
    assert "tick a friend" in words(ann.act(table, "seats", guests=""))
    boxes = ticks(ann.page(table, "seats/"))
    assert [ann.act(table, "seats", friends=boxes).status_code for _ in range(2)] == [302, 302]

    assert Invitation.objects.get().guest == bob.user
    assert ticks(ann.page(table, "seats/")) == []


def test_a_tick_outlives_a_mistake_and_only_friends_can_be_ticked(ann, bob, cat):
    assert f'value="{bob.user.pk}" checked' in open_table(ann, friends=bob.user.pk, guests="nobody").text
    for stranger in (cat.user.pk, "9" * 30):
        assert "no longer among your friends" in words(open_table(ann, friends=stranger))
    assert not Table.objects.exists()


def test_names_in_the_room_lead_to_profiles(a_table, ann, bob, cat):
    room = cat.page(a_table(ann, bob, bots=1, players=4), "seats/")
    assert all(f'href="/players/{name}/"' in room.text for name in ("ann", "bob"))
