import re
from datetime import timedelta
from functools import partial

import pytest

from portal.accounts.first_admin import offer_link
from portal.accounts.models import Admission, User
from portal.hosting.environment import sign_up_policy
from portal.lobby.names import people_named
from portal.site.refusals import BadInput
from tests.portal.accounts.browsers import is_logged_in, signing_up
from tests.portal.pages import forms, words
from tests.portal.persons import PASSWORD, Visitor
from tests.portal.races import at_once

PAGE = "/accounts/sign-up-links/"


@pytest.fixture(autouse=True)
def _by_invitation(settings):
    settings.SIGNUP = "invitation"


def new_link(member):
    return re.findall(r"/accounts/welcome/\w+/", member.post(PAGE, follow=True).text)[-1]


def following(link):
    visitor = Visitor()
    visitor.get(link)
    return visitor


def gets_an_account(name, visitor):
    signing_up(name, visitor)
    return User.objects.filter(username=name).exists()


def offers_sign_up(page):
    return 'href="/accounts/signup/' in page.text


def test_the_setting_is_one_of_three_words():
    assert [sign_up_policy(text) for text in ("", " Closed ", "invitation")] == [
        "open",
        "closed",
        "invitation",
    ]
    with pytest.raises(SystemExit, match="TURNPOST_SIGNUP must be open, invitation or closed"):
        sign_up_policy("invite")


@pytest.mark.parametrize(("policy", "advice"), [("invitation", "ask a member"), ("closed", "whoever runs")])
def test_a_stranger_is_told_how_to_get_an_account(settings, visitor, policy, advice):
    settings.SIGNUP = policy
    for address in ("/", "/accounts/login/", "/accounts/signup/"):
        page = visitor.get(address)
        assert advice in words(page)
        assert not offers_sign_up(page)
    assert not gets_an_account("dan", visitor)


def test_a_link_makes_one_account_and_a_mistake_does_not_spend_it(ann):
    link = new_link(ann)
    dan, eve = following(link), following(link)
    assert offers_sign_up(dan.get("/"))
    signing_up("ANN", dan)

    assert gets_an_account("dan", dan)
    assert not gets_an_account("eve", eve)
    assert "no longer works" in words(eve.get(link))
    assert link not in ann.get(PAGE).text


def test_of_two_people_at_once_one_gets_in(commits, ann):
    link = new_link(ann)
    tries = [partial(gets_an_account, name, following(link)) for name in ("dan", "eve")]
    assert sorted(at_once(*tries)) == [False, True]


def test_a_link_lasts_a_week(clock, ann):
    link = new_link(ann)
    clock.shift(timedelta(days=7, seconds=-1))
    dan = following(link)
    assert offers_sign_up(dan.get("/"))
    clock.shift(timedelta(seconds=1))
    assert not gets_an_account("dan", dan)


def test_only_its_maker_revokes_it(ann, bob):
    dan = following(new_link(ann))
    revoke = forms(ann.get(PAGE))[0].action
    bob.post(revoke)
    assert offers_sign_up(dan.get("/"))
    ann.post(revoke)
    assert not gets_an_account("dan", dan)


def test_it_ends_with_its_makers_account(ann):
    dan = following(new_link(ann))
    ann.prefer(is_active=False)
    assert not gets_an_account("dan", dan)


def test_five_links_at_a_time_and_thirty_newcomers_a_week(clock, ann):
    assert len({new_link(ann) for _ in range(6)}) == 5
    Admission.objects.bulk_create(Admission(sponsor=ann.user, voucher="earlier") for _ in range(29))
    first, second = re.findall(r"/accounts/welcome/\w+/", ann.get(PAGE).text)[:2]
    assert gets_an_account("dan", following(first))
    assert not gets_an_account("eve", following(second))
    assert "will not work for a while" in words(ann.get(PAGE))


def test_a_tables_link_makes_as_many_accounts_as_it_has_seats(a_table, ann):
    link = f"/join/{a_table(ann, players=2, private=True).invite_key}/"
    assert offers_sign_up(Visitor().get(link))
    assert [gets_an_account(name, following(link)) for name in ("dan", "eve", "fay")] == [True, True, False]
    page = Visitor().get(link)
    assert not offers_sign_up(page)
    assert "no more accounts" in words(page)


def test_and_none_once_the_game_has_started(a_table, ann, bob):
    table = a_table(ann, players=2)
    dan = following(f"/join/{table.invite_key}/")
    bob.act(table, "join")
    assert not gets_an_account("dan", dan)


def test_when_closed_no_link_counts_but_the_first_administrators(settings, tmp_path, a_table, ann, visitor):
    links = [new_link(ann), f"/join/{a_table(ann, players=2).invite_key}/"]
    settings.SIGNUP, settings.DATA_DIRECTORY = "closed", tmp_path
    for link in links:
        assert not offers_sign_up(visitor.get(link, follow=True))
        assert not gets_an_account("dan", visitor)
    assert ann.post(PAGE).status_code == 404

    visitor.post(offer_link(), username="dan", email="dan@example.org", password1=PASSWORD)
    assert is_logged_in(visitor)


@pytest.mark.parametrize(("policy", "is_offered"), [("open", True), ("invitation", True), ("closed", False)])
def test_a_room_promises_sign_up_only_where_there_is_any(settings, a_table, ann, policy, is_offered):
    settings.SIGNUP = policy
    room = f"/tables/{a_table(ann, players=2).pk}/"
    assert ("can sign up" in words(ann.get(room, follow=True))) == is_offered
    with pytest.raises(BadInput) as refusal:
        people_named("zed")
    assert ("by the table's link" in str(refusal.value)) == is_offered
