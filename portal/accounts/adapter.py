"""How django-allauth fits this site."""

from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailConfirmation
from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser
from django.forms import BaseForm
from django.http import HttpRequest
from django.urls import reverse

from portal.accounts import admission, logins, naming
from portal.accounts.models import User
from portal.accounts.security_mail import Occasion, tell
from portal.notices import outbox
from portal.site.address import absolute_url


class Adapter(DefaultAccountAdapter):
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "duplicate_email": "Your account has that address already.",
        "email_taken": "Another account has that address.",
        "enter_current_password": "That is not your current password.",
        "incorrect_password": "That is not your password.",
        "email_password_mismatch": "The address or the password is wrong.",
        "username_password_mismatch": "The name or the password is wrong.",
    }

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return admission.may_sign_up(request)

    def clean_username(self, username: str, shallow: bool = False) -> str:
        naming.check_available(username)
        return username

    def save_user(
        self, request: HttpRequest, user: AbstractBaseUser, form: BaseForm, commit: bool = True
    ) -> AbstractBaseUser:
        """The password is hashed first, so that no move waits for the database meanwhile."""
        super().save_user(request, user, form, commit=False)
        with naming.taking(user.get_username()):
            admission.admit(request)
            user.save()
        return user

    def set_password(self, user: AbstractBaseUser, password: str) -> None:
        assert isinstance(user, User)
        user.set_password(password)
        user.save_unless_closed(["password"])

    def get_login_stages(self) -> list[str]:
        own = {
            "allauth.account.stages.EmailVerificationStage": "portal.accounts.login_stages.ConfirmedAddress"
        }
        return [own.get(stage, stage) for stage in super().get_login_stages()]

    def is_reauthentication_required(self, *, app: str, **kwargs: object) -> bool:
        """Someone who has just logged in has just given their password."""
        return not logins.began_lately(self.request)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, object]) -> None:
        """Through the outbox, so that sign-up works while the mail server is slow or down."""
        context = {**context, "email": email}
        if url := context.get("password_reset_url"):
            context["password_reset_url"] = absolute_url(urlsplit(str(url)).path)
        message = self.render_mail(template_prefix, email, context)
        outbox.post_letter(email, str(message.subject), str(message.body))

    def send_notification_mail(
        self,
        template_prefix: str,
        user: AbstractBaseUser,
        context: dict[str, object] | None = None,
        email: str | None = None,
    ) -> None:
        """`addresses` tells of a change of address, since it knows whether the old one was confirmed."""
        assert isinstance(user, User)
        occasion = Occasion.__members__.get(template_prefix.rpartition("/")[2].upper())
        if occasion and occasion is not Occasion.EMAIL_CHANGED:
            tell(user, occasion)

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
