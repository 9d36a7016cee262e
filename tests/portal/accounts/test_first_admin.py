from functools import partial

import pytest

from portal.accounts.first_admin import offer_link
from portal.accounts.models import User
from tests.portal.persons import PASSWORD, Visitor
from tests.portal.races import at_once


@pytest.fixture
def link(settings, tmp_path, db):
    settings.DATA_DIRECTORY = tmp_path
    return offer_link()


def claim(link, name, visitor=None):
    return (visitor or Visitor()).post(link, username=name, email=f"{name}@example.org", password1=PASSWORD)


def administrators():
    return list(User.objects.filter(is_superuser=True).values_list("username", flat=True))


def test_the_link_makes_an_administrator_once_only(link, visitor):
    assert visitor.get(link).status_code == 200
    claim(link, "dan", visitor)

    assert visitor.get("/admin/").status_code == 200
    assert claim(link, "eve").status_code == 404
    assert administrators() == ["dan"]
    assert offer_link() is None


def test_a_member_may_use_it_but_not_by_merely_opening_it(link, ann):
    ann.get(link)
    assert administrators() == []
    ann.post(link)
    assert administrators() == ["ann"]


def test_a_mistake_does_not_use_it_up(link, ann):
    assert claim(link, "ANN").status_code == 200
    assert administrators() == []
    assert offer_link() == link


@pytest.mark.parametrize("key", ["wrong", "é", "%00"])
def test_a_wrong_key_finds_nothing(link, key):
    assert claim(f"/accounts/first-admin/{key}/", "dan").status_code == 404


def test_of_two_people_at_once_one_becomes_administrator(commits, link):
    answers = at_once(partial(claim, link, "dan"), partial(claim, link, "eve"))
    assert sorted(answer.status_code for answer in answers) == [302, 404]
    assert User.objects.count() == 1
