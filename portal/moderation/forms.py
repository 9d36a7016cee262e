"""What every moderator's form has."""

from django import forms
from django.core.exceptions import ValidationError

from portal.moderation.audit import LONGEST_REASON, tidy_reason
from portal.site.refusals import BadInput


class ReasonField(forms.CharField):
    def __init__(self, help_text: str = "It goes in the audit log.", label: str = "Reason") -> None:
        super().__init__(
            label=label,
            help_text=help_text,
            widget=forms.Textarea({"rows": 2, "maxlength": LONGEST_REASON}),
            error_messages={"required": "Give a reason first."},
        )

    def clean(self, value: object) -> str:
        try:
            return tidy_reason(super().clean(value).replace("\r\n", "\n"))
        except BadInput as refusal:
            raise ValidationError(str(refusal)) from None
