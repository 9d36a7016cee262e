from django import forms
from django.conf import settings
from django.http import QueryDict

from portal.accounts.forms import HOURS
from portal.accounts.models import MailWhen, User
from portal.notices.webhooks import checked_webhook
from portal.site.refusals import Refusal


class NoticesForm(forms.ModelForm[User]):
    mail_when = forms.ChoiceField(label="Mail about games", choices=MailWhen, widget=forms.RadioSelect)
    digest_hour = forms.TypedChoiceField(
        label="The digest comes at",
        coerce=int,
        choices=HOURS,
        help_text="A reminder still comes at once if the digest would be too late for the turn.",
    )

    class Meta:
        model = User
        fields = ["mail_when", "digest_hour", "webhook"]
        labels = {"webhook": "Webhook address"}
        help_texts = {"webhook": "For Discord, Slack or ntfy. It gets headlines and links, never your hand."}

    def __init__(self, data: QueryDict | None, user: User) -> None:
        super().__init__(data, instance=user)
        if not (settings.WEBHOOK_HOSTS or user.webhook):
            del self.fields["webhook"]

    def clean_webhook(self) -> str:
        try:
            return checked_webhook(url) if (url := self.cleaned_data["webhook"]) else ""
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from None
