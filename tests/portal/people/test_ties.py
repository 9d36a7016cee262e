from functools import partial

import pytest
from django.template import RequestContext, Template

from portal.accounts.models import User
from portal.notices.models import Notice
from portal.people import tying
from portal.people.models import Tie
from portal.people.ties import blocked, friends_of, kept_from
from portal.play.changes import changing
from tests.portal.pages import without_csrf, words
from tests.portal.persons import Person
from tests.portal.races import at_once

PAGE = "/accounts/people/"


def press(person, action, name, **fields):
    return person.post(PAGE, action=action, name=name, **fields)


def ties():
    return sorted(Tie.objects.values_list("owner__username", "kind", "other__username"))


def listed(person, section):
    markup = person.get(PAGE).text.partition(f'id="{section}"')[2].partition("</section>")[0]
    ids = [part.partition('"')[0] for part in markup.split('name="person" value="')[1:]]
    return [User.objects.get(pk=each).username for each in ids]


@pytest.fixture
def on_a_block():
    receivers = []

    def connect(receiver):
        receivers.append(receiver)
        blocked.connect(receiver)

    yield connect
    for receiver in receivers:
        blocked.disconnect(receiver)


def test_a_friend_is_added_once_listed_and_removed(ann, bob):
    press(ann, "befriend", "bob")
    press(ann, "befriend", "bob")
    assert listed(ann, "friends") == ["bob"]
    assert not friends_of(bob.user)

    press(ann, "unfriend", "bob")
    assert ties() == []


@pytest.mark.parametrize("typed", [" Bob ", "@bob", "ｂｏｂ", "\N{ZERO WIDTH SPACE}bob\N{NO-BREAK SPACE}"])
def test_a_name_may_be_pasted(ann, bob, typed):
    press(ann, "befriend", typed)
    assert ties() == [("ann", "friend", "bob")]


def test_a_bad_name_is_explained_and_kept_in_the_form(ann, bob):
    bob.prefer(is_active=False)
    for typed, why in {
        "<b>zed": "Nobody here is called “<b>zed”",
        "bob": "Nobody here is called “bob”",
        "ann": "your own name",
        "\0": "name first",
        "x" * 101: "at most 100 characters",
    }.items():
        answer = press(ann, "block", typed)
        assert answer.status_code == 422
        assert why in words(answer)
    assert 'value="&lt;b&gt;zed"' in press(ann, "befriend", "<b>zed").text
    assert press(ann, "hug", "bob").status_code == 422
    assert ties() == []


def test_a_block_ends_only_my_own_friendship_and_keeps_the_two_apart(ann, bob):
    press(ann, "befriend", "bob")
    press(bob, "befriend", "ann")

    press(ann, "block", "bob")

    assert (listed(ann, "friends"), listed(bob, "friends")) == ([], ["ann"])
    assert listed(ann, "blocks") == ["bob"]
    assert (list(kept_from(ann.user)), list(kept_from(bob.user))) == ([bob.user], [ann.user])


def test_only_its_owner_lifts_a_block_and_only_by_unblocking(ann, bob):
    press(ann, "block", "bob")
    for action in ("block", "unblock"):
        press(bob, action, "ann")
    press(ann, "unfriend", "bob")
    assert "Unblock them first" in words(press(ann, "befriend", "bob"))
    assert ties() == [("ann", "block", "bob")]

    press(ann, "unblock", "bob")
    assert ties() == []


def test_nobody_is_told_or_can_tell(stocking, ann, bob):
    def what_bob_sees():
        pages = [press(bob, action, "ann", follow=True) for action in ("befriend", "unfriend")]
        return [without_csrf(page) for page in pages], Notice.objects.count()

    before = what_bob_sees()
    for action in ("befriend", "block"):
        press(ann, action, "bob")
        assert what_bob_sees() == before


def test_a_block_is_announced_once_and_falls_with_its_receiver(ann, bob, cat, on_a_block):
    heard = []
    on_a_block(lambda owner, other, **_: heard.append((owner, other)))
    for _ in range(2):
        press(ann, "block", "bob")
    assert heard == [(ann.user, bob.user)]

    on_a_block(lambda **_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        tying.block(ann.user, cat.user)
    assert ties() == [("ann", "block", "bob")]


def test_blocks_whose_receiver_locks_a_table_do_not_jam_with_a_move(commits, stocking, ann, bob, on_a_block):
    def lock_the_table(**_):
        with changing(stocking.pk):
            pass

    on_a_block(lock_the_table)
    blocks = partial(tying.block, ann.user, bob.user), partial(tying.block, bob.user, ann.user)
    assert at_once(*blocks, partial(ann.play, stocking, "choose silk tea")) == [[], [], None]
    assert ties() == [("ann", "block", "bob"), ("bob", "block", "ann")]


def test_a_full_list_of_friends_leaves_room_for_a_block(monkeypatch, ann, bob, cat):
    monkeypatch.setattr(tying, "MOST_OF_A_KIND", 1)
    press(ann, "befriend", "bob")
    assert "at most 1 friend" in words(press(ann, "befriend", "cat"))
    press(ann, "block", "cat")
    assert ties() == [("ann", "block", "cat"), ("ann", "friend", "bob")]


def test_sixty_ties_can_be_made_in_ten_minutes(clock, ann, bob):
    for _ in range(60):
        tying.befriend(ann.user, bob.user)
        Tie.objects.all().delete()
    assert press(ann, "block", "bob").status_code == 429
    clock.shift(600)
    assert press(ann, "block", "bob").status_code == 302


def test_people_from_my_games_are_suggested_latest_first_until_i_decide(clock, a_table, ann, bob, cat):
    a_table(ann, bob, bots=1)
    clock.shift(60)
    a_table(cat, ann)
    a_table(ann, Person.named("dan"), players=3)
    a_table(bob, Person.named("eve"))
    assert listed(ann, "companions") == ["cat", "bob"]

    press(ann, "block", "cat")
    assert listed(ann, "companions") == ["bob"]


def buttons(reader, person):
    context = RequestContext(reader.get(PAGE).wsgi_request, {"person": person.user})
    return Template('{% include "people/buttons.html" %}').render(context)


def test_the_buttons_offer_what_can_be_done(ann, bob, visitor):
    def actions(reader):
        return [part.partition('"')[0] for part in buttons(reader, bob).split('name="action" value="')[1:]]

    assert actions(visitor) == actions(bob) == []
    assert actions(ann) == ["befriend", "block"]
    press(ann, "befriend", "bob")
    assert actions(ann) == ["unfriend", "block"]
    press(ann, "block", "bob")
    assert actions(ann) == ["unblock"]
    assert f'name="next" value="{PAGE}"' in buttons(ann, bob)


def test_a_button_returns_to_its_page_on_this_site_only(ann, bob):
    for name in ("bob", "nobody"):
        assert press(ann, "befriend", name, next="/tables/?x=1")["Location"] == "/tables/?x=1"
    for elsewhere in ("https://example.org/", "//example.org", "/\\example.org", "/\n/example.org", "home"):
        assert press(ann, "befriend", "bob", next=elsewhere)["Location"] == PAGE


def test_it_takes_a_login_and_a_form_of_this_site(ann, bob, visitor):
    assert "/accounts/login/" in press(visitor, "block", "bob")["Location"]
    ann.get(PAGE, action="block", name="bob")
    ann.browser.handler.enforce_csrf_checks = True
    assert press(ann, "block", "bob").status_code == 403
    assert ties() == []
