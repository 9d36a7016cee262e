"""The past cannot be changed, even by code that tries."""

import pytest
from django.db import IntegrityError, transaction

from portal.moderation import audit
from portal.moderation.models import Action, Entry


@pytest.mark.parametrize(
    "tamper",
    [
        lambda entry: entry.delete(),
        lambda entry: entry.save(),
        lambda _: Entry.objects.update(reason="Something else"),
        lambda _: Entry.objects.all().delete(),
    ],
)
def test_the_database_refuses_to_change_an_entry(mod, ann, tamper):
    entry = audit.record(mod.user, Action.WARN, "Too loud", person=ann.user)

    with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
        tamper(entry)

    assert Entry.objects.get().reason == "Too loud"
