"""What forms in several apps are made of."""

from collections.abc import Sequence

from django import forms


def set_choices(field: forms.Field, choices: Sequence[tuple[int | str, str]]) -> None:
    assert isinstance(field, forms.ChoiceField)
    field.choices = choices
