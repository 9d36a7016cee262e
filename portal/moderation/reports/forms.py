from collections.abc import Sequence
from dataclasses import replace

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict

from portal.accounts.lookup import account_named
from portal.accounts.models import User
from portal.moderation.models import Ground
from portal.moderation.models.reports import ReportQuerySet
from portal.moderation.reports.filing import LONGEST_TEXT
from portal.moderation.reports.subjects import Subject
from portal.site.forms import set_choices

_LARGEST_ID = 999_999_999
_WHOLE_TABLE = "table"


class ReportForm(forms.Form):
    who = forms.ChoiceField(
        label="Who is it about?",
        widget=forms.RadioSelect,
        error_messages=dict.fromkeys(("required", "invalid_choice"), "Choose who it is about."),
    )
    ground = forms.ChoiceField(
        label="What is wrong?",
        widget=forms.RadioSelect,
        error_messages=dict.fromkeys(("required", "invalid_choice"), "Choose what is wrong."),
    )
    text = forms.CharField(
        label="What happened?",
        required=False,
        help_text=f"In your own words, up to {LONGEST_TEXT} characters.",
        widget=forms.Textarea({"rows": 5, "maxlength": LONGEST_TEXT}),
    )

    def __init__(self, subject: Subject, people: Sequence[User], data: QueryDict | None) -> None:
        """`people` are those to choose from, if the subject names nobody."""
        super().__init__(data, initial={"ground": Ground.ABUSE} if subject.message else None)
        self._subject = subject
        self._people = {str(person.pk): person for person in people}
        grounds = [Ground.STALLING, Ground.ABUSE, Ground.CHEATING, *([Ground.FAULT] if subject.table else [])]
        set_choices(self.fields["ground"], [(ground.value, str(ground.label)) for ground in grounds])
        if people:
            names = [(key, person.username) for key, person in self._people.items()]
            set_choices(self.fields["who"], [*names, (_WHOLE_TABLE, "The table as a whole")])
        else:
            del self.fields["who"]
        if subject.message:
            self.fields["text"].label = "Anything to add?"

    @property
    def subject(self) -> Subject:
        chosen = self._people.get(self.cleaned_data.get("who", ""))
        return replace(self._subject, person=chosen) if chosen else self._subject


class QueueForm(forms.Form):
    ground = forms.ChoiceField(choices=[("", "Any"), *Ground.choices], required=False)
    name = forms.CharField(
        label="About whom", required=False, widget=forms.TextInput({"autocapitalize": "none"})
    )
    table = forms.IntegerField(label="Table number", required=False, min_value=1, max_value=_LARGEST_ID)

    def clean_name(self) -> User | None:
        typed = self.cleaned_data["name"]
        if not typed:
            return None
        # A deleted account has a name that nobody can be found by, but may have reports.
        person = account_named(typed, even_closed=True) or User.objects.filter(username=typed).first()
        if person is None:
            raise ValidationError("Nobody here has that name.")
        return person

    def narrow(self, reports: ReportQuerySet) -> ReportQuerySet:
        if not self.is_valid():
            return reports.none()
        asked = self.cleaned_data
        wanted = {"ground": asked["ground"], "person": asked["name"], "table": asked["table"]}
        return reports.filter(**{field: value for field, value in wanted.items() if value})
