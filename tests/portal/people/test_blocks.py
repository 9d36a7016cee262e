from functools import partial

import pytest

from portal.lobby.invitations import invite
from portal.people import tying
from portal.people.models import Tie
from portal.people.ties import blocked_by
from portal.site.refusals import BadInput
from tests.portal.listening import frames_during
from tests.portal.pages import words


def press(person, action, other):
    return words(person.post("/accounts/people/", action=action, person=other, follow=True))


def test_a_button_follows_its_person_through_a_change_of_name(ann, bob, cat):
    bob.prefer(username="robert")
    cat.prefer(username="bob")
    assert "robert is blocked" in press(ann, "block", bob.user.pk)
    assert list(blocked_by(ann.user)) == [bob.user]
    assert "robert is no longer blocked" in press(ann, "unblock", bob.user.pk)
    for action in ("unblock", "unfriend"):
        assert "nothing has changed" in press(ann, action, bob.user.pk)


def test_a_button_for_nobody_is_explained(ann):
    for number in ("", "0", "-1", "٢", "9" * 30, "\0"):
        assert "no longer exists" in press(ann, "block", number)


def test_leaving_an_open_table_is_said(a_table, ann, bob, cat):
    shared, _ = a_table(bob, ann, players=3), a_table(ann, cat)
    assert f"You have left table {shared.pk}," in press(ann, "block", bob.user.pk)
    assert "You have left" not in press(ann, "block", cat.user.pk)


def test_a_friend_who_has_blocked_me_cannot_be_invited_and_no_reason_is_given(a_table, ann, bob):
    tying.befriend(bob.user, ann.user)
    tying.block(ann.user, bob.user)
    with pytest.raises(BadInput, match=r"^ann cannot be invited to this table\.$"):
        invite(a_table(bob, players=2).pk, bob.user, [ann.user])


def test_my_open_pages_look_at_their_chat_again(commits, stocking, ann, bob):
    for change in (tying.block, partial(tying.untie, kind=Tie.Kind.BLOCK)):
        assert {"changed": "chat"} in frames_during(partial(change, ann.user, bob.user), stocking, ann)
