"""The forms of a person's page of their own sanctions."""

from django import forms

from portal.accounts.models import User
from portal.moderation.deeds import Deed
from portal.moderation.models import Report, Sanction
from portal.moderation.reports import filing
from portal.moderation.tables import barring


class Appeal(Deed):
    title, button = "Appeal", "Send the appeal"
    about = "You can appeal once. The sanction stands until a moderator has answered."
    done = "Your appeal is with the moderators. The answer will come by mail, and here."
    text = forms.CharField(
        label="Why should it be lifted?",
        widget=forms.Textarea({"rows": 4, "maxlength": filing.LONGEST_TEXT}),
        error_messages={"required": "Say why first."},
    )

    def __init__(self, sanction: Sanction, made: Report | None) -> None:
        self.key, self.sanction, self.made = f"appeal-{sanction.pk}", sanction, made
        super().__init__()

    def is_offered(self) -> bool:
        return not (self.sanction.lifted_at or self.made)

    def carry_out(self, actor: User, reason: str) -> None:
        filing.appeal(actor, self.sanction, self.cleaned_data["text"])


class ComeBack(Deed):
    key, done = "come-back", "You are back at your games."

    def __init__(self, person: User) -> None:
        super().__init__()
        self.person = person

    def is_offered(self) -> bool:
        return not self.person.is_barred and barring.has_seats_kept(self.person)

    def carry_out(self, actor: User, reason: str) -> None:
        barring.come_back_to_all(actor)
