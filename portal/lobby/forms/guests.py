"""Naming people for a table."""

from collections.abc import Container, Sequence

from django import forms
from django.http import QueryDict

from games.kit.game import SomeGame
from portal.accounts.models import User
from portal.lobby.forms.fields import Fields, add_level_field, greeting_field, level_in
from portal.lobby.names import MOST_NAMES, Occupant, occupants_named, people_named
from portal.lobby.seat_plan import Place
from portal.people.ties import friends_of
from portal.site.forms import set_choices
from portal.site.refusals import BadInput, Refusal


class InviteForm(forms.Form):
    friends = forms.TypedMultipleChoiceField(
        coerce=int,
        required=False,
        error_messages={"invalid_choice": "One of those is no longer among your friends."},
    )
    guests = forms.CharField(
        label="Invite by name", required=False, help_text="Separate several names with commas."
    )
    greeting = greeting_field()

    needs_a_guest = True
    friend_boxes: Sequence[tuple[User, bool]] = ()
    """Each with whether it is ticked."""

    def offer_friends(self, user: User, but: Container[int | None] = ()) -> None:
        """Those left out stay valid, so that sending the form twice is no mistake."""
        friends, ticked = list(friends_of(user)), self["friends"].data or ()
        set_choices(self.fields["friends"], [(each.pk, each.username) for each in friends])
        self.friend_boxes = [(each, str(each.pk) in ticked) for each in friends if each.pk not in but]

    @property
    def naming(self) -> Fields:
        return Fields([self["guests"], self["greeting"]])

    def clean_guests(self) -> list[User]:
        try:
            return people_named(self.cleaned_data["guests"])
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None

    def clean(self) -> None:
        if self.errors:
            return
        ticked = User.objects.filter(pk__in=self.cleaned_data["friends"]).order_by("pk")
        self.everyone = list(dict.fromkeys([*ticked, *self.cleaned_data["guests"]]))
        if len(self.everyone) > MOST_NAMES:
            raise forms.ValidationError(f"Invite at most {MOST_NAMES} people at a time.")
        if self.needs_a_guest and not self.everyone:
            self.add_error(
                "guests", "Write a name, or tick a friend." if self.friend_boxes else "Write a name."
            )


class ReseatForm(forms.Form):
    seat = forms.TypedChoiceField(coerce=int)
    occupant = forms.CharField(label="Give it to", help_text="A player’s name, “anyone” or “bot”.")

    def __init__(self, game: SomeGame, places: Sequence[Place], data: QueryDict | None) -> None:
        stuck = [each for each in places if each.hold and each.hold.is_stuck]
        likeliest = stuck or [each for each in places if each.seat is None] or places
        super().__init__(data, initial={"seat": likeliest[0].number})
        set_choices(self.fields["seat"], [(each.number, f"Seat {each.number}") for each in places])
        add_level_field(self, game, "If to a bot, its level")

    def change(self) -> tuple[int, Occupant, str]:
        named = occupants_named(self.cleaned_data["occupant"])
        if len(named) != 1:
            raise BadInput("Write one name, or “anyone”, or “bot”.")
        return self.cleaned_data["seat"] - 1, named[0], level_in(self.cleaned_data)
