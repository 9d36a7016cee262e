"""What several forms are made of."""

from collections.abc import Sequence
from typing import NamedTuple

from django import forms

from portal.lobby.models import LONGEST_GREETING


def offer(field: forms.Field, choices: Sequence[tuple[int, str]]) -> None:
    assert isinstance(field, forms.ChoiceField)
    field.choices = choices


def greeting_field() -> forms.CharField:
    return forms.CharField(label="A word for them", max_length=LONGEST_GREETING, required=False)


class Fields(NamedTuple):
    """A part of a form, for site/fields.html."""

    visible_fields: list[forms.BoundField]
    hidden_fields: Sequence[forms.BoundField] = ()

    @property
    def is_filled_in(self) -> bool:
        return any(field.data for field in self.visible_fields)
