"""A new model or field about a person must be entered in `portal.personal.inventory`."""

from django.apps import apps

from portal.accounts.models import User
from portal.personal.holdings import Fate
from portal.personal.inventory import ACCOUNT, HOLDINGS, NOT_IN_ACCOUNT
from tests.portal.personal.asking import delete


def name_of(holding):
    return f"{holding.model._meta.label}.{holding.owner}"


def test_every_relation_to_a_user_has_a_stated_download_and_fate():
    relations = {
        f"{model._meta.label}.{field.name}"
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.fields
        if field.related_model is User
    }
    assert {"people.Tie.other", "chat.Message.author", "accounts.User_groups.user"} <= relations
    assert relations - set(map(name_of, HOLDINGS)) == set()


def test_every_field_of_a_user_is_downloaded_or_stated_not_to_be():
    assert {field.name for field in User._meta.fields} == {*ACCOUNT.columns, *NOT_IN_ACCOUNT}


def test_each_kind_of_row_meets_its_stated_fate(zelda):
    def held():
        return {name_of(holding) for holding in HOLDINGS if holding.of(zelda.user).exists()}

    assert held() == set(map(name_of, HOLDINGS)), "The fixture needs a row of every kind."
    delete(zelda)
    assert held() == {name_of(holding) for holding in HOLDINGS if holding.fate is Fate.KEPT}
