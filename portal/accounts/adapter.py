"""How django-allauth fits this site."""

from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailConfirmation
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from portal.notices import outbox
from portal.site.address import absolute_url


class Adapter(DefaultAccountAdapter):
    def send_mail(self, template_prefix: str, email: str, context: dict[str, object]) -> None:
        """Through the outbox, so that sign-up works while the mail server is slow or down."""
        context = {**context, "email": email}
        if url := context.get("password_reset_url"):
            context["password_reset_url"] = absolute_url(urlsplit(str(url)).path)
        message = self.render_mail(template_prefix, email, context)
        outbox.post_letter(email, str(message.subject), str(message.body))

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str | None = None,
        message_context: dict[str, object] | None = None,
        extra_tags: str = "",
        message: str | None = None,
    ) -> None:
        """Without a mail server, nobody should be told to watch their inbox."""
        if settings.HAS_MAIL_SERVER or message_template != "account/messages/email_confirmation_sent.txt":
            super().add_message(request, level, message_template, message_context, extra_tags, message)

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("preferences")

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: EmailConfirmation) -> str:
        return absolute_url(reverse("account_confirm_email", args=[emailconfirmation.key]))
