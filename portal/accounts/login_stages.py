"""The steps of logging in, where this site differs from django-allauth."""

from allauth.account.stages import EmailVerificationStage
from django.http import HttpResponse


class ConfirmedAddress(EmailVerificationStage):
    def handle(self) -> tuple[HttpResponse | None, bool]:
        """Someone who logs in to confirm a new address may well type that one. Their old one counts."""
        if self.login.user:
            self.login.email = None
        outcome: tuple[HttpResponse | None, bool] = EmailVerificationStage.handle(self)
        return outcome
