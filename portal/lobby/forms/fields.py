"""What several forms are made of."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django import forms

from games.kit.game import STANDARD_BOT, SomeGame
from portal.lobby.models import LONGEST_GREETING


def greeting_field() -> forms.CharField:
    return forms.CharField(label="A word for them", max_length=LONGEST_GREETING, required=False)


def add_level_field(form: forms.Form, game: SomeGame, label: str) -> None:
    """Unless the game leaves no choice."""
    if len(game.offered_levels) > 1:
        form.fields["bot_level"] = forms.ChoiceField(
            label=label,
            choices=[(level, level.capitalize()) for level in game.offered_levels],
            initial=STANDARD_BOT,
            required=False,
            widget=forms.RadioSelect,
        )


def level_in(entered: Mapping[str, object]) -> str:
    return str(entered.get("bot_level") or STANDARD_BOT)


class Fields(NamedTuple):
    """A part of a form, for site/fields.html."""

    visible_fields: list[forms.BoundField]
    hidden_fields: Sequence[forms.BoundField] = ()

    @property
    def is_filled_in(self) -> bool:
        return any(field.data for field in self.visible_fields)
