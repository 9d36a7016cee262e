from collections.abc import Iterable
from datetime import timedelta
from zoneinfo import ZoneInfo

from django.contrib.auth.models import AbstractUser
from django.contrib.sessions.models import Session
from django.db import models
from django.db.models.base import ModelBase
from django.utils import timezone

from portal.accounts import name_rules
from portal.site.refusals import NotAllowed
from portal.site.statements import Blank, Statement

LONGEST_TOKEN_NAME = 40


class MailWhen(models.TextChoices):
    AT_ONCE = "at_once", "At once"
    DIGEST = "digest", "Daily digest"
    NEVER = "never", "Never"


class Theme(models.TextChoices):
    SYSTEM = "system", "As my device"
    LIGHT = "light", "Light"
    DARK = "dark", "Dark"


class SkeletonField(models.CharField[str, str]):
    def pre_save(self, model_instance: models.Model, add: bool) -> str:
        assert isinstance(model_instance, User)
        model_instance.skeleton = name_rules.skeleton(model_instance.username)
        return model_instance.skeleton


class User(AbstractUser):
    # Longer than a name that anyone may choose, to hold "Former player" and any number.
    username = models.CharField("name", max_length=40, unique=True, validators=name_rules.validators)
    skeleton = SkeletonField(max_length=80, unique=True, editable=False, blank=True)
    theme = models.CharField(max_length=16, choices=Theme, default=Theme.SYSTEM)
    time_zone = models.CharField(max_length=64, blank=True)
    confirm_turns = models.BooleanField(default=True)
    is_moderator = models.BooleanField(default=False)

    # What the sanctions in force come to, kept here so that asking costs no query.
    muted_until = models.DateTimeField(null=True, blank=True)
    suspended_until = models.DateTimeField(null=True, blank=True)
    is_banned = models.BooleanField(default=False)
    has_unread_sanction = models.BooleanField(default=False)

    quiet_from = models.PositiveSmallIntegerField(default=23, help_text="An hour in the user's time zone.")
    quiet_until = models.PositiveSmallIntegerField(default=7, help_text="The same hour for no quiet hours.")
    away_from = models.DateTimeField(null=True, blank=True, help_text="Of the vacation booked last.")
    away_until = models.DateTimeField(null=True, blank=True)
    vacation_year = models.PositiveSmallIntegerField(default=0)
    vacation_booked = models.DurationField(default=timedelta, help_text="In that year.")

    mail_when = models.CharField(max_length=16, choices=MailWhen, default=MailWhen.AT_ONCE)
    digest_hour = models.PositiveSmallIntegerField(default=8)
    webhook = models.CharField(max_length=500, blank=True)

    class Meta:
        verbose_name = "account"

    def save(
        self,
        *,
        force_insert: bool | tuple[ModelBase, ...] = False,
        force_update: bool = False,
        using: str | None = None,
        update_fields: Iterable[str] | None = None,
    ) -> None:
        fields = None if update_fields is None else set(update_fields)
        if fields and "username" in fields:
            fields.add("skeleton")
        super().save(force_insert=force_insert, force_update=force_update, using=using, update_fields=fields)

    def save_unless_closed(self, fields: Iterable[str]) -> None:
        """The account may have been deleted since this request read it, and must then stay empty."""
        values = {field: getattr(self, field) for field in fields}
        User.objects.filter(pk=self.pk, is_active=True).update(**values)

    def read_locked(self) -> "User":
        """Their row as it stands now, locked until the transaction ends."""
        (current,) = _locked_account(user=self.pk)
        return current

    def lock(self) -> "User":
        """Until the transaction ends, nobody else can spend the account's allowances, or delete it."""
        current = self.read_locked()
        if not current.is_active:
            raise NotAllowed("That account has been closed.")
        return current

    @property
    def former_name(self) -> str:
        """What deleting the account renames it to. Nobody can choose it, since it holds a space."""
        return f"{name_rules.FORMER_PLAYER} {self.pk}"

    @property
    def is_deleted(self) -> bool:
        return self.username == self.former_name

    @property
    def is_muted(self) -> bool:
        return self.muted_until is not None and timezone.now() < self.muted_until

    @property
    def is_barred(self) -> bool:
        """Banned, or suspended for now."""
        return self.is_banned or (self.suspended_until is not None and timezone.now() < self.suspended_until)

    @property
    def can_moderate(self) -> bool:
        return self.is_active and not self.is_barred and (self.is_moderator or self.is_superuser)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or "UTC")

    @property
    def is_away(self) -> bool:
        return bool(self.away_from and self.away_until and self.away_from <= timezone.now() < self.away_until)


_locked_account = Statement(lambda: User.objects.select_for_update(no_key=True).filter(pk=Blank("user")))


class ApiToken(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=LONGEST_TOKEN_NAME)
    digest = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)
    used_at = models.DateTimeField(null=True, help_text="To within an hour.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"API token of {self.user}"


class Login(models.Model):
    """What a session's owner is shown of it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="logins")
    session = models.OneToOneField(Session, models.CASCADE, related_name="+")
    device = models.CharField(max_length=60)
    address = models.GenericIPAddressField(null=True)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.user} in {self.device}"


class SignUpLink(models.Model):
    maker = models.ForeignKey(User, models.CASCADE, related_name="sign_up_links")
    key = models.CharField(max_length=32, unique=True)
    expires_at = models.DateTimeField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Sign-up link of {self.maker}"


class Admission(models.Model):
    """One account was made on a member's word. It does not say whose."""

    sponsor = models.ForeignKey(User, models.CASCADE, related_name="admissions")
    voucher = models.CharField(max_length=40, db_index=True)
    at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Admission by {self.sponsor}"
